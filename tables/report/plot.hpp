// Reports as an SVG picture: a chart of their histograms, or a heat map of each joint table.
#pragma once

#include <array>
#include <span>

#include "tables/report/report.hpp"

namespace cubetab {

struct PlotStyle {
  /// What the height of a chart, or the colour of a cell, stands for.
  enum class Values : std::uint8_t { kCounts, kShares, kCumulative };

  /// By default shares where a sample or the user's own cubes are drawn, and otherwise counts.
  std::optional<Values> values{};
  bool logarithmic = false;
  /// By default it says what the values are.
  std::string title{};
};

inline constexpr std::array<std::pair<std::string_view, PlotStyle::Values>, 3> kPlotValueNames{
    {{"counts", PlotStyle::Values::kCounts},
     {"shares", PlotStyle::Values::kShares},
     {"cumulative", PlotStyle::Values::kCumulative}}};

/// Throws InputError if the name of the file promises another kind of picture.
void require_svg_name(const std::string& path);

std::string plot_svg(std::span<const Report> reports, const PlotStyle& style);

}  // namespace cubetab
