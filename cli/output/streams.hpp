// Results go to stdout, and all else to stderr.
#pragma once

#include <string>
#include "cli/output/format.hpp"
#include "core/notation/characters.hpp"
#include "tables/report/report_text.hpp"

namespace cubetab::cli {

using parse::printable;

/// Writes and flushes. Throws Error if that fails.
void print(std::string_view text);
/// Replaces a file atomically, or prints for "-". Throws Error.
void write_file(const std::string& path, std::string_view text);
/// One line on stderr, after the program's name.
void note(std::string_view text);

/// Whether to colour what goes to this file descriptor: by --color, or else on a terminal unless NO_COLOR is
/// set.
bool wants_colour(Colour choice, int descriptor);
/// $COLUMNS, or the terminal's width, or 100.
std::size_t terminal_width(int descriptor);
/// For reports on standard output.
ReportStyle terminal_style(Colour choice = Colour::kAuto);
/// Whether the results go to a terminal, where they show the progress themselves.
bool shows_on_terminal();

}  // namespace cubetab::cli
