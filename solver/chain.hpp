// Solves through tables in turn, each to its own goal. All it knows of the puzzle comes from their headers.
#pragma once

#include "core/holding.hpp"
#include "core/parse/sequence.hpp"
#include "tables/table.hpp"

namespace cubetab {

struct Solution {
  /// The moves of each table, as it found them.
  std::vector<std::string> stages;
  /// The whole answer, merged where one stage meets the next.
  std::string moves;
  std::size_t length = 0;
  bool optimal = false;
};

class TableChain {
 public:
  /// Throws InputError unless the tables are of one puzzle.
  explicit TableChain(std::vector<Table> tables);

  [[nodiscard]] const Puzzle& puzzle() const { return tables_.front().problem().puzzle; }
  [[nodiscard]] const std::vector<Table>& tables() const { return tables_; }

  /// Throws InputError if the state cannot be solved. May be called from any threads at once.
  [[nodiscard]] Solution solve(const Permutation& state) const;

 private:
  std::vector<Table> tables_;
  /// For each table and each of its moves, the turns that it consists of.
  std::vector<std::vector<std::vector<Turn>>> turns_;
  Holding holding_;
  GoalTest at_goal_;
};

}  // namespace cubetab
