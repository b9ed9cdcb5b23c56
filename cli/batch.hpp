// Answers the lines of a file on all cores, in order and in constant memory.
#pragma once

#include <functional>
#include <string>

namespace cubetab::cli {

/// Returns the output for one line, with its line ends. It throws InputError for a bad line, and is called
/// from many threads at once.
using Answer = std::function<std::string(std::string_view line)>;

/// `path` is "-" for standard input. Blank lines are skipped. A bad line is reported, and keeps its place in
/// the output as a line that starts with "error:". Returns the number of bad lines.
std::size_t answer_lines(const std::string& path, unsigned threads, const Answer& answer);

}  // namespace cubetab::cli
