// Finds the cubes in the lines of a file: a plain list, a timer's list, or a table of cells.
//
// What is cut from the front of a line becomes spaces, so that the columns in messages stay those of the
// file.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace cubetab {

/// `line` without a timer's number, time and date. With `numbered`, also without a plain number in front.
std::string without_timer_fields(std::string_view line, bool numbered);

class RowReader {
 public:
  enum class Kind : std::uint8_t { kNothing, kTitle, kCube };
  struct Row {
    Kind kind = Kind::kNothing;
    std::string text{};
  };

  /// `is_title` is asked about the lines before the first cube.
  explicit RowReader(std::function<bool(std::string_view)> is_title) : is_title_(std::move(is_title)) {}

  /// A line that leaves a quotation or a brace open waits for the next. Throws InputError for a row of a
  /// table that has no cube.
  Row take(std::string_view line);
  /// What was still waiting at the end of the file.
  Row finish();

 private:
  Row classify(const std::string& row);
  /// Whether `row` names the columns of a table.
  bool read_heading(const std::string& row);

  std::function<bool(std::string_view)> is_title_;
  std::string waiting_;
  std::size_t waiting_lines_ = 0;
  bool started_ = false;
  char separator_ = 0;
  std::size_t column_ = 0;
};

}  // namespace cubetab
