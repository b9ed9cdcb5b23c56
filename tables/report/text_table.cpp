#include "tables/report/text_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/notation/characters.hpp"
#include "core/units.hpp"

namespace cubetab {
namespace {

constexpr std::size_t kMaxBar = 40;
constexpr std::size_t kMinBar = 5;

std::size_t width_of(const TextTable::Column& column) {
  std::size_t width = column.heading.size();
  for (const std::string& cell : column.cells) width = std::max(width, readable_cell(cell).size());
  return width;
}

/// `row` counts from 0 for the headings.
std::string row_text(const TextTable& table, std::size_t row, std::string_view between,
                     const std::function<std::string(const std::string&)>& spell) {
  std::string text;
  for (const TextTable::Column& column : table.columns) {
    if (&column != &table.columns.front()) text += between;
    text += spell(row == 0 ? column.heading : column.cells[row - 1]);
  }
  return text;
}

/// Breaks `line` at spaces.
std::string wrapped(const std::string& line, std::size_t width) {
  std::string text = parse::printable(line);
  for (std::size_t start = 0; text.size() - start > width;) {
    std::size_t space = text.rfind(' ', start + width);
    if (space == std::string::npos || space <= start) space = text.find(' ', start + 1);
    if (space == std::string::npos) break;
    text[space] = '\n';
    start = space + 1;
  }
  return text + "\n";
}

std::string markdown_text(const std::string& line) {
  std::string text;
  for (const char c : parse::printable(line)) {
    const bool marks_up = std::string_view("\\`*_[]<>|#&$~!").find(c) != std::string_view::npos;
    if (marks_up || (text.empty() && (c == '-' || c == '+' || c == '='))) text += '\\';
    text += c;
  }
  return text;
}

}  // namespace

std::string as_terminal(TextTable table, std::size_t width, bool colour) {
  std::size_t used = 0;
  for (const TextTable::Column& column : table.columns) used += width_of(column) + 2;
  for (std::size_t i = table.columns.size(); i-- > 0;) {
    if (used <= width + 2 || !table.columns[i].dispensable) continue;
    used -= width_of(table.columns[i]) + 2;
    table.columns.erase(table.columns.begin() + static_cast<std::ptrdiff_t>(i));
  }
  const std::size_t room = table.bars.empty() || width < used + kMinBar ? 0 : std::min(kMaxBar, width - used);

  std::vector<std::string> rows(table.rows() + 1);
  for (const TextTable::Column& column : table.columns) {
    const std::size_t column_width = width_of(column) + (&column == &table.columns.front() ? 0 : 2);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      rows[row] += fmt::format("{:>{}}", row == 0 ? column.heading : readable_cell(column.cells[row - 1]),
                               column_width);
    }
  }
  std::string text;
  for (const std::string& line : table.above) text += wrapped(line, width);
  text += colour ? "\n\x1b[1m" + rows.front() + "\x1b[0m\n" : "\n" + rows.front() + "\n";
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const std::string bar(
        room == 0 ? 0
                  : static_cast<std::size_t>(std::lround(table.bars[row - 1] * static_cast<double>(room))),
        '#');
    text += rows[row] + (bar.empty() ? "" : (colour ? "  \x1b[36m" + bar + "\x1b[0m" : "  " + bar)) + "\n";
  }
  if (!table.below.empty()) text += "\n";
  for (const std::string& line : table.below) text += wrapped(line, width);
  return text;
}

std::string as_markdown(const TextTable& table) {
  std::string text;
  for (const std::string& line : table.above) text += markdown_text(line) + "\n\n";
  for (std::size_t row = 0; row <= table.rows(); ++row) {
    text += "| " + row_text(table, row, " | ", readable_cell) + " |\n";
    if (row == 0) text += "|" + row_text(table, row, "|", [](const std::string&) { return "---:"; }) + "|\n";
  }
  for (const std::string& line : table.below) text += "\n" + markdown_text(line) + "\n";
  return text;
}

std::string readable_cell(const std::string& cell) {
  return cell.find_first_not_of("0123456789") == std::string::npos ? with_commas(cell) : cell;
}

std::string csv_text(std::string_view text) {
  std::string cell = parse::printable(text);
  if (const std::size_t first = cell.find_first_not_of(' ');
      first != std::string::npos && cell.find_first_of("=+-@") == first)
    cell.insert(0, "'");
  if (cell.find_first_of(",\";") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char c : cell) quoted += std::string(c == '"' ? 2 : 1, c);
  return quoted + "\"";
}

std::string as_csv(const TextTable& table, bool with_headings) {
  std::string text;
  for (std::size_t row = with_headings ? 0 : 1; row <= table.rows(); ++row) {
    text += row_text(table, row, ",", [](const std::string& cell) { return cell; }) + "\n";
  }
  return text;
}

std::string as_bfile(const TextTable& table) {
  std::string text;
  for (const auto* lines : {&table.above, &table.below}) {
    for (const std::string& line : *lines) text += "# " + parse::printable(line) + "\n";
  }
  for (std::size_t row = 0; row < table.rows(); ++row)
    text += table.columns[0].cells[row] + " " + table.columns[1].cells[row] + "\n";
  return text;
}

}  // namespace cubetab
