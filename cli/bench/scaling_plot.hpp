// States per second over threads, as an SVG picture: a chart for each workload, with a curve for each result.
#pragma once

#include <span>

#include "cli/bench/compare.hpp"

namespace cubetab::bench {

std::string scaling_svg(std::span<const SavedResult> results);

}  // namespace cubetab::bench
