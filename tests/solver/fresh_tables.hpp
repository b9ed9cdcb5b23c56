// Tables for the solvers' tests, made afresh each time and kept in no folder.
#pragma once

#include "gen/build/table_builder.hpp"
#include "solver/table_source.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {

inline Table make_table(const Problem& problem, const BuildOptions& options = {},
                        const FileOptions& file = {}) {
  const TempFolder folder;
  static_cast<void>(TableBuilder(problem, options).generate(folder.path() / "table", file));
  return Table(folder.path() / "table");
}

inline Hardware hardware_of(unsigned threads, Isa isa = choose_isa("auto")) {
  return {.threads = threads, .kernels = &kernels_for(isa)};
}

class FreshTables final : public TableSource {
 public:
  explicit FreshTables(bool whole_is_small) : whole_is_small_(whole_is_small) {}

  [[nodiscard]] bool is_small(const Problem& /*problem*/, Depth depth) const override {
    return depth || whole_is_small_;
  }
  [[nodiscard]] Table scratch_table(const Problem& problem, Depth depth) const override {
    return make_table(problem, {.search = {.max_depth = depth}});
  }
  [[nodiscard]] std::vector<Table> usual_tables(const Puzzle& /*puzzle*/) const override { return {}; }
  [[nodiscard]] std::optional<TwoPhaseTables> two_phase_tables(const Puzzle& /*puzzle*/,
                                                               const Metric& /*metric*/) const override {
    return std::nullopt;
  }
  [[nodiscard]] std::optional<Estimate> estimate_pruning(const Problem& /*problem*/) const override {
    return std::nullopt;
  }
  [[nodiscard]] Table pruning_table(const Problem& problem, const std::stop_token& /*stop*/) const override {
    return make_table(problem);
  }
  [[nodiscard]] double memory() const override { return 0; }
  [[nodiscard]] Hardware hardware() const override { return hardware_of(1); }

 private:
  bool whole_is_small_;
};

}  // namespace cubetab::test
