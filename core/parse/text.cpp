#include "core/parse/text.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/parse/utf8.hpp"

namespace cubetab {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kSampleBytes = 256;

/// A whole line is enough, so that a person or a program that waits for the answer gets one.
bool shows_encoding(std::string_view start) {
  return start.size() >= kSampleBytes ||
         (start.size() >= 2 && start.find_first_of("\r\n") != std::string_view::npos);
}

/// Returns the number of bytes used: all but a cut character.
std::size_t decode_utf8(std::string_view bytes, std::string& utf8) {
  std::size_t used = 0;
  while (true) {
    const std::size_t ascii = used;
    while (used < bytes.size() && static_cast<unsigned char>(bytes[used]) < 0x80) ++used;
    utf8 += bytes.substr(ascii, used - ascii);
    if (used == bytes.size()) return used;
    const parse::Character character = parse::first_character(bytes.substr(used));
    if (character.cut) return used;
    parse::append_utf8(utf8, character.code);
    used += character.bytes;
  }
}

/// Returns the number of bytes used: all but a cut character.
std::size_t decode_utf16(std::string_view bytes, bool big_endian, std::string& utf8) {
  const auto unit_at = [&](std::size_t at) {
    const char32_t first = static_cast<unsigned char>(bytes[at]);
    const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return static_cast<char32_t>(big_endian ? first << 8U | second : second << 8U | first);
  };
  const auto is_high = [](char32_t unit) { return (unit & 0xFC00U) == 0xD800U; };
  const auto is_low = [](char32_t unit) { return (unit & 0xFC00U) == 0xDC00U; };
  std::size_t used = 0;
  for (; used + 2 <= bytes.size(); used += 2) {
    char32_t code = unit_at(used);
    if (is_high(code) && used + 4 > bytes.size()) break;
    if (is_high(code) && is_low(unit_at(used + 2))) {
      used += 2;
      code = 0x10000U + ((code & 0x3FFU) << 10U | (unit_at(used) & 0x3FFU));
    } else if (is_high(code) || is_low(code)) {
      code = parse::kReplacementCharacter;
    }
    parse::append_utf8(utf8, code);
  }
  return used;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  std::string utf8;
  TextDecoder decoder;
  decoder.feed(bytes, utf8);
  decoder.finish(utf8);
  return utf8;
}

void TextDecoder::feed(std::string_view bytes, std::string& utf8) {
  pending_ += bytes;
  if (encoding_ != Encoding::kUnknown || shows_encoding(pending_)) decode_pending(utf8);
}

void TextDecoder::finish(std::string& utf8) {
  decode_pending(utf8);
  if (!pending_.empty()) parse::append_utf8(utf8, parse::kReplacementCharacter);
  pending_.clear();
}

void TextDecoder::detect_encoding() {
  if (pending_.starts_with("\xFF\xFE\0\0"sv) || pending_.starts_with("\0\0\xFE\xFF"sv)) {
    throw InputError("the text is UTF-32; save it as UTF-8 or UTF-16");
  }
  constexpr std::array kMarks{std::pair{parse::kUtf8ByteOrderMark, Encoding::kUtf8},
                              std::pair{"\xFF\xFE"sv, Encoding::kUtf16Little},
                              std::pair{"\xFE\xFF"sv, Encoding::kUtf16Big}};
  for (const auto& [mark, encoding] : kMarks) {
    if (!pending_.starts_with(mark)) continue;
    pending_.erase(0, mark.size());
    encoding_ = encoding;
    return;
  }
  // The high byte of an ASCII character is zero.
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < std::min(pending_.size(), kSampleBytes); ++i) {
    if (pending_[i] == '\0') ++zeros[i % 2];
  }
  if (zeros[0] + zeros[1] == 0) {
    encoding_ = Encoding::kUtf8;
  } else {
    encoding_ = zeros[0] > zeros[1] ? Encoding::kUtf16Big : Encoding::kUtf16Little;
  }
}

void TextDecoder::decode_pending(std::string& utf8) {
  if (encoding_ == Encoding::kUnknown) detect_encoding();
  pending_.erase(0, encoding_ == Encoding::kUtf8
                        ? decode_utf8(pending_, utf8)
                        : decode_utf16(pending_, encoding_ == Encoding::kUtf16Big, utf8));
}

void LineDecoder::feed(std::string_view bytes) {
  text_.erase(0, start_);
  searched_ -= start_;
  start_ = 0;
  decoder_.feed(bytes, text_);
}

void LineDecoder::finish() {
  decoder_.finish(text_);
  finished_ = true;
}

std::optional<std::string_view> LineDecoder::take_to_line_end() {
  // A CR ends its line at once, without waiting to see whether an LF follows.
  if (after_carriage_return_ && start_ < text_.size()) {
    if (text_[start_] == '\n') searched_ = ++start_;
    after_carriage_return_ = false;
  }
  const std::string_view text = text_;
  while (searched_ < text.size() && text[searched_] != '\n' && text[searched_] != '\r') ++searched_;
  const std::string_view line = text.substr(start_, searched_ - start_);
  if (searched_ < text.size()) {
    after_carriage_return_ = text[searched_++] == '\r';
  } else if (!finished_ || line.empty()) {
    return std::nullopt;
  }
  start_ = searched_;
  return line;
}

std::optional<std::string_view> LineDecoder::next_line() {
  if (skipping_long_line_) {
    skipping_long_line_ = !take_to_line_end();
    start_ = searched_;
    if (skipping_long_line_) return std::nullopt;
  }
  const auto line = take_to_line_end();
  if ((line ? line->size() : searched_ - start_) > kMaxLineBytes) {
    skipping_long_line_ = !line;
    throw InputError("line " + std::to_string(++line_number_) + " is longer than " +
                     std::to_string(kMaxLineBytes) + " bytes");
  }
  if (line) ++line_number_;
  return line;
}

}  // namespace cubetab
