#include "solver/search/row_tracker.hpp"

namespace cubetab {
namespace {

/// Makes room without clearing what is about to be overwritten.
template <class T>
T* room_in(std::vector<T>& items, std::size_t count) {
  if (items.size() < count) items.resize(count);
  return items.data();
}

}  // namespace

RowTracker::RowTracker(const Bounds& bounds)
    : board_(bounds.row_board().value()),
      kernels_(*bounds.hardware().kernels),
      sides_(bounds.has_inverse() ? 2 : 1) {
  const auto add = [&](const Permutation& move, bool comes_first) {
    factors_.push_back({.row = row_of(move), .place = comes_first ? 0U : 1U});
    if (sides_ == 2) factors_.push_back({.row = row_of(inverse(move)), .place = comes_first ? 1U : 0U});
  };
  const std::vector<Permutation> moves = board_.restrict_all(bounds.moves());
  for (const Permutation& move : moves) add(move, false);
  for (const Permutation& move : moves) add(move, true);
  add(identity(board_.size()), false);
  for (const Probe& probe : bounds.probes()) {
    frames_.push_back(&bounds.row_frame(frames_.size()));
    probe_sides_.push_back(probe.of_inverse ? 1 : 0);
  }
}

void RowTracker::set_origins(std::span<const Permutation> states) {
  levels_.front().clear();
  for (const Permutation& state : board_.restrict_all(states)) {
    levels_.front().push_back(row_of(state));
    if (sides_ == 2) levels_.front().push_back(row_of(inverse(state)));
  }
}

void RowTracker::advance(std::size_t depth, std::span<const Node> children) {
  const std::size_t count = children.size() * sides_;
  Row* out = room_in(room_in(levels_, depth + 2)[depth + 1], count);
  const Row* parents = levels_[depth].data();
  RowProduct* next = room_in(products_, count);
  for (const Node& child : children) {
    for (std::size_t side = 0; side < sides_; ++side)
      *next++ = product(parents, child.parent, child.extension, side);
  }
  kernels_.multiply({.out = out, .in = products_.data(), .count = count, .points = board_.size()});
}

void RowTracker::locate(std::size_t depth, const PruningTable& table, std::span<const Query> queries,
                        std::uint64_t* entries) {
  const Row* parents = levels_[depth].data();
  RowQuery* next = room_in(queries_, queries.size());
  for (const Query& query : queries) {
    *next++ = {.state = product(parents, query.parent, query.extension, probe_sides_[query.probe]),
               .frame = frames_[query.probe]};
  }
  table.ranker()->entries_of(kernels_, board_.size(), {queries_.data(), queries.size()}, entries);
}

}  // namespace cubetab
