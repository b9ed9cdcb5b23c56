// The named tables. Each is a description like any that a user can give.
#pragma once

#include "core/describe/description.hpp"

namespace cubetab {

struct CatalogueEntry {
  std::string puzzle;
  std::string summary;
  Description description;
};

const std::vector<CatalogueEntry>& catalogue();

/// Null if there is no such table.
const CatalogueEntry* find_entry(std::string_view name);

/// Whether `name` is that of a table or of a set of tables.
bool in_catalogue(std::string_view name);

/// The tables that a name stands for: one, or all of a set such as "thistlethwaite". Throws InputError.
std::vector<std::string> tables_named(const std::string& name);

/// Throws InputError if there is no such table, or if it has no such metric.
Problem catalogue_problem(const std::string& name, const std::string& metric);

}  // namespace cubetab
