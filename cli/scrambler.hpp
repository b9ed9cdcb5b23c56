// Turns states of a table into sequences that make them from the solved puzzle.
#pragma once

#include "cli/arguments.hpp"
#include "solver/chain.hpp"

namespace cubetab::cli {

/// The sequence that undoes `moves`.
std::string inverse_text(const Puzzle& puzzle, const std::string& moves);

class Scrambler {
 public:
  /// `table` must outlive it. Where the table's goal is not just the solved state, the way back to that state
  /// comes from the whole puzzle's tables, so the puzzle must be built in. Throws InputError.
  Scrambler(const Arguments& arguments, const Table& table);

  /// `state` is on the table's board.
  [[nodiscard]] std::string scramble(const Permutation& state) const;

 private:
  const Table& table_;
  std::optional<TableChain> whole_;
};

}  // namespace cubetab::cli
