#include "core/input/rows.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>
#include <vector>

#include "core/error.hpp"

namespace cubetab {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kSeparators = ";\t,|";
constexpr std::size_t kEnd = std::string_view::npos;
/// A cube in JSON or a comment in a cell spans a few lines. More means that the closing mark is missing.
constexpr std::size_t kMaxLinesOfRow = 12;
/// Where a timer's table has its scrambles, after number, time and comment.
constexpr std::size_t kTimerColumn = 3;

std::size_t skip(std::string_view text, std::size_t at, std::string_view characters) {
  return std::min(text.find_first_not_of(characters, at), text.size());
}

/// `text` from `first` to `end`, after a space for each character before it.
std::string cut(std::string_view text, std::size_t first, std::size_t end) {
  const auto characters = std::ranges::count_if(
      text.substr(0, first), [](char c) { return (static_cast<unsigned char>(c) & 0xc0U) != 0x80; });
  return std::string(static_cast<std::size_t>(characters), ' ').append(text.substr(first, end - first));
}

/// The end of a time such as 12.34, 14.34+, (DNF(1:02.50)[pop]) or 9.10=4.00+5.10; `at` if there is none.
std::size_t time_end(std::string_view text, std::size_t at) {
  std::size_t end = skip(text, at, "(");
  const bool dnf = text.substr(end).starts_with("DNF");
  const std::size_t digits = dnf ? skip(text, end + 3, "(") : end;
  end = skip(text, digits, "0123456789:.,+=");
  const std::string_view time = text.substr(digits, end - digits);
  if (!dnf && (time.find_first_of(kDigits) != 0 || time.find_first_of(":.,") >= time.find_last_of(kDigits)))
    return at;
  end = skip(text, end, ")");
  if (text.substr(end).starts_with('[')) {
    // The comment is free text, and ends at the last bracket before the spaces that end the field.
    const std::size_t close = std::min(text.find("]   ", end), text.find("])   ", end));
    end = skip(text, std::min({close == kEnd ? text.find(']', end) : close, text.size() - 1}) + 1, ")");
  }
  return end == text.size() || text[end] == ' ' || text[end] == '\t' ? end : at;
}

struct Cell {
  std::size_t first;
  std::size_t end;
};

/// Without their quotation marks and outer spaces.
std::vector<Cell> cells_of(std::string_view row, char separator) {
  std::vector<Cell> cells;
  bool quoted = false;
  for (std::size_t first = 0, at = 0; at <= row.size(); ++at) {
    if (at < row.size() && row[at] == '"') quoted = !quoted;
    if (at < row.size() && (quoted || row[at] != separator)) continue;
    Cell cell{std::min(skip(row, first, " \""), at), at};
    while (cell.end > cell.first && (row[cell.end - 1] == ' ' || row[cell.end - 1] == '"')) --cell.end;
    cells.push_back(cell);
    first = at + 1;
  }
  return cells;
}

std::string_view text_of(std::string_view row, Cell cell) {
  return row.substr(cell.first, cell.end - cell.first);
}

/// The separator of a row of a timer's table: a number, a time, a comment and a scramble. 0 for any other
/// row.
char timer_separator(std::string_view row) {
  for (const char separator : kSeparators) {
    if (row.find(separator) == kEnd) continue;
    const std::vector<Cell> cells = cells_of(row, separator);
    if (cells.size() > kTimerColumn && cells[0].end > cells[0].first &&
        skip(row, cells[0].first, kDigits) == cells[0].end && time_end(text_of(row, cells[1]), 0) != 0) {
      return separator;
    }
  }
  return 0;
}

bool is_blank(std::string_view row) {
  for (row.remove_prefix(skip(row, 0, " \t;,|\"")); row.starts_with("\u00a0") || row.starts_with("\ufeff");) {
    row.remove_prefix(skip(row, row.starts_with("\u00a0") ? 2 : 3, " \t;,|\""));
  }
  const bool numbered = row.size() > 1 && kDigits.find(row[1]) != kEnd;
  return row.empty() || row.starts_with("//") || (row.starts_with('#') && !numbered) ||
         row.starts_with("sep=") ||
         (row.starts_with("/*") && row.find("*/") == row.find_last_not_of(" \t") - 1);
}

}  // namespace

std::string without_timer_fields(std::string_view line, bool numbered) {
  if (const char separator = timer_separator(line)) {
    const Cell cell = cells_of(line, separator)[kTimerColumn];
    return cut(line, cell.first, cell.end);
  }
  const std::size_t digits = skip(line, 0, " \t(#");
  const std::size_t mark = skip(line, digits, kDigits);
  if (mark == digits || mark == line.size() || std::string_view(".):;,\t").find(line[mark]) == kEnd)
    return std::string(line);
  const std::size_t field = skip(line, mark + 1, " \t");
  const std::size_t first = time_end(line, field);
  if (first == field && !numbered) return std::string(line);
  const std::size_t date = line.rfind('@');
  const bool dated =
      date != kEnd && date >= first && skip(line, date + 1, "0123456789-/.: \t\r") == line.size();
  return cut(line, first, dated ? date : line.size());
}

bool RowReader::read_heading(const std::string& row) {
  constexpr std::array<std::string_view, 6> kHeadings{"scramble", "scrambles", "state",
                                                      "stickers", "moves",     "cube"};
  std::string lower = row;
  for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  for (const std::string_view heading : kHeadings) {
    for (const char separator : lower.find(heading) == kEnd ? "" : kSeparators) {
      const std::vector<Cell> cells = cells_of(lower, separator);
      const auto named =
          std::ranges::find_if(cells, [&](Cell cell) { return text_of(lower, cell) == heading; });
      if (named == cells.end() ||
          std::ranges::count_if(cells, [](Cell cell) { return cell.end > cell.first; }) < 2)
        continue;
      separator_ = separator;
      column_ = static_cast<std::size_t>(named - cells.begin());
      return true;
    }
  }
  return false;
}

RowReader::Row RowReader::classify(const std::string& row) {
  if (is_blank(row) || read_heading(row)) return {};
  if (separator_ != 0) {
    const std::vector<Cell> cells = cells_of(row, separator_);
    if (column_ >= cells.size() || cells[column_].first == cells[column_].end)
      throw InputError("this row has no cube in its column");
    return {Kind::kCube, cut(row, cells[column_].first, cells[column_].end)};
  }
  // A spreadsheet pads a single column with separators, and may quote it.
  std::string text =
      timer_separator(row) != 0 ? row : cut(row, skip(row, 0, " \t;,|"), row.find_last_not_of(" \t;,|") + 1);
  if (text.back() == '"' && text.find('{') == kEnd && std::ranges::count(text, '"') % 2 == 0 &&
      timer_separator(text) == 0)
    std::ranges::replace(text, '"', ' ');
  if (!started_ && is_title_(text)) return {Kind::kTitle, row};
  started_ = true;
  return {Kind::kCube, std::move(text)};
}

RowReader::Row RowReader::take(std::string_view line) {
  waiting_ += waiting_lines_++ == 0 ? "" : " ";
  waiting_ += line;
  const bool open_quotation = separator_ != 0 && std::ranges::count(waiting_, '"') % 2 == 1;
  const bool open_brace = waiting_.find_first_not_of(" \t") == waiting_.find('{') &&
                          waiting_.find('{') != kEnd && waiting_.find('}') == kEnd;
  return (open_quotation || open_brace) && waiting_lines_ < kMaxLinesOfRow ? Row{} : finish();
}

RowReader::Row RowReader::finish() {
  const std::string row = std::exchange(waiting_, {});
  const std::size_t lines = std::exchange(waiting_lines_, 0);
  if (separator_ != 0 && std::ranges::count(row, '"') % 2 == 1) {
    throw InputError("a quotation that opens " + std::to_string(lines - 1) +
                     " lines above this one is never closed");
  }
  return classify(row);
}

}  // namespace cubetab
