// Finds the tables that a solver needs, and generates the small ones that are missing.
#pragma once

#include "cli/arguments.hpp"
#include "tables/table.hpp"

namespace cubetab::cli {

/// Whether a name of the command line is a path, and no name of a table.
bool names_file(const std::string& name);

/// Generates an exact table in the system's temporary folder. Its file is gone by the time that it is
/// returned.
Table temporary_table(const Arguments& arguments, const Problem& problem);

/// A file, a table in the folder, or a table or set of the catalogue.
std::vector<Table> open_named(const Arguments& arguments, const std::string& name);

/// The tables of --table in their order, or the described table, or those of the puzzle's method.
std::vector<Table> open_tables(const Arguments& arguments);

}  // namespace cubetab::cli
