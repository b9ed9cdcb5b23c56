// Everything that the commands print as JSON, one line each with its end. docs/commands.md lists the keys,
// which are kept for good.
#pragma once

#include "cli/output/dry_run.hpp"
#include "cli/output/listing.hpp"
#include "solver/solver.hpp"
#include "tables/report/report_text.hpp"

namespace cubetab::cli {

std::string catalogue_json(const std::vector<CatalogueRow>& rows);
std::string stored_json(const std::vector<StoredRow>& rows);
std::string puzzle_json(const Puzzle& puzzle);

std::string report_json(const Report& report);
/// That, or report_text, as the style says.
std::string formatted_report(std::span<const Report> reports, std::size_t number, const ReportStyle& style);
std::string generated_json(const Report& report, const std::filesystem::path& file);
std::string info_json(const Table& table);
std::string dry_run_json(const DryRun& run);

/// What an answer holds beside its first solution.
struct AnswerParts {
  bool list = false;
  bool phases = false;
  bool rotation = false;
  /// The solutions are one for each way of holding the puzzle.
  bool ways = false;
};

std::string solutions_json(const std::string& input, const MoveNotation& notation,
                           const std::vector<Solution>& solutions, AnswerParts parts);
std::string bad_cube_json(const std::string& input, const std::string& error);
std::string stickers_json(const std::string& input, const std::string& stickers);
/// Only the cubes have stickers.
std::string scramble_json(const std::string& scramble, const std::optional<std::string>& stickers);

}  // namespace cubetab::cli
