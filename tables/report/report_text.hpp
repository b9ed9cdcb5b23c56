// Reports in the forms that people, spreadsheets and typesetters read.
#pragma once

#include <span>

#include "tables/report/format.hpp"
#include "tables/report/report.hpp"

namespace cubetab {

/// How the reports of one output are printed.
struct ReportStyle {
  /// Any but JSON.
  Format format = Format::kTable;
  /// Of a terminal.
  std::size_t width = 100;
  bool colour = false;
  /// For LaTeX, in place of the table's name.
  std::string caption{};
};

/// The name and metric, the moves, and the goal.
std::vector<std::string> heading_lines(const Heading& heading);
/// The first of those, with what else was asked, as in "cross (3x3x3, half-turn metric), neutral x2".
std::string title_of(const Report& report);

/// What `reports[number]` adds to the output. It reads no later report, so each can be printed once it is
/// ready. LaTeX has histograms side by side, and so nothing until the last.
std::string report_text(std::span<const Report> reports, std::size_t number, const ReportStyle& style);

}  // namespace cubetab
