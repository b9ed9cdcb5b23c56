// What --dry-run prints.
#pragma once

#include "cli/output/format.hpp"
#include "gen/build/table_builder.hpp"

namespace cubetab::cli {

struct DryRun {
  /// `kind` is that of the file, if the command writes one.
  DryRun(const TableBuilder& planned, std::optional<DistanceKind> kind);

  const TableBuilder& builder;
  Footprint needs;
  /// Of the file that the command writes, or else of the one that `gen` would.
  double file_bytes;
  /// Why the format cannot hold that file, if it cannot.
  std::optional<std::string> unstorable;
  bool fits_memory;
  /// In the spill folder, if it spills.
  std::uint64_t free_disk = 0;
  bool fits_disk = true;
  /// Whether the command would run.
  bool fits;
};

std::string dry_run_text(const DryRun& run);
std::string layout_text(const IndexSummary& index);

}  // namespace cubetab::cli
