#include "core/parse/scanner.hpp"

#include <algorithm>

#include "core/parse/syntax.hpp"
#include "core/parse/utf8.hpp"

namespace cubetab::parse {
namespace {

constexpr std::u32string_view kPrimes = U"`\u00B4\u02B9\u02BC\u2018\u2019\u2032\uFF07";
constexpr std::u32string_view kSpaces = U"\u00A0\u2002\u2003\u2007\u2009\u200A\u200B\u202F\u3000\uFEFF";

constexpr bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr bool is_punctuation(char c) {
  return c == '(' || c == ')' || c == '[' || c == ']' || c == ',' || c == ':';
}

bool starts_comment(std::string_view text, std::size_t at) {
  return text[at] == '/' && at + 1 < text.size() && (text[at + 1] == '/' || text[at + 1] == '*');
}

bool may_have_look_alikes(std::string_view utf8) {
  return std::any_of(utf8.begin(), utf8.end(),
                     [](char c) { return static_cast<unsigned char>(c) >= 0x80 || c == '`'; });
}

std::string replace_look_alikes(std::string_view utf8) {
  std::string result;
  while (!utf8.empty()) {
    const Character character = first_character(utf8);
    if (kPrimes.find(character.code) != std::u32string_view::npos) {
      result += '\'';
    } else if (kSpaces.find(character.code) != std::u32string_view::npos) {
      result += ' ';
    } else {
      append_utf8(result, character.code);
    }
    utf8.remove_prefix(character.bytes);
  }
  return result;
}

bool is_invisible(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0xA0) || code == 0xAD ||
         (code >= 0x2000 && code <= 0x200F) || (code >= 0x2028 && code <= 0x202F) ||
         (code >= 0x2060 && code <= 0x206F) || code == kReplacementCharacter;
}

}  // namespace

std::string printable(std::string_view text) {
  constexpr std::size_t kMostCharacters = 24;
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string result;
  for (std::size_t shown = 0; !text.empty() && shown < kMostCharacters; ++shown) {
    const Character character = first_character(text);
    if (is_invisible(character.code)) {
      result += "<U+";
      for (const unsigned shift : {12U, 8U, 4U, 0U}) result += kHex[character.code >> shift & 0xFU];
      result += '>';
    } else {
      result += text.substr(0, character.bytes);
    }
    text.remove_prefix(character.bytes);
  }
  return text.empty() ? result : result + "...";
}

Scanner::Scanner(std::string_view utf8) : text_(utf8) {
  if (text_.starts_with(kUtf8ByteOrderMark)) text_.remove_prefix(kUtf8ByteOrderMark.size());
  if (may_have_look_alikes(text_)) {
    normalized_ = replace_look_alikes(text_);
    text_ = normalized_;
  }
}

bool Scanner::skip_blanks() {
  while (offset_ < text_.size()) {
    if (is_space(text_[offset_])) {
      ++offset_;
    } else if (!starts_comment(text_, offset_)) {
      return true;
    } else if (text_[offset_ + 1] == '/') {
      offset_ = std::min(text_.find_first_of("\r\n", offset_), text_.size());
    } else {
      const std::size_t end = text_.find("*/", offset_ + 2);
      if (end == std::string_view::npos) fail(offset_, "unclosed comment");
      offset_ = end + 2;
    }
  }
  return false;
}

std::string_view Scanner::word() const {
  std::size_t end = offset_;
  while (end < text_.size() && !is_space(text_[end]) && !is_punctuation(text_[end]) &&
         !starts_comment(text_, end)) {
    ++end;
  }
  return text_.substr(offset_, end - offset_);
}

bool Scanner::after_space() const {
  return offset_ == 0 || is_space(text_[offset_ - 1]);
}

void Scanner::fail(std::size_t offset, std::string_view cause) const {
  std::size_t line = 1;
  std::size_t column = 1;
  for (std::size_t at = 0; at < offset; at += first_character(text_.substr(at)).bytes) {
    ++column;
    if (text_[at] == '\n' || (text_[at] == '\r' && !text_.substr(at).starts_with("\r\n"))) {
      ++line;
      column = 1;
    }
  }
  throw SyntaxError(cause, line, column);
}

}  // namespace cubetab::parse
