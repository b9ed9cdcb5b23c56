// A joint table as a grid of cells, each the darker the more states it has.
#pragma once

#include "tables/report/plot.hpp"
#include "tables/report/svg.hpp"

namespace cubetab {

/// The cumulative value of a cell is the share of the states that are within both its distances.
void draw_heat_map(Svg& svg, const Report& report, const Report::Joint& joint, PlotStyle::Values values,
                   bool logarithmic);

}  // namespace cubetab
