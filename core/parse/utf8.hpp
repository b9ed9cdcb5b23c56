// Reads and writes single characters of UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cubetab::parse {

constexpr char32_t kReplacementCharacter = 0xFFFD;
constexpr std::string_view kUtf8ByteOrderMark = "\xEF\xBB\xBF";

struct Character {
  /// kReplacementCharacter if the bytes are malformed.
  char32_t code;
  std::size_t bytes;
  /// Whether the bytes ended in the middle of the character.
  bool cut = false;
};

/// `utf8` must not be empty.
Character first_character(std::string_view utf8);

void append_utf8(std::string& out, char32_t code);

}  // namespace cubetab::parse
