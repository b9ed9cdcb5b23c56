#include "tables/report/svg.hpp"

#include <fmt/format.h>

#include <cmath>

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

double round_step(double range, double parts) {
  const double power = std::pow(10, std::floor(std::log10(range / parts)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power * parts >= range * (1 - 1e-9)) return factor * power;
  }
  return 10 * power;
}

}  // namespace cubetab
