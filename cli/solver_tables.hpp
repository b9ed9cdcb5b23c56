// Finds the tables that a solver needs, and generates the small ones that are missing.
#pragma once

#include "cli/arguments.hpp"
#include "tables/table.hpp"

namespace cubetab::cli {

/// The tables of --table in their order, or the described table, or those of the puzzle's method.
std::vector<Table> open_tables(const Arguments& arguments);

}  // namespace cubetab::cli
