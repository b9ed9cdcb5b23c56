// Decoding UTF-8 and UTF-16, whole and in chunks.
#include "core/parse/text.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "core/error.hpp"

namespace cubetab {
namespace {

using namespace std::string_view_literals;
using Lines = std::vector<std::string>;

constexpr std::string_view kText = "R U\u2019\r\n\n\u4E0A\u4E00 \U0001F9CA\rF\u00A02\r\r\nlast";
constexpr std::u16string_view kWideText = u"R U\u2019\r\n\n\u4E0A\u4E00 \U0001F9CA\rF\u00A02\r\r\nlast";

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const unsigned unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
  }
  return bytes;
}

std::vector<std::string> every_encoding() {
  return {std::string(kText),      "\xEF\xBB\xBF" + std::string(kText),
          utf16(kWideText, false), "\xFF\xFE" + utf16(kWideText, false),
          utf16(kWideText, true),  "\xFE\xFF" + utf16(kWideText, true)};
}

/// A refused line appears as its message.
Lines lines_of(std::string_view bytes, std::size_t chunk) {
  LineDecoder decoder;
  Lines lines;
  const auto take_lines = [&] {
    while (true) {
      try {
        const auto line = decoder.next_line();
        if (!line) return;
        lines.emplace_back(*line);
      } catch (const InputError& error) {
        lines.emplace_back(error.what());
      }
      EXPECT_EQ(decoder.line_number(), lines.size());
    }
  };
  for (std::size_t at = 0; at < bytes.size(); at += chunk) {
    decoder.feed(bytes.substr(at, chunk));
    take_lines();
  }
  decoder.finish();
  take_lines();
  return lines;
}

TEST(DecodeText, ReadsEveryEncoding) {
  for (const std::string& bytes : every_encoding()) EXPECT_EQ(decode_text(bytes), kText);
  EXPECT_EQ(decode_text(""), "");
  EXPECT_EQ(decode_text("R"), "R");
  EXPECT_EQ(decode_text("\xFF\xFE"), "");
  EXPECT_EQ(decode_text(utf16(u"\u4E00 R U", false)), "\u4E00 R U");
}

TEST(DecodeText, MarksMalformedBytes) {
  EXPECT_EQ(decode_text("R\xB4 U"), "R\uFFFD U");
  EXPECT_EQ(decode_text("R\xE2\x80\nU\xE2\x80"), "R\uFFFD\nU\uFFFD");
  EXPECT_EQ(decode_text("\xC0\xA7 \xED\xA0\x80 \xF4\x90\x80\x80"), "\uFFFD \uFFFD \uFFFD");
  EXPECT_EQ(decode_text("R\0\x3D\xD8U\0\x00\xDC'"sv), "R\uFFFDU\uFFFD\uFFFD");
}

TEST(DecodeText, RefusesUtf32) {
  EXPECT_THROW(decode_text("\xFF\xFE\0\0R\0\0\0"sv), InputError);
  EXPECT_THROW(decode_text("\0\0\xFE\xFF\0\0\0R"sv), InputError);
}

TEST(LineDecoder, GivesTheSameLinesWhereverChunksAreCut) {
  const Lines expected{"R U\u2019", "", "\u4E0A\u4E00 \U0001F9CA", "F\u00A02", "", "last"};
  for (const std::string& bytes : every_encoding()) {
    for (std::size_t chunk = 1; chunk <= bytes.size(); ++chunk) EXPECT_EQ(lines_of(bytes, chunk), expected);
  }
}

TEST(LineDecoder, AddsNoLineAfterTheLastEnd) {
  EXPECT_EQ(lines_of("", 1), Lines{});
  EXPECT_EQ(lines_of("\n", 1), Lines{""});
  EXPECT_EQ(lines_of("R\r\n", 1), Lines{"R"});
  EXPECT_EQ(lines_of(utf16(u"\nR\n", false), 1), (Lines{"", "R"}));
}

TEST(LineDecoder, GivesALineAsSoonAsItEnds) {
  LineDecoder decoder;
  decoder.feed("R\r");
  EXPECT_EQ(decoder.next_line(), "R");
  decoder.feed("\nU");
  EXPECT_EQ(decoder.next_line(), std::nullopt);
  decoder.feed("2\n");
  EXPECT_EQ(decoder.next_line(), "U2");
}

TEST(LineDecoder, RefusesALongLineAndGoesOn) {
  const std::string longest(LineDecoder::kMaxLineBytes, 'R');
  const std::string bytes = longest + "\n" + longest + longest + "\r\nU\n" + longest + "R";
  const Lines expected{longest, "line 2 is longer than 1048576 bytes", "U",
                       "line 4 is longer than 1048576 bytes"};
  for (const std::size_t chunk : {std::size_t{4096}, bytes.size()}) {
    EXPECT_TRUE(lines_of(bytes, chunk) == expected) << chunk;
  }
}

}  // namespace
}  // namespace cubetab
