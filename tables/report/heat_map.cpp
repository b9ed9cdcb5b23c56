#include "tables/report/heat_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/units.hpp"
#include "tables/report/report_text.hpp"

namespace cubetab {
namespace {

constexpr double kGridLeft = 70;
constexpr double kGridWidth = Svg::kWidth - Svg::kMargin - kGridLeft;
constexpr double kMaxGridHeight = 520;
// A cell of this size has room for its value.
constexpr double kLabelledWidth = 32;
constexpr double kLabelledHeight = 14;

using Grid = std::vector<std::vector<double>>;

Grid grid_of(const std::vector<Counts>& counts, std::uint64_t total, PlotStyle::Values values) {
  const double scale = values == PlotStyle::Values::kCounts ? 1 : static_cast<double>(total);
  Grid grid;
  Counts within(counts.front().size());
  for (const Counts& row : counts) {
    std::vector<double>& cells = grid.emplace_back();
    std::uint64_t so_far = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
      within[column] += so_far += row[column];
      cells.push_back(
          static_cast<double>(values == PlotStyle::Values::kCumulative ? within[column] : row[column]) /
          scale);
    }
  }
  return grid;
}

/// In at most five characters, such as 1.4M or 0.03%.
std::string brief(double value, PlotStyle::Values values) {
  if (values != PlotStyle::Values::kCounts) {
    if (value < 5e-5) return "<.01%";
    return fmt::format("{:.{}f}%", 100 * value, value < 0.00995 ? 2 : (value < 0.0995 ? 1 : 0));
  }
  if (value < 1e4) return fmt::format("{:.0f}", value);
  std::string_view prefixes = "kMGTPE";
  for (value /= 1000; value >= 999.5; value /= 1000) prefixes.remove_prefix(1);
  return fmt::format("{:.{}f}{}", value, value < 9.95 ? 1 : 0, prefixes.front());
}

/// From a pale blue at 0, which still stands out from an empty cell, to a dark one at 1.
std::string shade(double depth) {
  const auto channel = [&](double pale, double dark) { return std::lround(pale + (dark - pale) * depth); };
  return fmt::format("#{:02x}{:02x}{:02x}", channel(222, 8), channel(235, 48), channel(247, 107));
}

void draw_scale(Svg& svg, const std::string& least, const std::string& most, bool logarithmic) {
  constexpr int kSteps = 40;
  constexpr double kStepWidth = 5;
  constexpr double kLeft = kGridLeft + 50;
  const double y = svg.bottom();
  for (int step = 0; step < kSteps; ++step) {
    svg.add(fmt::format(R"(<rect x="{}" y="{:.1f}" width="{}" height="12" fill="{}"/>)",
                        kLeft + step * kStepWidth, y, kStepWidth, shade(step / (kSteps - 1.0))));
  }
  svg.label(kLeft - 6, y + 10, "end", least);
  svg.label(kLeft + kSteps * kStepWidth + 6, y + 10, "start",
            fmt::format("{}{}; an empty cell has none", most, logarithmic ? " (logarithmic)" : ""));
  svg.advance(24);
}

}  // namespace

void draw_heat_map(Svg& svg, const Report& report, const Report::Joint& joint, PlotStyle::Values values,
                   bool logarithmic) {
  const Grid grid = grid_of(joint.counts, report.total(), values);
  double least = HUGE_VAL;
  double most = 0;
  for (const std::vector<double>& row : grid) {
    for (const double value : row) {
      most = std::max(most, value);
      if (value > 0) least = std::min(least, value);
    }
  }
  const auto depth_of = [&](double value) {
    if (most == least) return 1.0;
    return logarithmic ? std::log(value / least) / std::log(most / least) : (value - least) / (most - least);
  };

  svg.advance(8);
  svg.paragraph(Svg::kMargin, fmt::format("{} against {}: {} states", title_of(report), joint.against,
                                          with_commas(report.total())));
  const auto rows = static_cast<double>(grid.size());
  const auto columns = static_cast<double>(grid.front().size());
  const double width = std::min(64.0, kGridWidth / columns);
  const double height = std::min(26.0, kMaxGridHeight / rows);
  const double bottom = svg.bottom() + 8 + rows * height;
  const auto x_of = [&](std::size_t column) { return kGridLeft + static_cast<double>(column) * width; };
  const auto y_of = [&](std::size_t row) { return bottom - static_cast<double>(row + 1) * height; };
  for (std::size_t row = 0; row < grid.size(); ++row) {
    for (std::size_t column = 0; column < grid[row].size(); ++column) {
      const double value = grid[row][column];
      if (value == 0) continue;
      svg.add(fmt::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" fill="{}"/>)",
                          x_of(column), y_of(row), width, height, shade(depth_of(value))));
      if (width < kLabelledWidth || height < kLabelledHeight) continue;
      svg.label(x_of(column) + width / 2, y_of(row) + height / 2 + 3.5, "middle", brief(value, values),
                depth_of(value) > 0.5 ? R"( font-size="10" fill="white")" : R"( font-size="10")");
    }
  }

  const auto every = [](double count) {
    return static_cast<std::size_t>(std::max(1.0, round_step(count, 22)));
  };
  for (std::size_t row = 0; row < grid.size(); row += every(rows))
    svg.label(kGridLeft - 8, y_of(row) + height / 2 + 4, "end", std::to_string(row));
  for (std::size_t column = 0; column < grid.front().size(); column += every(columns))
    svg.label(x_of(column) + width / 2, bottom + 16, "middle", std::to_string(column));
  svg.add(fmt::format(R"(<rect x="{}" y="{:.1f}" width="{:.1f}" height="{:.1f}" stroke="#444" fill="none"/>)",
                      kGridLeft, bottom - rows * height, columns * width, rows * height));
  svg.upright_label(Svg::kMargin + 10, bottom - rows * height / 2,
                    "distance in " + joint.rows_label(report.heading));
  svg.advance(bottom - svg.bottom() + 24);
  svg.paragraph(kGridLeft, "distance in " + joint.against);
  svg.advance(8);
  draw_scale(svg, brief(least, values), brief(most, values), logarithmic);
}

}  // namespace cubetab
