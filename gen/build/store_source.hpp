// Gives solvers the tables that they ask for, from a table folder.
#pragma once

#include "gen/build/table_store.hpp"
#include "solver/table_source.hpp"

namespace cubetab {

class StoreSource final : public TableSource {
 public:
  /// How to build the table with this name.
  using OptionsFor = std::function<BuildOptions(const std::string& name)>;

  StoreSource(TableStore store, OptionsFor options_for)
      : store_(std::move(store)), options_for_(std::move(options_for)) {}

  [[nodiscard]] bool is_small(const Problem& problem, Depth depth) const override;
  [[nodiscard]] Table scratch_table(const Problem& problem, Depth depth) const override;
  [[nodiscard]] std::vector<Table> usual_tables(const Puzzle& puzzle) const override;
  [[nodiscard]] std::optional<TwoPhaseTables> two_phase_tables(const Puzzle& puzzle,
                                                               const Metric& metric) const override;
  [[nodiscard]] std::optional<Estimate> estimate_pruning(const Problem& problem) const override;
  [[nodiscard]] Table pruning_table(const Problem& problem, const std::stop_token& stop) const override;
  [[nodiscard]] double memory() const override { return static_cast<double>(options_for_({}).memory); }
  [[nodiscard]] Hardware hardware() const override;

  /// The strongest rung of the puzzle's ladder that is there and fits the memory, or else the weakest.
  [[nodiscard]] Table ladder_table(const Puzzle& puzzle, const Metric& metric) const;
  /// Makes it first if it is missing and small.
  [[nodiscard]] Table open(const NamedTable& table) const;

 private:
  /// Whatever depth and search were chosen for the user's own table.
  [[nodiscard]] BuildOptions options_to(Depth depth, const std::string& name) const;

  TableStore store_;
  OptionsFor options_for_;
};

}  // namespace cubetab
