#include "core/units.hpp"

#include <array>
#include <cctype>
#include <charconv>
#include <cmath>

#include "core/error.hpp"

namespace cubetab {

std::string with_commas(std::string digits) {
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string with_commas(std::uint64_t number) {
  return with_commas(std::to_string(number));
}

std::string in_bytes(double bytes) {
  constexpr std::array kUnits{"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  if (std::isinf(bytes)) return "more than 1e308 bytes";
  std::size_t unit = 0;
  for (; bytes >= 1024 && unit + 1 < kUnits.size(); ++unit) bytes /= 1024;
  std::array<char, 32> digits{};
  const std::chars_format format = bytes < 1e6 ? std::chars_format::fixed : std::chars_format::scientific;
  char* end =
      std::to_chars(digits.data(), digits.data() + digits.size(), bytes, format, unit == 0 ? 0 : 1).ptr;
  return std::string(digits.data(), end) + " " + kUnits[unit];
}

std::size_t parse_whole_number(std::string_view word, std::size_t least, std::size_t most) {
  std::size_t number = 0;
  const auto [end, fault] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (fault == std::errc() && end == word.data() + word.size() && number >= least && number <= most)
    return number;
  throw InputError(std::string(word) + " is no whole number from " + std::to_string(least) + " to " +
                   std::to_string(most));
}

double parse_positive_number(std::string_view word) {
  double number = 0;
  const char* end = word.data() + word.size();
  if (std::from_chars(word.data(), end, number).ptr != end || !(number > 0 && number <= 1e9))
    throw InputError(std::string(word) + " is no number above 0 and up to 1e9");
  return number;
}

std::uint64_t parse_bytes(std::string_view text) {
  double value = 0;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), value).ptr;
  std::string unit;
  for (const char c : text.substr(static_cast<std::size_t>(end - text.data()))) {
    if (c != ' ' || !unit.empty()) unit += static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  }
  if (const std::size_t power =
          unit.empty() ? std::string_view::npos : std::string_view("KMGTPE").find(unit.front());
      power != std::string_view::npos &&
      (unit.size() == 1 || unit.substr(1) == "B" || unit.substr(1) == "IB")) {
    value *= std::pow(unit.substr(1) == "B" ? 1000 : 1024, power + 1);
  } else if (!unit.empty() && unit != "B") {
    value = 0;
  }
  if (!(value >= 1 && value < 0x1p64))
    throw InputError("\"" + std::string(text) + "\" is no size: write it like 512M, 4GiB or 2GB");
  return static_cast<std::uint64_t>(value);
}

}  // namespace cubetab
