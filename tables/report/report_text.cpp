#include "tables/report/report_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "core/units.hpp"
#include "tables/report/coset_text.hpp"
#include "tables/report/latex.hpp"
#include "tables/report/text_table.hpp"

namespace cubetab {
namespace {

using Column = TextTable::Column;

Column count_column(std::string heading, const Counts& counts) {
  Column column{std::move(heading), {}};
  for (const std::uint64_t count : counts) column.cells.push_back(std::to_string(count));
  return column;
}

Column depth_column(std::size_t levels) {
  Counts depths;
  while (depths.size() < levels) depths.push_back(depths.size());
  return count_column("depth", depths);
}

std::string share_text(double share, Audience audience) {
  if (audience == Audience::kPrograms) return fmt::format("{:.9g}", share);
  return share > 0 && share < 5e-6 ? "<0.001%" : fmt::format("{:.3f}%", 100 * share);
}

Column share_column(std::string heading, const Counts& counts, std::uint64_t total, Audience audience) {
  Column column{std::move(heading), {}, /*dispensable=*/true};
  for (const std::uint64_t count : counts)
    column.cells.push_back(share_text(static_cast<double>(count) / static_cast<double>(total), audience));
  return column;
}

std::array<Column, 2> interval_columns(const Counts& counts, std::uint64_t total, Audience audience) {
  const std::string prefix = audience == Audience::kPrograms ? "share_" : "";
  std::array columns{Column{prefix + "low", {}, true}, Column{prefix + "high", {}, true}};
  for (const std::uint64_t count : counts) {
    const Interval interval = share_interval(count, total);
    columns[0].cells.push_back(share_text(interval.low, audience));
    columns[1].cells.push_back(share_text(interval.high, audience));
  }
  return columns;
}

Counts padded(Counts counts, std::size_t levels) {
  counts.resize(levels);
  return counts;
}

std::size_t levels_of(const Report& report) {
  return std::max(report.histogram.counts.size(), report.input.size());
}

std::vector<std::string> question_lines(const Report& report) {
  std::vector<std::string> lines = heading_lines(report.heading);
  if (!report.chain.empty())
    lines.push_back(fmt::format("stages added up: {}", fmt::join(report.chain, ", ")));
  if (report.neutrality) {
    lines.push_back(fmt::format("neutral: {} (the best of {} {} to hold the puzzle)",
                                report.neutrality->rotations, report.neutrality->ways,
                                report.neutrality->ways == 1 ? "way" : "ways"));
  }
  if (report.sampling && report.sampling->with_inverse)
    lines.emplace_back("inverse: the better of each state and its inverse");
  if (!report.given.empty()) lines.push_back("given: " + report.given);
  if (report.cosets) lines.push_back("subgroup: <" + report.cosets->subgroup + ">");
  return lines;
}

std::string mean_text(const Report& report) {
  const Counts& counts = report.histogram.counts;
  const std::optional<double> error = report.sampling ? mean_error(counts) : std::nullopt;
  if (!error) return fmt::format("{:.3f}", mean_distance(counts));
  return fmt::format("{:.4f} +/- {:.4f}", mean_distance(counts),
                     std::max(1e-4, kErrorsFor95Percent * *error));
}

std::string total_line(const Report& report) {
  const Histogram& histogram = report.histogram;
  const std::string total = report.sampling ? fmt::format("a sample of {} random states (seed {})",
                                                          with_commas(report.total()), report.sampling->seed)
                                            : "total " + with_commas(report.total());
  if (report.beyond != 0) {
    return fmt::format("{}, partial: {} are farther than depth {}", total, with_commas(report.beyond),
                       histogram.depth());
  }
  if (histogram.partial)
    return fmt::format("{}, partial: the search stopped at depth {}", total, histogram.depth());
  return fmt::format("{}, mean {}, {} {}", total, mean_text(report),
                     report.sampling ? "farthest drawn" : "diameter", histogram.depth());
}

std::vector<std::string> summary_lines(const Report& report) {
  if (report.cosets) return coset_summary(report, *report.cosets);
  std::vector<std::string> lines{total_line(report)};
  if (report.sampling) lines.emplace_back("the intervals of the shares and of the mean have 95% confidence");
  if (!report.classes.empty())
    lines.push_back("symmetry classes " + with_commas(Histogram{report.classes}.states()));
  if (!report.input.empty()) {
    lines.push_back(fmt::format("{} {}, mean {:.3f}", report.sampling ? "input" : "sample",
                                with_commas(Histogram{report.input}.states()), mean_distance(report.input)));
  }
  for (const std::string& antipode : report.antipodes) lines.push_back("antipode: " + antipode);
  return lines;
}

TextTable histogram_table(const Report& report, Audience audience) {
  const Counts counts = padded(report.histogram.counts, levels_of(report));
  Counts so_far(counts.size());
  std::partial_sum(counts.begin(), counts.end(), so_far.begin());
  TextTable table{.above = question_lines(report),
                  .columns = {depth_column(counts.size()), count_column("count", counts),
                              share_column("share", counts, report.total(), audience),
                              share_column("cumulative", so_far, report.total(), audience)},
                  .bars = {},
                  .below = summary_lines(report)};
  if (report.wide() != nullptr) table.columns[1].cells = report.wide()->counts;
  if (report.sampling) {
    const std::array interval = interval_columns(counts, report.total(), audience);
    // People want them beside the share.
    table.columns.insert(table.columns.end() - (audience == Audience::kPeople ? 1 : 0), interval.begin(),
                         interval.end());
  }
  if (!report.classes.empty())
    table.columns.push_back(count_column("classes", padded(report.classes, counts.size())));
  if (!report.input.empty()) {
    const Counts input = padded(report.input, counts.size());
    const std::string name = report.sampling && audience == Audience::kPeople ? "input" : "sample";
    table.columns.push_back(count_column(name, input));
    table.columns.push_back(share_column(name + (audience == Audience::kPrograms ? "_share" : " share"),
                                         input, Histogram{input}.states(), audience));
  }
  if (report.cosets) {
    for (Column& column : coset_columns(report, *report.cosets, audience))
      table.columns.push_back(std::move(column));
  }
  const auto most = static_cast<double>(std::max<std::uint64_t>(1, std::ranges::max(counts)));
  for (const std::uint64_t count : counts) table.bars.push_back(static_cast<double>(count) / most);
  return table;
}

/// A matrix for people, and a row for each pair of distances for programs.
TextTable joint_table(const Report& report, const Report::Joint& joint, Audience audience) {
  TextTable table{question_lines(report), {}, {}, summary_lines(report)};
  table.above.push_back(
      fmt::format("rows: {}, columns: {}", joint.rows_label(report.heading), joint.against));
  std::array<Counts, 3> pairs;
  table.columns.push_back(depth_column(joint.counts.size()));
  for (std::size_t other = 0; other < joint.counts.front().size(); ++other) {
    Counts column;
    for (const Counts& row : joint.counts) {
      pairs[0].push_back(column.size());
      pairs[1].push_back(other);
      pairs[2].push_back(column.emplace_back(row[other]));
    }
    table.columns.push_back(count_column(std::to_string(other), column));
  }
  if (audience == Audience::kPrograms) {
    table.columns = {count_column("depth", pairs[0]),
                     count_column(csv_text("depth_" + joint.against), pairs[1]),
                     count_column("count", pairs[2])};
  }
  return table;
}

TextTable table_of(const Report& report, Audience audience) {
  return report.joint ? joint_table(report, *report.joint, audience) : histogram_table(report, audience);
}

std::string csv_of(const Report& report, bool is_one_of_several, bool with_headings) {
  TextTable table = table_of(report, Audience::kPrograms);
  const auto constant = [rows = table.rows()](std::string heading, std::string_view value) {
    return Column{std::move(heading), std::vector(rows, csv_text(value))};
  };
  if (is_one_of_several) table.columns.insert(table.columns.begin(), constant("table", report.heading.table));
  table.columns.push_back(constant("metric", report.heading.metric.name));
  if (report.neutrality) table.columns.push_back(constant("neutral", report.neutrality->rotations));
  if (!report.given.empty()) table.columns.push_back(constant("given", report.given));
  if (report.sampling) {
    table.columns.push_back(constant("sampled", "true"));
    table.columns.push_back(constant("samples", std::to_string(report.total())));
    table.columns.push_back(constant("seed", std::to_string(report.sampling->seed)));
    table.columns.push_back(constant("inverse", report.sampling->with_inverse ? "true" : "false"));
  }
  return as_csv(table, with_headings);
}

/// One column of depths, and the columns of each report but its cumulative shares.
TextTable side_by_side(std::span<const Report> reports) {
  const std::size_t levels = levels_of(*std::ranges::max_element(reports, {}, levels_of));
  TextTable table{{}, {depth_column(levels)}, {}, {}};
  for (const Report& report : reports) {
    const std::string name = fmt::format("{} ({})", report.heading.table, report.heading.metric.name);
    TextTable own = histogram_table(report, Audience::kPeople);
    for (Column& column : std::span(own.columns).subspan(1)) {
      if (column.heading == "cumulative") continue;
      column.cells.resize(levels);
      column.group = name;
      table.columns.push_back(std::move(column));
    }
    table.below.push_back(fmt::format("{}; {}", fmt::join(own.above, "; "), fmt::join(own.below, "; ")));
  }
  return table;
}

std::string latex_of(std::span<const Report> reports, std::size_t number, const ReportStyle& style) {
  const Report& report = reports[number];
  const bool stands_alone = reports.size() == 1 || report.joint;
  if (!stands_alone && number + 1 < reports.size()) return {};
  const TextTable table = stands_alone ? table_of(report, Audience::kPeople) : side_by_side(reports);
  const std::string gap = stands_alone && number > 0 ? "\n" : "";
  if (style.format == Format::kTabular) return gap + as_tabular(table);
  if (!style.caption.empty()) return gap + as_latex(table, style.caption);
  return gap + as_latex(table, stands_alone ? title_of(report) : "States at each distance");
}

}  // namespace

std::vector<std::string> heading_lines(const Heading& heading) {
  return {fmt::format("{} ({}, {})", heading.table, heading.puzzle, heading.metric.title),
          fmt::format("moves: {}", fmt::join(heading.moves, " ")), "goal: " + heading.goal};
}

std::string title_of(const Report& report) {
  std::string title = heading_lines(report.heading).front();
  if (report.neutrality) title += ", neutral " + report.neutrality->rotations;
  if (report.sampling && report.sampling->with_inverse) title += ", or its inverse";
  if (!report.given.empty()) title += ", given " + report.given;
  return report.sampling ? title + ", sampled" : title;
}

std::string report_text(std::span<const Report> reports, std::size_t number, const ReportStyle& style) {
  const Report& report = reports[number];
  const std::string gap = number == 0 ? "" : "\n";
  switch (style.format) {
    case Format::kCsv:
      return csv_of(report, reports.size() > 1, number == 0);
    case Format::kLatex:
    case Format::kTabular:
      return latex_of(reports, number, style);
    case Format::kMarkdown:
      return gap + as_markdown(table_of(report, Audience::kPeople));
    case Format::kBfile:
      return gap + as_bfile(table_of(report, Audience::kPeople));
    default:
      return gap + as_terminal(table_of(report, Audience::kPeople), style.width, style.colour);
  }
}

}  // namespace cubetab
