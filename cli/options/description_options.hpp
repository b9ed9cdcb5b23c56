// The options that describe a table. docs/describing.md says what they mean.
#pragma once

#include "cli/options/option.hpp"
#include "core/describe/description.hpp"

namespace cubetab::cli {

class PuzzleOption {
 public:
  /// The help lists the built-in puzzles, or only those that are cubes, or says that the puzzle is shown.
  enum class Offer : std::uint8_t { kAll, kCubes, kToShow };

  PuzzleOption(OptionList& list, Offer offer);

  [[nodiscard]] bool given() const { return name_.given(); }
  /// A built-in puzzle, the default one, or that of a definition file. Throws InputError.
  const Puzzle& take();

 private:
  Value<std::string> name_;
  /// The file may be standard input, which can be read only once.
  std::optional<Puzzle> puzzle_;
};

/// A puzzle and its moves, with no goal.
class MovesOptions {
 public:
  explicit MovesOptions(OptionList& list);

  [[nodiscard]] bool has_moves() const { return moves_.given() || are_exact(); }
  [[nodiscard]] bool are_exact() const { return exact_moves_.given(); }
  /// With --exact-moves its metric is that of moves as given, and otherwise `metric`.
  Description take_moves(const Metric& metric);

  PuzzleOption puzzle;

 private:
  Value<std::string> moves_;
  Flag exact_moves_;
};

class DescriptionOptions : public MovesOptions {
 public:
  explicit DescriptionOptions(OptionList& list);

  /// Whether any option says something of the moves or the goal.
  [[nodiscard]] bool has_moves_or_goal() const;
  /// The same, or gives a name.
  [[nodiscard]] bool describes_table() const { return has_moves_or_goal() || name.given(); }

  /// Throws InputError.
  Description take(const Metric& metric);

  Value<std::string> name;

 private:
  Words pieces_;
  Words orient_;
  Words home_;
  Words among_;
  Words orient_anywhere_;
  Value<std::string> alike_;
  Words faces_;
  Words goal_files_;
  Words targets_;
  Value<std::string> goal_group_;
  Flag any_face_;
  std::optional<std::vector<GoalPattern>> patterns_;
};

}  // namespace cubetab::cli
