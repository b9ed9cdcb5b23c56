#include "solver/search/cursor_tracker.hpp"

namespace cubetab {

CursorTracker::CursorTracker(const Bounds& bounds) : bounds_(bounds), moves_(bounds.moves().size()) {
  for (const Probe& probe : bounds.probes()) {
    followers_.push_back(&bounds.tables()[probe.table]->entries().follower(bounds.hardware().threads));
    for (const std::size_t move : probe.moves_seen) moves_seen_.push_back(static_cast<std::uint16_t>(move));
  }
}

void CursorTracker::set_origins(std::span<const Permutation> states) {
  levels_.front().clear();
  for (const Permutation& state : states) {
    for (const Probe& probe : bounds_.probes())
      levels_.front().push_back(bounds_.cursor_of(probe, state).value());
  }
}

void CursorTracker::advance(std::size_t depth, std::span<const Node> children) {
  if (levels_.size() < depth + 2) levels_.resize(depth + 2);
  levels_[depth + 1].resize(children.size() * followers_.size());
  const Cursor* parents = levels_[depth].data();
  Cursor* next = levels_[depth + 1].data();
  for (const Node& child : children) {
    for (std::size_t probe = 0; probe < followers_.size(); ++probe)
      *next++ = follow(parents, child.parent, child.extension, probe);
  }
}

void CursorTracker::locate(std::size_t depth, const PruningTable& table, std::span<const Query> queries,
                           std::uint64_t* entries) {
  const PageIndex& index = table.entries().page_index();
  const Cursor* parents = levels_[depth].data();
  for (const Query& query : queries)
    *entries++ = index.entry(follow(parents, query.parent, query.extension, query.probe).address);
}

}  // namespace cubetab
