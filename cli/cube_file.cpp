#include "cli/cube_file.hpp"

#include <utility>

#include "cli/output.hpp"
#include "core/error.hpp"

namespace cubetab::cli {

CubeFile::CubeFile(const std::string& path, const CubeReader& reader, bool quiet)
    : file_(path), rows_([&reader](std::string_view text) { return reader.is_title(text); }), quiet_(quiet) {}

std::vector<CubeLine> CubeFile::next(std::size_t most) {
  std::vector<CubeLine> lines;
  while (lines.size() < most) {
    if (take_line(lines)) continue;
    if (!lines.empty() || read_all_) break;
    const std::string_view chunk = file_.read();
    read_all_ = chunk.empty();
    read_all_ ? decoder_.finish() : decoder_.feed(chunk);
  }
  if (lines.empty() && std::exchange(titles_, 0) > 0) lines.push_back(first_title_);
  return lines;
}

bool CubeFile::take_line(std::vector<CubeLine>& lines) {
  try {
    const std::optional<std::string_view> line = decoder_.next_line();
    if (line) {
      add(rows_.take(*line), lines);
    } else if (read_all_ && !std::exchange(finished_, true)) {
      add(rows_.finish(), lines);
    }
    return line.has_value();
  } catch (const InputError& error) {
    lines.push_back({decoder_.line_number(), {}, error.what()});
    return true;
  }
}

void CubeFile::add(RowReader::Row row, std::vector<CubeLine>& lines) {
  if (row.kind == RowReader::Kind::kTitle && titles_++ == 0) {
    first_title_ = {decoder_.line_number(), row.text,
                    "\"" + row.text.substr(0, 40) + "\" is no cube, and no cube follows it"};
  }
  if (row.kind != RowReader::Kind::kCube) return;
  if (const std::size_t titles = std::exchange(titles_, 0); titles > 0 && !quiet_) {
    note(name() + ": skipped " + std::to_string(titles) + " title line(s), from line " +
         std::to_string(first_title_.number) + ": \"" + first_title_.text.substr(0, 40) + "\"");
  }
  lines.push_back({decoder_.line_number(), std::move(row.text), {}});
}

}  // namespace cubetab::cli
