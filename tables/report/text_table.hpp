// A table of numbers with words above and below it, in each form that a report can take. Whatever the words
// hold stays text.
#pragma once

#include <string>
#include <vector>

namespace cubetab {

/// Programs get fractions and names without spaces, and people get percentages.
enum class Audience : std::uint8_t { kPeople, kPrograms };

struct TextTable {
  struct Column {
    /// One of the program's own words.
    std::string heading;
    /// Plain numbers, or such words. Whole ones get commas where people read them.
    std::vector<std::string> cells;
    /// A narrow terminal drops such columns, last first.
    bool dispensable = false;
    /// In LaTeX, a heading over all neighbouring columns that have it.
    std::string group{};
  };

  std::vector<std::string> above;
  std::vector<Column> columns;
  /// For each row, the length of its bar from 0 to 1; or empty.
  std::vector<double> bars;
  std::vector<std::string> below;

  [[nodiscard]] std::size_t rows() const { return columns.front().cells.size(); }
};

std::string as_terminal(TextTable table, std::size_t width, bool colour);
std::string as_markdown(const TextTable& table);
/// The rows alone. Cells and headings that are text must have been through csv_text.
std::string as_csv(const TextTable& table, bool with_headings);
/// OEIS's b-file: the words as comments, then the first two columns.
std::string as_bfile(const TextTable& table);

/// With commas, if it is a whole number.
std::string readable_cell(const std::string& cell);
/// Quoted where needed, and never a formula in a spreadsheet.
std::string csv_text(std::string_view text);

}  // namespace cubetab
