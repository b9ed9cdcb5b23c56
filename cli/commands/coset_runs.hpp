// The work of `cubetab coset`, once its options are read. Both return the exit code.
#pragma once

#include "cli/options/cube_options.hpp"
#include "cli/options/plot_options.hpp"
#include "gen/build/store_source.hpp"
#include "gen/coset/result.hpp"
#include "gen/coset/subgroup.hpp"
#include "tables/report/report_text.hpp"

namespace cubetab::cli {

struct CosetOutput {
  ReportStyle style;
  std::optional<Plot> plot;
};

/// One job of an array. It counts from 1.
struct Part {
  std::uint64_t number = 1;
  std::uint64_t parts = 1;

  [[nodiscard]] bool has(std::uint64_t coset) const { return coset % parts + 1 == number; }
};

struct CosetWork {
  int operator()() const;

  std::shared_ptr<const Subgroup> subgroup;
  CosetJob job;
  TableStore store;
  StoreSource::OptionsFor builds;
  const Communicator* members;
  bool quiet;
  CosetOutput output;

  CosetRun::Choice choice = CosetRun::Choice::kListed;
  /// Of a list. One cube by itself has no ledger.
  Cubes cubes{};
  /// Of random cosets.
  std::uint64_t count = ~std::uint64_t{0};
  std::uint64_t seed = 0;
  Part part{};
  /// Empty for the job's own in the table folder.
  std::filesystem::path ledger{};
};

struct CosetMerge {
  int operator()() const;

  std::vector<std::string> ledgers;
  /// A ledger that gets what it lacks of them.
  std::optional<std::string> into;
  CosetOutput output;
};

}  // namespace cubetab::cli
