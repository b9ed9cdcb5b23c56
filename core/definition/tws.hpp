// The text format of twsearch (.tws) and of its ancestor ksolve (.def): definitions, and blocks as goals.
#pragma once

#include "core/definition/source.hpp"
#include "core/describe/description.hpp"

namespace cubetab::definition {

Puzzle read_tws(const Source& source);
std::vector<GoalPattern> read_tws_goals(const Source& source, const Puzzle& puzzle);

}  // namespace cubetab::definition
