// Where a solver gets the tables that it was not given. Solvers cannot make tables themselves.
#pragma once

#include <stop_token>

#include "solver/search/pruning_table.hpp"

namespace cubetab {

struct TwoPhaseTables {
  /// Its goal is the subgroup.
  Table first;
  /// They have the subgroup's moves, and all are at their goals only in the solved state.
  std::vector<Table> second;
};

class TableSource {
 public:
  /// The last level of a table.
  using Depth = std::optional<std::size_t>;
  static constexpr Depth kWhole{};

  struct Estimate {
    double states;
    /// Once it is loaded.
    double bytes;
    /// The memory to make it; 0 if it is there already.
    double making_bytes;
    /// On one thread, to make it if need be, and to load it.
    double nanoseconds;
  };

  TableSource() = default;
  TableSource(const TableSource&) = delete;
  TableSource& operator=(const TableSource&) = delete;
  virtual ~TableSource() = default;

  /// Whether the table of `problem` takes only a second or two to make.
  [[nodiscard]] virtual bool is_small(const Problem& problem, Depth depth) const = 0;
  /// A table of exact distances, which leaves no file behind.
  [[nodiscard]] virtual Table scratch_table(const Problem& problem, Depth depth) const = 0;
  /// The chain of tables that solves a built-in puzzle. Empty for one that has none.
  [[nodiscard]] virtual std::vector<Table> usual_tables(const Puzzle& puzzle) const = 0;
  /// The largest that there are. Nothing for a puzzle that the method does not solve.
  [[nodiscard]] virtual std::optional<TwoPhaseTables> two_phase_tables(const Puzzle& puzzle,
                                                                       const Metric& metric) const = 0;

  // For the tables that a search chooses itself. They are known by their definitions, and are kept.
  /// Nothing if the table of `problem` could not prune.
  [[nodiscard]] virtual std::optional<Estimate> estimate_pruning(const Problem& problem) const = 0;
  [[nodiscard]] virtual Table pruning_table(const Problem& problem, const std::stop_token& stop) const = 0;
  /// The bytes that all of them may take.
  [[nodiscard]] virtual double memory() const = 0;

  [[nodiscard]] virtual Hardware hardware() const = 0;
};

}  // namespace cubetab
