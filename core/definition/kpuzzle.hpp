// The KPuzzle JSON of cubing.js and twips: definitions, and patterns as goals.
#pragma once

#include "core/definition/source.hpp"
#include "core/describe/description.hpp"

namespace cubetab::definition {

Puzzle read_kpuzzle(const Source& source);
std::vector<GoalPattern> read_kpuzzle_goals(const Source& source, const Puzzle& puzzle);

}  // namespace cubetab::definition
