// Which moves may follow which, so that no sequence has turns that cancel or merge. Every solver takes its
// rule from here. On the cube, with one order of commuting moves, a sequence has about 13.35 ways to go on
// and not 18.
#pragma once

#include "core/puzzle/problem.hpp"

namespace cubetab {

class CanonicalSequences {
 public:
  /// Of two moves that commute, such as U D and D U.
  enum class Orders : std::uint8_t { kBoth, kOne };

  /// Where states may be illegal, no two moves count as commuting: one order may be blocked.
  CanonicalSequences(const Problem& problem, Orders orders);

  /// False if `move` merges with an earlier move of `path` that it can reach through moves that commute with
  /// it, or if it commutes with the last and is in the wrong order.
  [[nodiscard]] bool may_follow(std::span<const std::size_t> path, std::size_t move) const;

  /// Whether that holds for each move of `path`.
  [[nodiscard]] bool allows(std::span<const std::size_t> path) const;
  /// The first `count` paths that differ from `path` only in the order of commuting moves, in dictionary
  /// order.
  [[nodiscard]] std::vector<Path> orderings(const Path& path, std::size_t count) const;
  /// The shortest runs of up to three moves that are not canonical.
  [[nodiscard]] std::vector<Path> forbidden_runs() const;

  [[nodiscard]] std::size_t moves() const { return count_; }
  [[nodiscard]] bool commute(std::size_t first, std::size_t second) const {
    return commute_[first * count_ + second];
  }
  /// Whether the two together are one move or none.
  [[nodiscard]] bool merge(std::size_t first, std::size_t second) const {
    return merge_[first * count_ + second];
  }
  /// The same for one move three times, as for a quarter turn.
  [[nodiscard]] bool merges_thrice(std::size_t move) const { return thrice_merges_[move]; }
  /// With one order: whether an earlier move has the same square, and can stand in for this one there.
  [[nodiscard]] bool has_earlier_square(std::size_t move) const { return has_earlier_square_[move]; }

 private:
  void add_orderings(Path& start, const Path& rest, std::size_t count, std::vector<Path>& paths) const;

  std::size_t count_;
  Orders orders_;
  std::vector<bool> commute_;
  std::vector<bool> merge_;
  std::vector<bool> thrice_merges_;
  std::vector<bool> has_earlier_square_;
};

}  // namespace cubetab
