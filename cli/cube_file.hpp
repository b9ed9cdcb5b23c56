// Streams the cubes of a file as text, with the numbers of their lines.
#pragma once

#include "cli/input_file.hpp"
#include "core/input/cube_reader.hpp"
#include "core/input/rows.hpp"
#include "core/parse/text.hpp"

namespace cubetab::cli {

struct CubeLine {
  std::size_t number;
  std::string text;
  /// Empty unless the line is bad.
  std::string fault;
  /// Whether the fault is the solver's.
  bool given_up = false;
};

class CubeFile {
 public:
  /// `path` is "-" for standard input. Unless `quiet`, skipped titles are named on stderr.
  CubeFile(const std::string& path, const CubeReader& reader, bool quiet);

  /// Up to `most` cubes; none at the end. It waits for input only while it has none, so that a typed line is
  /// answered at once. A file of titles alone gives a bad line.
  std::vector<CubeLine> next(std::size_t most);
  [[nodiscard]] const std::string& name() const { return file_.name(); }

 private:
  /// Returns false if no whole line has arrived.
  bool take_line(std::vector<CubeLine>& lines);
  void add(RowReader::Row row, std::vector<CubeLine>& lines);

  InputFile file_;
  LineDecoder decoder_;
  RowReader rows_;
  bool quiet_;
  bool read_all_ = false;
  bool finished_ = false;
  /// The lines that were skipped as titles and not yet reported.
  std::size_t titles_ = 0;
  CubeLine first_title_{};
};

}  // namespace cubetab::cli
