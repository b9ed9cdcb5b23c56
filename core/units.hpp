// Numbers and sizes as people read and write them, in any locale.
#pragma once

#include <cstdint>
#include <string>

namespace cubetab {

/// 3,674,160.
std::string with_commas(std::string digits);
std::string with_commas(std::uint64_t number);

/// 1.5 MiB.
std::string in_bytes(double bytes);
/// Throws InputError unless all of `word` is decimal digits, and in this range.
std::size_t parse_whole_number(std::string_view word, std::size_t least, std::size_t most);
/// The same for any number above 0 and up to 1e9.
double parse_positive_number(std::string_view word);

/// Reads 1000000, 512M, 1.5GiB or 2GB. K, M, G and T alone are powers of 1024. Throws InputError.
std::uint64_t parse_bytes(std::string_view text);

}  // namespace cubetab
