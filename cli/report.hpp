// Histograms and layouts, as text and as JSON.
#pragma once

#include "cli/json.hpp"
#include "core/layout.hpp"
#include "core/problem.hpp"

namespace cubetab::cli {

/// The name, metric, moves and goal, in a few lines.
std::string problem_text(const Problem& problem);
JsonObject problem_json(const Problem& problem);

std::string histogram_text(const Problem& problem, const Histogram& histogram);
JsonObject histogram_json(const Problem& problem, const Histogram& histogram);

std::string layout_text(const Layout& layout, std::uint64_t stored_pages);
JsonObject layout_json(const Layout& layout, std::uint64_t stored_pages);

}  // namespace cubetab::cli
