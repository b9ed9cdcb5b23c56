// The named tables and sets of tables, and which of them solve a built-in puzzle. All are data in
// catalogue.cpp, and each table is a description like any that a user can give.
#pragma once

#include "core/describe/description.hpp"
#include "core/puzzle/competition_rules.hpp"

namespace cubetab {

struct CatalogueEntry {
  std::string puzzle;
  std::string summary;
  Description description;
};

/// Tables that are made together, and solved through in turn.
struct TableSet {
  std::string name;
  std::vector<std::string> tables;
};

/// Names of tables or sets for a built-in puzzle; empty where it has none.
struct UsualTables {
  std::string puzzle;
  /// Solves it, however it is held.
  std::string solving;
  /// Prunes an optimal search, where `solving` is not optimal itself.
  std::string pruning{};
  /// Solves it with each colour to its own face, where no centres say which that is.
  std::string fixed_frame{};
  CompetitionRules competition{};
};

const std::vector<CatalogueEntry>& catalogue();
const std::vector<TableSet>& table_sets();
/// What is made when nothing is named.
const std::vector<std::string>& starter_tables();
/// Null for a puzzle that has none, such as any that a file defines.
const UsualTables* usual_tables_of(const Puzzle& puzzle);
/// Throws InputError for a puzzle that has none.
CompetitionRules competition_rules_of(const Puzzle& puzzle);

/// Whether `name` is that of a table or of a set of tables.
bool in_catalogue(std::string_view name);

/// The tables that a name stands for: one, or all of a set. Throws InputError.
std::vector<std::string> tables_named(const std::string& name);

/// Throws InputError if there is no such table, or if it has no such metric.
Problem catalogue_problem(const std::string& name, const Metric& metric = kHalfTurns);

}  // namespace cubetab
