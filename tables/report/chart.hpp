// Histograms on one pair of axes, with a legend: bars for one table, and lines for several. The user's own
// cubes are a line over them, and a sample has error bars.
#pragma once

#include "tables/report/plot.hpp"
#include "tables/report/svg.hpp"

namespace cubetab {

void draw_chart(Svg& svg, std::span<const Report> reports, PlotStyle::Values values, bool logarithmic);

}  // namespace cubetab
