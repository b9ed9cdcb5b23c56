#include "tables/report/plot.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "core/error.hpp"
#include "tables/report/chart.hpp"
#include "tables/report/heat_map.hpp"

namespace cubetab {

void require_svg_name(const std::string& path) {
  constexpr std::array kOtherPictures{".png", ".pdf", ".jpg",  ".jpeg", ".gif", ".webp",
                                      ".bmp", ".tif", ".tiff", ".eps",  ".ps",  ".svgz"};
  std::string extension = std::filesystem::path(path).extension();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  if (std::ranges::count(kOtherPictures, extension) == 0) return;
  throw InputError(path +
                   ": a plot is SVG, so name it .svg; rsvg-convert or Inkscape makes other formats of it");
}

std::string plot_svg(std::span<const Report> reports, const PlotStyle& style) {
  const auto is_joint = [](const Report& report) { return report.joint.has_value(); };
  const auto has_input = [](const Report& report) { return !report.input.empty(); };
  const auto is_part = [&](const Report& report) { return report.sampling || has_input(report); };
  const Values values = style.values.value_or(
      std::ranges::any_of(reports, is_part) ? PlotStyle::Values::kShares : PlotStyle::Values::kCounts);
  const bool has_chart = !std::ranges::all_of(reports, is_joint) || std::ranges::any_of(reports, has_input);

  Svg svg;
  constexpr std::array kTitles{"States at each distance", "Share of the states at each distance",
                               "Share of the states within each distance"};
  const std::string usual =
      has_chart ? kTitles.at(static_cast<std::size_t>(values)) : "States by both distances";
  svg.advance(12);
  svg.paragraph(20, style.title.empty() ? usual : style.title, 16);
  if (has_chart) draw_chart(svg, reports, values, style.logarithmic);
  for (const Report& report : reports) {
    if (report.joint) draw_heat_map(svg, report, *report.joint, values, style.logarithmic);
  }
  return svg.document();
}

}  // namespace cubetab
