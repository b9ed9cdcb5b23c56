#include "core/parse/utf8.hpp"

#include <array>
#include <bit>

namespace cubetab::parse {
namespace {

/// The least character that needs 1, 2, 3 and 4 bytes.
constexpr std::array<char32_t, 4> kLeastCode{0, 0x80, 0x800, 0x10000};

}  // namespace

Character first_character(std::string_view utf8) {
  const auto lead = static_cast<unsigned char>(utf8.front());
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes == 0) return {lead, 1};
  if (bytes == 1 || bytes > kLeastCode.size()) return {kReplacementCharacter, 1};
  char32_t code = lead & (0x7FU >> bytes);
  for (std::size_t i = 1; i < bytes; ++i) {
    if (i == utf8.size()) return {kReplacementCharacter, i, true};
    const auto byte = static_cast<unsigned char>(utf8[i]);
    if ((byte & 0xC0U) != 0x80U) return {kReplacementCharacter, i};
    code = code << 6U | (byte & 0x3FU);
  }
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return {code < kLeastCode[bytes - 1] || code > 0x10FFFF || surrogate ? kReplacementCharacter : code, bytes};
}

void append_utf8(std::string& out, char32_t code) {
  constexpr std::array<char32_t, 4> kLead{0, 0xC0, 0xE0, 0xF0};
  std::size_t trailing = 0;
  while (trailing + 1 < kLeastCode.size() && code >= kLeastCode[trailing + 1]) ++trailing;
  out += static_cast<char>(kLead[trailing] | code >> (6 * trailing));
  for (; trailing > 0; --trailing) out += static_cast<char>(0x80U | (code >> (6 * (trailing - 1)) & 0x3FU));
}

}  // namespace cubetab::parse
