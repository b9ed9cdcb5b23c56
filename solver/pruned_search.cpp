#include "solver/pruned_search.hpp"

#include <algorithm>

namespace cubetab {
namespace {

/// The children of this many nodes, and their table entries, stay in L1 and L2 until they are read.
constexpr std::size_t kBatch = 48;

}  // namespace

PrunedSearch::PrunedSearch(const Table& table, const Axes& axes, const std::vector<Path>& followers,
                           Found found, std::function<bool()> stopped)
    : table_(table),
      index_(*table.header().index),
      axes_(axes),
      followers_(followers),
      found_(std::move(found)),
      stopped_(std::move(stopped)),
      candidates_(kBatch * followers.size()) {}

void PrunedSearch::run(const Permutation& state, const Path& prefix, std::size_t remaining) {
  Node root{{}, 0, static_cast<std::uint8_t>(prefix.empty() ? followers_.size() - 1 : prefix.back())};
  for (std::size_t axis = 0; axis < axes_.size(); ++axis) root.cursors[axis] = axes_.locate(axis, state);
  if (!survives(root, remaining)) return;
  prefix_ = prefix;
  levels_.resize(remaining + 1);
  levels_[remaining].assign(1, root);
  descend(remaining);
}

bool PrunedSearch::survives(Node& node, std::size_t remaining) const {
  auto& cursors = node.cursors;
  for (const std::size_t i : {0, 1, 0}) {
    if (cursors[i].distance < cursors[i + 1].distance) std::swap(cursors[i], cursors[i + 1]);
  }
  const std::size_t most = cursors[0].distance;
  const bool tie = most != 0 && most == cursors[axes_.size() - 1].distance && axes_.ties_add_one();
  return most + (tie ? 1 : 0) <= remaining;
}

void PrunedSearch::descend(std::size_t remaining) {
  const std::size_t nodes = levels_[remaining].size();
  if (remaining == 0) {
    for (std::size_t leaf = 0; leaf < nodes; ++leaf) found_(path_to(leaf));
    return;
  }
  for (std::size_t first = 0; first < nodes && !stopped_(); first += kBatch) {
    expand(remaining, first, std::min(nodes, first + kBatch));
    descend(remaining - 1);
  }
}

inline void PrunedSearch::look_up(Candidate& candidate, const Node& parent, std::size_t axis) const {
  const Axes::Cursor cursor = axes_.follow(parent.cursors[axis], candidate.node.move);
  candidate.node.cursors[axis] = cursor;
  candidate.entry = index_.entry(cursor.address);
  table_.prefetch(candidate.entry);
}

void PrunedSearch::expand(std::size_t remaining, std::size_t first, std::size_t end) {
  const std::vector<Node>& parents = levels_[remaining];
  for (std::size_t parent = first; parent < end; ++parent) axes_.prefetch_steps(parents[parent].cursors[0]);
  std::size_t count = 0;
  for (std::size_t parent = first; parent < end; ++parent) {
    for (const std::size_t move : followers_[parents[parent].move]) {
      Candidate& candidate = candidates_[count++];
      candidate.node = {{}, static_cast<std::uint16_t>(parent), static_cast<std::uint8_t>(move)};
      look_up(candidate, parents[parent], 0);
    }
  }
  for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t distance = table_.entry(candidates_[i].entry);
      candidates_[kept].node = candidates_[i].node;
      candidates_[kept].node.cursors[axis].distance = static_cast<std::uint8_t>(distance);
      kept += distance < remaining ? 1 : 0;
    }
    count = kept;
    for (std::size_t i = 0; axis + 1 < axes_.size() && i < count; ++i)
      look_up(candidates_[i], parents[candidates_[i].node.parent], axis + 1);
  }
  std::vector<Node>& children = levels_[remaining - 1];
  children.clear();
  for (std::size_t i = 0; i < count; ++i) {
    if (survives(candidates_[i].node, remaining - 1)) children.push_back(candidates_[i].node);
  }
}

Path PrunedSearch::path_to(std::size_t leaf) const {
  Path path = prefix_;
  path.resize(prefix_.size() + levels_.size() - 1);
  for (std::size_t remaining = 0; remaining + 1 < levels_.size(); ++remaining) {
    const Node& node = levels_[remaining][leaf];
    path[path.size() - 1 - remaining] = node.move;
    leaf = node.parent;
  }
  return path;
}

}  // namespace cubetab
