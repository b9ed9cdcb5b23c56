// Finds the tables that a solver needs, and generates the small ones that are missing.
#pragma once

#include "cli/arguments.hpp"
#include "tables/table.hpp"

namespace cubetab::cli {

/// A file, a table in the folder, or a table or set of the catalogue.
std::vector<Table> open_named(const Arguments& arguments, const std::string& name);

/// The tables of --table in their order, or the described table, or those of the puzzle's method.
std::vector<Table> open_tables(const Arguments& arguments);

}  // namespace cubetab::cli
