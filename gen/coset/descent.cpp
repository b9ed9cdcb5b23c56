#include "gen/coset/descent.hpp"

#include <algorithm>

#include "gen/coset/subgroup.hpp"

namespace cubetab {
namespace {

/// Enough misses to overlap, and few enough that their lines stay in the cache until they are read.
constexpr std::size_t kTriesPerBatch = 768;
/// A level is handed on once it has so many nodes.
constexpr std::size_t kNodesPerBatch = 384;

}  // namespace

CosetGraph::CosetGraph(const Subgroup& subgroup, const Table& cosets, unsigned threads)
    : table(cosets, threads),
      follower(table.entries().follower(threads)),
      branching(subgroup.whole(), CanonicalSequences::Orders::kOne),
      leaders(branching.states()) {
  table.load();
  for (std::size_t state = 0; state < branching.states(); ++state) {
    for (const Branching::Branch& branch : branching.at_front(state)) {
      if (branch.is_sibling) {
        ++branches[leaders[state].back()].siblings;
      } else {
        leaders[state].push_back(static_cast<std::uint32_t>(branches.size()));
      }
      branches.push_back({.move = branch.extension,
                          .next = branch.next,
                          .siblings = 0,
                          .is_swept = subgroup.is_swept(branch.extension)});
    }
  }
}

Cursor CosetGraph::cursor_of(const Permutation& state) const {
  return table.entries().cursor_of(table.table().header().board.restrict(state).value()).value();
}

Path CosetGraph::way_in(Cursor from, std::span<const Point> order) const {
  Path way;
  for (std::size_t distance = distance_of(from); distance > 0; --distance) {
    const auto closer = std::ranges::find_if(
        order, [&](Point move) { return distance_of(follower.follow(from, move)) < distance; });
    if (closer == order.end()) table.table().file().damaged("a state has no closer neighbour");
    way.push_back(static_cast<std::size_t>(closer - order.begin()));
    from = follower.follow(from, *closer);
  }
  return way;
}

void Descent::run(std::span<const Node> roots, std::size_t depth, std::size_t length, const Visit& visit) {
  last_depth_ = depth;
  length_ = length;
  levels_.resize(std::max(levels_.size(), depth + 1));
  levels_.front().assign(roots.begin(), roots.end());
  descend(0, visit);
}

std::size_t Descent::trace(std::size_t depth, std::size_t node, Path& path) const {
  path.resize(depth);
  for (; depth > 0; --depth) {
    path[depth - 1] = levels_[depth][node].move;
    node = levels_[depth][node].parent;
  }
  return node;
}

void Descent::descend(std::size_t depth, const Visit& visit) {
  const std::span<const Node> parents = levels_[depth];
  visit(depth, parents);
  if (depth == last_depth_) return;
  const std::size_t remaining = length_ - depth - 1;
  for (std::uint32_t parent = 0; parent < parents.size();) {
    levels_[depth + 1].clear();
    while (parent < parents.size() && levels_[depth + 1].size() < kNodesPerBatch) {
      tries_.resize(kTriesPerBatch + graph_.branching.moves());
      std::size_t count = 0;
      for (; parent < parents.size() && count < kTriesPerBatch; ++parent) {
        for (const std::uint32_t branch : graph_.leaders[parents[parent].automaton])
          tries_[count++] = {.parent = parent, .branch = branch};
      }
      tries_.resize(count);
      const std::span<const std::uint8_t> bounds = probe(depth);

      // Which ones pass is a toss of a coin, so it must not be a branch.
      promising_.resize(count);
      std::size_t kept = 0;
      for (std::size_t number = 0; number < count; ++number) {
        promising_[kept] = tries_[number];
        kept += static_cast<std::size_t>(bounds[number] <= remaining + 1);
      }
      tries_.clear();
      for (const Try& leader : std::span(promising_).first(kept)) {
        for (std::uint32_t sibling = 1; sibling <= graph_.branches[leader.branch].siblings; ++sibling)
          tries_.push_back({.parent = leader.parent, .branch = leader.branch + sibling});
      }
      probe(depth);
    }
    if (!levels_[depth + 1].empty()) descend(depth + 1, visit);
  }
}

std::span<const std::uint8_t> Descent::probe(std::size_t depth) {
  const std::size_t count = tries_.size();
  const Node* const parents = levels_[depth].data();
  UnsetVector<Node>& level = levels_[depth + 1];
  const std::size_t first = level.size();
  level.resize(first + count);
  entries_.resize(count);
  bounds_.resize(count);

  Node* const children = level.data() + first;
  const PageIndex& index = graph_.table.entries().page_index();
  for (std::size_t number = 0; number < count; ++number) {
    const auto [parent, place] = tries_[number];
    const CosetGraph::Branch& branch = graph_.branches[place];
    const Cursor cursor = graph_.follower.follow(parents[parent].cursor, branch.move);
    children[number] = {.cursor = cursor, .parent = parent, .move = branch.move, .automaton = branch.next};
    entries_[number] = index.entry(cursor.address);
  }
  graph_.table.read(entries_, bounds_.data());

  const std::size_t remaining = length_ - depth - 1;
  std::size_t kept = 0;
  for (std::size_t number = 0; number < count; ++number) {
    if (remaining == 0 && graph_.branches[tries_[number].branch].is_swept) continue;
    children[kept] = children[number];
    kept += static_cast<std::size_t>(bounds_[number] <= remaining);
  }
  level.resize(first + kept);
  return bounds_;
}

}  // namespace cubetab
