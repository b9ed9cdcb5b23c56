#include "gen/coset/lister.hpp"

#include <cmath>

#include "gen/coset/subgroup.hpp"
#include "gen/parallel.hpp"

namespace cubetab {
namespace {

/// Enough for a few hundred threads, and to stop a listing at any thirtieth.
constexpr double kEnoughStems = 2000;
/// A stem has at least so many sequences below it, pruned or not, so that it fills some batches.
constexpr double kLeastSubtree = 20'000;
/// Their rows stay in L1.
constexpr std::size_t kLeavesPerBatch = 256;

}  // namespace

// Tails of more than half the moves would outnumber the nodes that use them.
Lister::Lister(const Subgroup& subgroup, const CosetGraph& graph, const MakeTracer& make_tracer,
               std::size_t longest, unsigned threads)
    : subgroup_(subgroup),
      graph_(graph),
      make_tracer_(make_tracer),
      tails_(subgroup, graph, longest / 2, parallel_for_each(threads)),
      workers_(threads) {}

Lister::Listing Lister::prepare(const Permutation& state, std::size_t length) const {
  Listing listing{.state = state, .length = length, .stems = {}};
  const std::array roots{Descent::Node{.cursor = graph_.cursor_of(state)}};
  if (graph_.distance_of(roots[0].cursor) > length) return listing;

  const auto sequences = [&](std::size_t moves) { return std::pow(graph_.branching.growth(), moves); };
  const std::size_t searched = length - tail_length(length);
  std::size_t moves = 0;
  while (moves < searched && sequences(moves) < kEnoughStems && sequences(searched - moves - 1) >= kLeastSubtree)
    ++moves;
  Descent descent(graph_);
  descent.run(roots, moves, length, [&](std::size_t depth, std::span<const Descent::Node> nodes) {
    for (std::size_t node = 0; depth == moves && node < nodes.size(); ++node) {
      listing.stems.push_back({.moves = {}, .node = nodes[node]});
      descent.trace(depth, node, listing.stems.back().moves);
    }
  });
  return listing;
}

void Lister::list(const Listing& listing, const Stem& stem, std::size_t thread, const Sink& sink) {
  if (!workers_[thread])
    workers_[thread] = std::make_unique<Worker>(Worker{.descent = Descent(graph_), .tracer = make_tracer_()});
  Worker& worker = *workers_[thread];
  const std::size_t length = listing.length - stem.moves.size();
  const std::size_t last_depth = length - tail_length(listing.length);

  const auto visit = [&](std::size_t depth, std::span<const Descent::Node> nodes) {
    if (depth > 0) worker.tracer->advance(depth, nodes);
    if (depth < last_depth) return;
    if (depth < length) {
      tails_.leaves_of(nodes, worker.leaves);
    } else {
      worker.leaves.clear();
      for (std::uint32_t node = 0; node < nodes.size(); ++node) worker.leaves.push_back({node, {}});
    }
    for (std::span<const Leaf> rest = worker.leaves; !rest.empty();) {
      worker.addresses.resize(std::min(rest.size(), kLeavesPerBatch));
      worker.tracer->locate(depth, rest.first(worker.addresses.size()), worker.addresses.data());
      sink(worker.addresses);
      rest = rest.subspan(worker.addresses.size());
    }
  };
  worker.tracer->start(subgroup_.whole().after(listing.state, stem.moves));
  worker.descent.run({&stem.node, 1}, last_depth, length, visit);
}

}  // namespace cubetab
