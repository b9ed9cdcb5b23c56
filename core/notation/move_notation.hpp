// The turns in which solutions are given, and their text.
//
// A turn is an amount of one of the puzzle's moves. A problem may also count a sequence such as (R U)2 as one
// move. Those are numbered after the puzzle's moves, and their amount is always 1.
#pragma once

#include <map>

#include <array>
#include <optional>
#include "core/notation/sequence.hpp"
#include "core/notation/slices.hpp"
#include "core/puzzle/problem.hpp"

namespace cubetab {

class MoveNotation {
 public:
  explicit MoveNotation(Puzzle puzzle);
  explicit MoveNotation(const Problem& problem);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }

  /// A turn for each move of a path through the problem's moves, with slices where the metric has them.
  [[nodiscard]] std::vector<Turn> turns_of(const Path& path) const;
  /// The turns of one move of the problem, in the puzzle's own moves alone.
  [[nodiscard]] std::span<const Turn> plain_turns_of(std::size_t move) const {
    return parts_of(turns_[move]);
  }
  /// The same for a path.
  [[nodiscard]] std::vector<Turn> plain_turns_of(const Path& path) const;
  /// The same for the turns of a solution.
  [[nodiscard]] std::vector<Turn> spelled_out(std::span<const Turn> turns) const;
  /// Between spaces. It parses back to the same state.
  [[nodiscard]] std::string text(std::span<const Turn> turns) const;

 private:
  /// A name and a space, copied whole whatever their length. The size is 0 for a name that is too long.
  struct ShortName {
    std::array<char, 7> letters{};
    std::uint8_t size = 0;
  };

  [[nodiscard]] std::span<const Turn> parts_of(const Turn& turn) const {
    return turn.move < puzzle_.moves.size() ? std::span(&turn, 1)
                                            : sequences_[turn.move - puzzle_.moves.size()];
  }
  [[nodiscard]] std::string name_of(Turn turn) const;
  void name_usual_turns();

  Puzzle puzzle_;
  /// For each move of the problem.
  std::vector<Turn> turns_;
  std::map<Turn, std::string> names_;
  std::vector<std::vector<Turn>> sequences_;
  std::optional<SliceWriter> slice_writer_;
  /// For the first moves of the puzzle and each small amount.
  std::vector<ShortName> usual_names_;
};

}  // namespace cubetab
