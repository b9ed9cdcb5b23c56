// Turns the bytes of a text file into UTF-8, all at once or a line at a time.
//
// The bytes are UTF-8 or UTF-16 of either order. A byte-order mark says which, and is dropped. Without one, a
// zero among the first 256 bytes means UTF-16. Malformed bytes become U+FFFD, so they are harmless in a
// comment and an error in a move. UTF-32 with a mark is refused with an InputError.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cubetab {

/// Line ends stay as they are.
std::string decode_text(std::string_view bytes);

/// Decodes chunks that may be cut anywhere.
class TextDecoder {
 public:
  /// Appends to `utf8` what can be decoded so far. It holds back no more than a part of a character, or at
  /// the start a part of the first line.
  void feed(std::string_view bytes, std::string& utf8);
  /// Appends what was held back.
  void finish(std::string& utf8);

 private:
  enum class Encoding : std::uint8_t { kUnknown, kUtf8, kUtf16Little, kUtf16Big };

  void detect_encoding();
  void decode_pending(std::string& utf8);

  Encoding encoding_ = Encoding::kUnknown;
  std::string pending_;
};

/// Splits chunks of bytes into lines of UTF-8. Lines end in LF, CRLF or CR. If all lines are taken after each
/// chunk, it holds at most that chunk and kMaxLineBytes.
///
///     while (more chunks) { decoder.feed(chunk); while (auto line = decoder.next_line()) use(*line); }
///     decoder.finish();                          while (auto line = decoder.next_line()) use(*line);
class LineDecoder {
 public:
  /// Of UTF-8, without the line end.
  static constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20U;

  void feed(std::string_view bytes);
  /// Ends the input, which completes a last line that has no line end.
  void finish();

  /// The next whole line without its end, valid until feed() or finish(). A line that is too long throws
  /// InputError once; the next call goes on with the line after it.
  std::optional<std::string_view> next_line();
  /// The number, from 1, of the line last returned or refused.
  [[nodiscard]] std::size_t line_number() const { return line_number_; }

 private:
  /// The rest of the current line, if its end has arrived.
  std::optional<std::string_view> take_to_line_end();

  TextDecoder decoder_;
  std::string text_;
  /// The current line begins at start_, and has no end before searched_.
  std::size_t start_ = 0;
  std::size_t searched_ = 0;
  std::size_t line_number_ = 0;
  bool after_carriage_return_ = false;
  bool skipping_long_line_ = false;
  bool finished_ = false;
};

}  // namespace cubetab
