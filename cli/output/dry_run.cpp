#include "cli/output/dry_run.hpp"

#include <fmt/format.h>

#include "cli/output/streams.hpp"
#include "core/units.hpp"
#include "gen/build/spill_folder.hpp"
#include "tables/report/report_text.hpp"

namespace cubetab::cli {

DryRun::DryRun(const TableBuilder& planned, std::optional<DistanceKind> kind)
    : builder(planned), needs(planned.footprint(kind)) {
  const Footprint file_needs = kind ? needs : planned.footprint(DistanceKind::kExact);
  file_bytes = file_needs.file_bytes;
  unstorable = planned.beyond_format(file_needs);
  fits_memory = needs.memory_bytes <= static_cast<double>(planned.options().memory);
  if (needs.spilling) {
    free_disk = cubetab::free_disk(planned.options().spill);
    fits_disk = needs.spilling->disk_bytes <= static_cast<double>(free_disk);
  }
  fits = fits_memory && fits_disk && !(kind && unstorable);
}

std::string dry_run_text(const DryRun& run) {
  const Space& space = run.builder.space();
  const std::string_view bound = run.needs.reliable ? "" : "at most ";
  std::string text;
  for (const std::string& line : heading_lines(heading_of(run.builder.problem())))
    text += printable(line) + "\n";
  text += fmt::format("\nstates: {}{}\n", with_commas(space.states.decimal()),
                      space.exact ? "" : " (only an upper bound)");
  text += fmt::format("layout: {}\n", run.needs.index ? layout_text(*run.needs.index)
                                                      : "none; the search sorts its frontiers");
  text += fmt::format("memory: {}{} of the {} allowed{}\n", bound, in_bytes(run.needs.memory_bytes),
                      in_bytes(static_cast<double>(run.builder.options().memory)),
                      run.fits_memory || !run.needs.reliable ? "" : ": it does not fit");
  if (const std::optional<Spilling>& spilling = run.needs.spilling) {
    text +=
        fmt::format("disk:   at most {} of the {} free{}\n", in_bytes(spilling->disk_bytes),
                    in_bytes(static_cast<double>(run.free_disk)), run.fits_disk ? "" : ": it does not fit");
    text +=
        fmt::format("moved:  at most {} a level, {}; {} in some {} levels\n", in_bytes(spilling->level_bytes),
                    spilling->rounds == 0
                        ? "with the states seen in memory"
                        : fmt::format("in {} round{}", spilling->rounds, spilling->rounds == 1 ? "" : "s"),
                    in_bytes(spilling->moved_bytes()), spilling->levels);
  } else if (run.fits_memory && run.needs.index && !run.builder.options().spill.empty()) {
    text += "disk:   none, since its bitmaps fit the memory\n";
  } else if (!run.fits_memory && run.needs.index && run.builder.options().spill.empty()) {
    text += "disk:   none; --spill would keep its bitmaps there\n";
  }
  text += fmt::format("file:   {}{} before compression{}\n", bound, in_bytes(run.file_bytes),
                      run.unstorable ? "; it does not fit the format: " + *run.unstorable : "");
  return text;
}

std::string layout_text(const IndexSummary& index) {
  std::string text = with_commas(index.pages) + " pages x ";
  text += index.ranks ? with_commas(*index.ranks) + " ranks"
                      : fmt::format("{} lines x {} bits", with_commas(index.lines), index.bits);
  if (index.symmetries > 1)
    text += fmt::format("; {} symmetries leave {} pages", index.symmetries, with_commas(index.stored_pages));
  if (index.rotations > 1) text += fmt::format("; a piece is held against {} rotations", index.rotations);
  return text;
}

}  // namespace cubetab::cli
