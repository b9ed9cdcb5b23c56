// A picture of a fixed width that grows downwards. Whatever its words hold stays text.
#pragma once

#include <string>
#include <string_view>

namespace cubetab {

class Svg {
 public:
  static constexpr double kWidth = 720;
  static constexpr double kMargin = 20;
  static constexpr double kFontSize = 12;

  /// Where the next part starts.
  [[nodiscard]] double bottom() const { return bottom_; }
  void advance(double height) { bottom_ += height; }

  void add(std::string_view element) { (body_ += element) += '\n'; }
  /// `anchor` is start, middle or end. `attributes` start with a space.
  void label(double x, double y, std::string_view anchor, const std::string& words,
             std::string_view attributes = {});
  /// Reads upwards.
  void upright_label(double x, double y, const std::string& words);
  /// At the bottom, in as many lines as keep it within the margin.
  void paragraph(double left, const std::string& words, double font_size = kFontSize);

  [[nodiscard]] std::string document() const;

 private:
  std::string body_;
  double bottom_ = 0;
};

/// Okabe and Ito's seven, which stay apart for colour-blind readers. Further hues go round by the golden
/// angle.
std::string colour_of_series(std::size_t number);
/// A circle, a square, a triangle or a diamond, so that lines differ in grey print too.
std::string series_marker(std::size_t number, double x, double y);
/// A short line with that marker, at the left margin.
std::string line_key(std::size_t number, double y);

/// The least of 1, 2, 5 times a power of ten that cuts `range` into at most `parts`.
double round_step(double range, double parts);

}  // namespace cubetab
