#include "tables/report/svg.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numbers>

#include "core/notation/characters.hpp"

namespace cubetab {
namespace {

/// At least its width in the usual sans-serif fonts, of which DejaVu Sans is the widest.
double ems_of_letter(char32_t code) {
  const auto is_among = [&](std::u32string_view letters) {
    return letters.find(code) != std::u32string_view::npos;
  };
  if (code > 0x7f || is_among(U"MWmw@%#&<>=+~^")) return 1;
  if (is_among(U" ,.:;'()-fijlrt")) return 0.42;
  return code >= 'A' && code <= 'Z' ? 0.79 : 0.64;
}

/// The bytes of the first line of `text`. It ends after a space, if one is within `ems`.
std::size_t first_line(std::string_view text, double ems) {
  std::size_t after_space = 0;
  for (std::size_t end = 0; end < text.size();) {
    const parse::Character letter = parse::first_character(text.substr(end));
    ems -= ems_of_letter(letter.code);
    if (ems < 0) return after_space != 0 ? after_space : end;
    end += letter.bytes;
    if (letter.code == ' ') after_space = end;
  }
  return text.size();
}

}  // namespace

void Svg::label(double x, double y, std::string_view anchor, const std::string& words,
                std::string_view attributes) {
  std::string text;
  for (const char c : parse::printable(words)) {
    text += std::string_view("<>&").find(c) == std::string_view::npos ? std::string(1, c)
                                                                      : fmt::format("&#{};", int{c});
  }
  add(fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}"{}>{}</text>)", x, y, anchor, attributes,
                  text));
}

void Svg::upright_label(double x, double y, const std::string& words) {
  label(-y, x, "middle", words, " transform=\"rotate(-90)\"");
}

void Svg::paragraph(double left, const std::string& words, double font_size) {
  const std::string size = font_size == kFontSize ? "" : fmt::format(R"( font-size="{}")", font_size);
  for (std::string rest = parse::printable(words); !rest.empty();) {
    const std::size_t bytes = first_line(rest, (kWidth - kMargin - left) / font_size);
    label(left, bottom_ + font_size, "start", rest.substr(0, bytes), size);
    advance(1.4 * font_size);
    rest.erase(0, bytes);
  }
}

std::string Svg::document() const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      "font-family=\"sans-serif\" font-size=\"{2}\" fill=\"#222\">\n"
      "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{3}</svg>\n",
      kWidth, std::ceil(bottom_ + kMargin / 2), kFontSize, body_);
}

std::string colour_of_series(std::size_t number) {
  constexpr std::array kFirst{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"};
  if (number < kFirst.size()) return kFirst.at(number);
  const double hue = 5.3 + 2.39996 * static_cast<double>(number - kFirst.size());
  const double middle = number % 2 == 0 ? 130 : 90;
  const auto channel = [&](double thirds) {
    return std::lround(middle + 80 * std::cos(hue - thirds * 2 * std::numbers::pi / 3));
  };
  return fmt::format("#{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2));
}

std::string series_marker(std::size_t number, double x, double y) {
  constexpr std::array kOutlines{"m-3 0a3 3 0 1 0 6 0a3 3 0 1 0 -6 0", "m-3 -3h6v6h-6", "m0 -4l4 7h-8",
                                 "m0 -4l4 4l-4 4l-4 -4"};
  return fmt::format(R"(<path d="M{:.1f} {:.1f}{}z"/>)", x, y, kOutlines.at(number % kOutlines.size()));
}

std::string line_key(std::size_t number, double y) {
  return fmt::format("<path d=\"M{} {:.1f}h20\" stroke=\"{}\" stroke-width=\"2\"/>\n{}", Svg::kMargin, y,
                     colour_of_series(number), series_marker(number, Svg::kMargin + 10, y));
}

double round_step(double range, double parts) {
  const double power = std::pow(10, std::floor(std::log10(range / parts)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power * parts >= range * (1 - 1e-9)) return factor * power;
  }
  return 10 * power;
}

}  // namespace cubetab
