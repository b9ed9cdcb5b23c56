// Results go to stdout, and all else to stderr.
#pragma once

#include <cstdint>
#include <string>

namespace cubetab::cli {

/// Writes and flushes. Throws Error if that fails.
void print(std::string_view text);
/// One line on stderr, after the program's name.
void note(std::string_view text);

/// `text` with each control character replaced, so that a name from a file cannot steer a terminal.
std::string printable(std::string_view text);
/// 3,674,160, in any locale.
std::string with_commas(std::string digits);
std::string with_commas(std::uint64_t number);
/// 1.5 MiB.
std::string in_bytes(double bytes);

}  // namespace cubetab::cli
