// Brings states of the whole puzzle onto the board of a table. All throw InputError for a state that the
// moves cannot make.
#pragma once

#include "core/error.hpp"
#include "core/space/splitting.hpp"
#include "tables/probe/table.hpp"

namespace cubetab {

InputError out_of_reach(const Problem& problem);
inline InputError out_of_reach(const Table& table) {
  return out_of_reach(table.problem());
}

/// For a state that the moves of `table` make.
Permutation on_board(const Table& table, std::span<const Point> state);

/// For any state that a user gives, of which only the pattern may be within the moves' reach.
class Placer {
 public:
  explicit Placer(const Problem& problem);

  /// `table` is that of the problem.
  [[nodiscard]] Permutation on_board(const Table& table, const Permutation& state) const;
  /// The same, with nothing in place of an error.
  [[nodiscard]] std::optional<Permutation> try_on_board(const Table& table, const Permutation& state) const;

 private:
  /// Whether a colour lies outside the one orbit that has it. That is far quicker to see than to rearrange.
  [[nodiscard]] bool has_stray_colour(const Permutation& state) const;

  Splitter splitter_;
  Colouring colours_;
  /// For each colour, whether several orbits have it.
  std::vector<bool> is_spread_;
};

}  // namespace cubetab
