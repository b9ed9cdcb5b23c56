#include "gen/coset/lister.hpp"

#include "gen/coset/subgroup.hpp"

namespace cubetab {
namespace {

/// Each thread holds the states of so many.
constexpr std::size_t kStemsPerDescent = 256;

/// Gives the stems of one length in their order, depth first.
class StemWalk {
 public:
  struct Stem {
    Descent::Root root;
    Permutation state;
    std::size_t moves = 0;
    /// Its part of the whole listing, if all children count alike.
    double done_before = 0;
    double share = 1;
  };

  /// The whole sequences have `length` moves.
  StemWalk(const Problem& whole, const CosetGraph& graph, const Permutation& state, std::size_t moves,
           std::size_t length)
      : whole_(whole), graph_(graph), moves_(moves), length_(length) {
    const Cursor start = graph.cursor_of(state);
    if (graph.distance_of(start) <= length) pending_.push_back({.root = {.cursor = start}, .state = state});
  }

  std::optional<Stem> next() {
    while (!pending_.empty()) {
      Stem stem = std::move(pending_.back());
      pending_.pop_back();
      if (stem.moves == moves_) return stem;
      add_children(stem);
    }
    return std::nullopt;
  }

 private:
  void add_children(const Stem& stem) {
    const std::size_t remaining = length_ - stem.moves - 1;
    const double share = stem.share / static_cast<double>(graph_.moves());
    for (std::size_t move = graph_.moves(); move-- > 0;) {
      const Descent::Root child{.cursor = graph_.follower().follow(stem.root.cursor, move),
                                .automaton = graph_.after(stem.root.automaton, move, remaining)};
      if (child.automaton == CosetGraph::kBarred || graph_.distance_of(child.cursor) > remaining) continue;
      pending_.push_back({.root = child,
                          .state = compose(stem.state, whole_.moves[move].permutation),
                          .moves = stem.moves + 1,
                          .done_before = stem.done_before + share * static_cast<double>(move),
                          .share = share});
    }
  }

  const Problem& whole_;
  const CosetGraph& graph_;
  std::size_t moves_;
  std::size_t length_;
  std::vector<Stem> pending_;
};

}  // namespace

Lister::Lister(const Subgroup& subgroup, const CosetGraph& graph, const TwinMoves& twins,
               const MakeTracer& make_tracer, std::size_t longest_tail, const Team& team)
    : subgroup_(subgroup),
      graph_(graph),
      make_tracer_(make_tracer),
      team_(team),
      tails_(subgroup, graph, twins, longest_tail, team),
      workers_(team.threads()) {}

bool Lister::list(const Permutation& state, std::size_t length, const Sink& sink, const GoesOn& goes_on) {
  const std::size_t tail_length = length >= tails_.length() ? tails_.length() : 0;
  const std::size_t below_stem = std::min(length, tail_length + Words(graph_.moves()).phrase_length());
  StemWalk walk(subgroup_.whole(), graph_, state, length - below_stem, length);
  for (std::optional<StemWalk::Stem> stem = walk.next(); stem;) {
    Stems stems;
    const double done_before = stem->done_before;
    for (; stem && stems.roots.size() < kStemsPerDescent; stem = walk.next()) {
      stems.roots.push_back(stem->root);
      stems.states.push_back(std::move(stem->state));
    }
    const double share = (stem ? stem->done_before : 1) - done_before;
    const auto of_all = [&](double done) { return !goes_on || goes_on(done_before + share * done); };
    if (!descend(stems, below_stem, tail_length, sink, of_all)) return false;
  }
  return true;
}

bool Lister::descend(const Stems& stems, std::size_t length, std::size_t tail_length, const Sink& sink,
                     const GoesOn& goes_on) {
  for (const std::unique_ptr<Worker>& worker : workers_) {
    if (worker) worker->is_started = false;
  }
  const auto visit = [&](std::size_t thread, const PageNodes& nodes) {
    if (!workers_[thread]) workers_[thread] = std::make_unique<Worker>(Worker{.tracer = make_tracer_()});
    Worker& worker = *workers_[thread];
    if (!std::exchange(worker.is_started, true)) worker.tracer->start(stems.states);
    finish(thread, nodes, tail_length != 0, sink);
  };
  return Descent::run(graph_, team_,
                      {.roots = stems.roots,
                       .length = length,
                       .depth = length - tail_length,
                       .visit = visit,
                       .goes_on = goes_on});
}

void Lister::finish(std::size_t thread, const PageNodes& nodes, bool has_tails, const Sink& sink) const {
  Worker& worker = *workers_[thread];
  if (has_tails) tails_.prefetch(nodes.page, nodes.trails.size());
  for (std::size_t first = 0; first < nodes.trails.size(); first += Tails::kMostNodes) {
    const std::size_t count = std::min(Tails::kMostNodes, nodes.trails.size() - first);
    worker.nodes.resize(count);
    std::ranges::transform(std::span(nodes.trails).subspan(first, count), worker.nodes.begin(),
                           [](const PageNodes::Trail& trail) {
                             return RowChain{trail.moves, trail.root};
                           });
    if (has_tails) {
      tails_.list(nodes, first, count, worker.tails);
    } else {
      worker.tails.chains.clear();
      for (std::uint32_t node = 0; node < count; ++node)
        worker.tails.chains.push_back({.factors = 0, .first = node});
      worker.tails.twins.assign(count, 0);
    }
    worker.addresses.resize(worker.tails.chains.size());
    worker.tracer->locate(worker.nodes, worker.tails.chains, worker.addresses.data());
    sink(thread, {.addresses = worker.addresses, .twins = worker.tails.twins});
  }
}

}  // namespace cubetab
