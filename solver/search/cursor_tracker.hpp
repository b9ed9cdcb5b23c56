// Keeps a cursor for each probe, and follows the steps of its table. That serves a puzzle of any size, but
// only the front end of a solution.
#pragma once

#include "solver/search/tracker.hpp"

namespace cubetab {

class CursorTracker final : public Tracker {
 public:
  /// `bounds` must outlive it.
  explicit CursorTracker(const Bounds& bounds);

  void set_origins(std::span<const Permutation> states) override;
  void advance(std::size_t depth, std::span<const Node> children) override;
  void locate(std::size_t depth, const PruningTable& table, std::span<const Query> queries,
              std::uint64_t* entries) override;

 private:
  [[nodiscard]] Cursor follow(const Cursor* parents, std::size_t parent, Extension extension,
                              std::size_t probe) const {
    const Cursor from = parents[parent * followers_.size() + probe];
    if (extension >= moves_) return from;
    return followers_[probe]->follow(from, moves_seen_[probe * moves_ + extension]);
  }

  const Bounds& bounds_;
  std::size_t moves_;
  /// For each probe.
  std::vector<const Follower*> followers_;
  /// For each probe and move.
  std::vector<std::uint16_t> moves_seen_;
  std::vector<std::vector<Cursor>> levels_{1};
};

}  // namespace cubetab
