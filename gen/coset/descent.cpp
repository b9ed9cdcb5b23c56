#include "gen/coset/descent.hpp"

#include <algorithm>
#include <atomic>
#include <bit>

#include "gen/coset/fetch.hpp"

namespace cubetab {
namespace {

/// A slice has at most so many nodes, and about as many children. With fewer, too few share each fetch of a
/// page and of a map.
constexpr double kNodesPerSlice = 2.5e6;
/// This binds only where pages have very few nodes.
constexpr std::size_t kPullsPerSlice = 1 << 18U;
/// A thread takes so many probes at a time, unless a page has fewer. It bounds the nodes of a PageNodes too.
constexpr std::size_t kProbesPerTask = 1 << 17U;
/// A table without page maps takes this many times as long for a probe.
constexpr std::size_t kRankedProbe = 64;
/// Less does not repay waking the threads.
constexpr std::size_t kProbesForThreads = 1 << 15U;

void add_node(std::vector<PageNodes>& level, Address address, const PageNodes::Trail& trail,
              std::size_t most) {
  if (level.empty() || level.back().page != address.page || level.back().places.size() >= most)
    level.push_back({.page = address.page});
  level.back().places.push_back({.line = address.line, .bit = address.bit});
  level.back().trails.push_back(trail);
}

std::size_t nodes_in(std::span<const PageNodes> level) {
  std::size_t count = 0;
  for (const PageNodes& nodes : level) count += nodes.places.size();
  return count;
}

/// Finds the nodes that a move takes within some distance, on one page of the table.
class PageProbe {
 public:
  PageProbe(const CosetGraph& graph, std::uint32_t page, std::size_t distance)
      : index_(graph.entries().page_index()),
        width_(graph.table().header().encoding.width),
        line_bytes_(index_.shape().stride * width_ / 8),
        bytes_(graph.bytes() + index_.entry({.page = page}) * width_ / 8,
               index_.entry({.page = 1}) * width_ / 8),
        distance_(std::min(distance, (std::size_t{1} << width_) - 1)),
        fields_(std::size_t{index_.last_address().bit} + 1) {}

  void expect(std::size_t probes) const {
    if (probes * kCacheLineBytes > bytes_.size()) fetch_all(bytes_);
  }

  /// It has their trails fetched too.
  std::span<const std::uint32_t> nodes_within(const PageNodes& nodes, const Follower::PageMap& map) {
    for (std::size_t bit = 0; bit < fields_.size(); ++bit) {
      const std::uint64_t place = index_.entry({.bit = map.bit_map[map.bit_symmetry[bit]]}) * width_;
      fields_[bit] = {.byte = static_cast<std::uint32_t>(place / 8),
                      .mask = static_cast<std::uint16_t>(((1U << width_) - 1) << place % 8),
                      .too_far = static_cast<std::uint16_t>((distance_ + 1) << place % 8)};
    }
    passed_.resize(nodes.places.size());
    std::size_t count = 0;
    for (std::size_t first = 0; first < nodes.places.size(); first += kAtOnce) {
      const std::size_t end = std::min(first + kAtOnce, nodes.places.size());
      std::uint64_t within = probe(std::span(nodes.places).subspan(first, end - first), map);
      for (; within != 0; within &= within - 1) {
        passed_[count] =
            static_cast<std::uint32_t>(end - 1 - static_cast<std::size_t>(std::countr_zero(within)));
        prefetch_memory(&nodes.trails[passed_[count++]]);
      }
    }
    return std::span(passed_).first(count);
  }

 private:
  static constexpr std::size_t kAtOnce = 64;
  /// Where the move takes a bit, within the entries of a line.
  struct Field {
    std::uint32_t byte;
    std::uint16_t mask;
    std::uint16_t too_far;
  };

  /// A bit for each, the last one lowest. Which pass is a toss of a coin, so it must not be a branch.
  [[nodiscard]] std::uint64_t probe(std::span<const InPage> places, const Follower::PageMap& map) const {
    std::uint64_t within = 0;
#pragma GCC unroll 4
    for (const InPage& place : places) {
      const Field& field = fields_[place.bit];
      const std::uint8_t* const line =
          bytes_.data() + map.line_map[map.line_symmetry[place.line]] * line_bytes_;
      within = 2 * within + static_cast<std::uint64_t>((line[field.byte] & field.mask) < field.too_far);
    }
    return within;
  }

  const PageIndex& index_;
  std::size_t width_;
  std::size_t line_bytes_;
  std::span<const std::uint8_t> bytes_;
  std::size_t distance_;
  std::vector<Field> fields_;
  UnsetVector<std::uint32_t> passed_;
};

}  // namespace

Descent::Descent(const CosetGraph& graph, const Team& team, const Job& job)
    : graph_(graph),
      team_(team),
      job_(job),
      words_(graph.moves()),
      growths_(job.depth, graph.branching().growth()) {}

bool Descent::run(const CosetGraph& graph, const Team& team, const Job& job) {
  Level roots;
  for (std::uint32_t number = 0; number < job.roots.size(); ++number) {
    const Root& root = job.roots[number];
    add_node(roots, root.cursor.address,
             {.moves = 0, .root = number, .automaton = root.automaton, .frame = root.cursor.symmetry},
             kProbesPerTask);
  }
  if (job.depth != 0) return Descent(graph, team, job).descend(roots, 0, 0, 1);
  for (const PageNodes& nodes : roots) job.visit(0, nodes);
  return true;
}

bool Descent::descend(const Level& level, std::size_t depth, double done_before, double done_after) {
  const bool is_last = depth + 1 == job_.depth;
  const double share_of_node = (done_after - done_before) / static_cast<double>(nodes_in(level));
  for (std::span<const PageNodes> rest = level; !rest.empty();) {
    if (job_.goes_on && !job_.goes_on(done_before)) return false;
    const double wanted = kNodesPerSlice / (is_last ? 1 : std::max(1.0, growths_[depth]));
    std::size_t parts = 0;
    double nodes = 0;
    while (parts < rest.size() && nodes < wanted && parts * graph_.moves() < kPullsPerSlice)
      nodes += static_cast<double>(rest[parts++].places.size());

    const Level children = expand(rest.first(parts), depth);
    growths_[depth] = static_cast<double>(nodes_in(children)) / nodes;
    const double done = done_before + share_of_node * nodes;
    if (!children.empty() && !descend(children, depth + 1, done_before, done)) return false;
    done_before = done;
    rest = rest.subspan(parts);
  }
  return true;
}

std::vector<Descent::Pull> Descent::pulls_of(std::span<const PageNodes> slice) const {
  std::vector<Pull> pulls;
  pulls.reserve(slice.size() * graph_.moves());
  for (const PageNodes& parents : slice) {
    for (std::size_t move = 0; move < graph_.moves(); ++move) {
      const std::uint32_t page =
          graph_.has_page_maps() ? graph_.follower().page_map(parents.page, move).page : 0;
      pulls.push_back({.page = page, .move = move, .parents = &parents});
    }
  }
  if (graph_.has_page_maps()) std::ranges::stable_sort(pulls, {}, &Pull::page);
  return pulls;
}

Descent::Level Descent::expand(std::span<const PageNodes> slice, std::size_t depth) const {
  const bool has_maps = graph_.has_page_maps();
  const std::size_t probe_cost = has_maps ? 1 : kRankedProbe;
  const std::vector<Pull> pulls = pulls_of(slice);
  std::vector<std::span<const Pull>> tasks;
  for (std::span rest = pulls; !rest.empty(); rest = rest.subspan(tasks.back().size())) {
    std::size_t count = 0;
    for (std::size_t cost = 0;
         count < rest.size() && rest[count].page == rest[0].page && cost < kProbesPerTask;)
      cost += rest[count++].parents->places.size() * probe_cost;
    tasks.push_back(rest.first(count));
  }

  std::vector<Level> found(tasks.size());
  std::atomic<std::size_t> next = 0;
  team_.awake_if(nodes_in(slice) * graph_.moves() * probe_cost > kProbesForThreads).run([&](Team::Seat seat) {
    for (std::size_t task = next++; task < tasks.size(); task = next++) {
      Level children;
      if (has_maps) {
        pull_by_maps(tasks[task], depth, children);
      } else {
        pull_by_cursors(tasks[task], depth, children);
      }
      if (depth + 1 < job_.depth) {
        // A copy has no spare room.
        found[task] = Level(children);
      } else {
        for (const PageNodes& nodes : children) job_.visit(seat.thread, nodes);
      }
    }
  });
  Level level;
  for (Level& part : found) std::ranges::move(part, std::back_inserter(level));
  return level;
}

void Descent::pull_by_maps(std::span<const Pull> pulls, std::size_t depth, Level& children) const {
  const Frames& frames = graph_.follower().frames();
  const std::size_t remaining = job_.length - depth - 1;
  const Phrase unit = words_.unit(depth);
  std::size_t probes = 0;
  for (const Pull& pull : pulls) probes += pull.parents->places.size();
  PageNodes found{.page = pulls.front().page};
  found.places.resize(probes);
  found.trails.resize(probes);
  PageProbe probe(graph_, found.page, remaining);
  probe.expect(probes);

  std::size_t count = 0;
  for (const Pull& pull : pulls) {
    const PageNodes& parents = *pull.parents;
    const Follower::PageMap map = graph_.follower().page_map(parents.page, pull.move);
    for (const std::uint32_t parent : probe.nodes_within(parents, map)) {
      const PageNodes::Trail& trail = parents.trails[parent];
      const std::size_t move = graph_.real_moves(trail.frame)[pull.move];
      const std::uint16_t automaton = graph_.after(trail.automaton, move, remaining);
      const Address address = map(parents.places[parent].line, parents.places[parent].bit);
      found.places[count] = {.line = address.line, .bit = address.bit};
      found.trails[count] = trail.then(move, unit, automaton, frames.product(trail.frame, map.frame));
      count += static_cast<std::size_t>(automaton != CosetGraph::kBarred);
    }
  }
  found.places.resize(count);
  found.trails.resize(count);
  if (count != 0) children.push_back(std::move(found));
}

void Descent::pull_by_cursors(std::span<const Pull> pulls, std::size_t depth, Level& children) const {
  const std::size_t remaining = job_.length - depth - 1;
  const Phrase unit = words_.unit(depth);
  for (const Pull& pull : pulls) {
    for (std::size_t parent = 0; parent < pull.parents->places.size(); ++parent) {
      const auto [line, bit] = pull.parents->places[parent];
      const PageNodes::Trail& trail = pull.parents->trails[parent];
      const std::uint16_t automaton = graph_.after(trail.automaton, pull.move, remaining);
      if (automaton == CosetGraph::kBarred) continue;
      const Cursor child = graph_.follower().follow(
          {.address = {pull.parents->page, line, bit}, .symmetry = trail.frame}, pull.move);
      if (graph_.distance_of(child) > remaining) continue;
      add_node(children, child.address, trail.then(pull.move, unit, automaton, child.symmetry),
               kProbesPerTask / kRankedProbe);
    }
  }
}

}  // namespace cubetab
