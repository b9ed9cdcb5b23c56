#include "tables/report/coset_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/units.hpp"

namespace cubetab {
namespace {

std::string counted(std::uint64_t count, const char* one, const char* several) {
  return with_commas(count) + " " + (count == 1 ? one : several);
}

std::string cubes_line(const Report& report) {
  const Histogram& histogram = report.histogram;
  const std::string total = "total " + cubes_in(report);
  if (histogram.partial) {
    return fmt::format(
        "{}, partial: {} {} depth {}", total,
        report.wide() != nullptr ? with_commas(report.wide()->beyond) : with_commas(report.beyond),
        report.has_bounds() ? "were not solved by" : "are farther than", histogram.depth());
  }
  const char* const bound = report.has_bounds() ? "at most " : "";
  return fmt::format("{}, mean {}{:.3f}, farthest {}{}", total, bound, mean_distance(histogram.counts), bound,
                     histogram.depth());
}

void add_proof(const Report::Cosets& cosets, std::size_t moves, std::vector<std::string>& lines) {
  for (const SolvedCube& cube : cosets.too_far)
    lines.push_back(fmt::format("needs more than {} moves: {}", moves, cube.scramble));
  if (!cosets.too_far.empty()) return;
  const char* const of_what = cosets.sequence || cosets.covered == cosets.all ? "" : " of these cosets";
  lines.push_back(fmt::format("proved: no cube{} needs more than {} moves; the solver finished {}", of_what,
                              moves, cosets.left == 0 ? "none" : with_commas(cosets.left)));
  for (const SolvedCube& cube : cosets.left_cubes)
    lines.push_back(fmt::format("left: {}; solved in {}: {}", cube.scramble, cube.length, cube.solution));
}

}  // namespace

std::string cubes_in(const Report& report) {
  return report.wide() != nullptr ? with_commas(report.wide()->total) : with_commas(report.total());
}

std::vector<TextTable::Column> coset_columns(const Report& report, const Report::Cosets& cosets,
                                             Audience audience) {
  const bool is_for_people = audience == Audience::kPeople;
  std::vector<TextTable::Column> columns;
  if (!is_for_people || report.has_bounds()) {
    TextTable::Column& marks =
        columns.emplace_back(TextTable::Column{is_for_people ? "distance" : "exact", {}});
    const std::array words = is_for_people ? std::array{"at most", "exact"} : std::array{"false", "true"};
    for (std::size_t depth = 0; depth < report.histogram.counts.size(); ++depth)
      marks.cells.emplace_back(words.at(report.is_exact_at(depth) ? 1 : 0));
  }
  if (cosets.estimates.empty()) return columns;

  const std::string prefix = is_for_people ? "" : "estimate_";
  TextTable::Column values{"estimate", {}};
  TextTable::Column lows{prefix + "low", {}};
  TextTable::Column highs{prefix + "high", {}};
  const auto text = [&](double value) { return fmt::format("{:.{}g}", value, is_for_people ? 5 : 12); };
  for (const EstimatedCount& estimate : cosets.estimates) {
    values.cells.push_back(text(estimate.value));
    lows.cells.push_back(estimate.interval ? text(estimate.interval->low) : "");
    highs.cells.push_back(estimate.interval ? text(estimate.interval->high) : "");
  }
  columns.insert(columns.end(), {values, lows, highs});
  return columns;
}

std::vector<std::string> coset_summary(const Report& report, const Report::Cosets& cosets) {
  std::vector<std::string> lines{cubes_line(report)};
  if (report.has_bounds())
    lines.push_back(
        fmt::format("exact through depth {}; the later levels are upper bounds", cosets.exact_depth));
  if (!cosets.estimates.empty()) {
    lines.push_back(fmt::format("{} (seed {}); the estimates are for all {}{}",
                                counted(cosets.covered, "random coset", "random cosets"),
                                fmt::join(cosets.seeds, ", "), with_commas(cosets.all),
                                cosets.covered > 1 ? ", with 95% intervals" : ""));
  } else if (!cosets.sequence) {
    const std::string missing = cosets.covered < cosets.all ? "; the others are missing" : "";
    lines.push_back(fmt::format("{} of the {} cosets, from {}{}", with_commas(cosets.covered),
                                with_commas(cosets.all),
                                counted(cosets.searched, "symmetry class", "symmetry classes"), missing));
  }
  if (cosets.proof_moves) add_proof(cosets, *cosets.proof_moves, lines);
  return lines;
}

}  // namespace cubetab
