// The tables that a solver reads: those on disk, opened, and the means to make the rest.
#pragma once

#include "cli/options/search_options.hpp"
#include "cli/options/table_options.hpp"

namespace cubetab::cli {

/// The option --table.
OptionSpec chained_tables();

/// Those that are named or described, or else the usual ones of the puzzle.
std::vector<NamedTable> take_solving_tables(TableOptions& tables, TableOptions::Fit fit);

/// Makes the tables that a scrambler or a search asks for.
std::shared_ptr<const StoreSource> take_table_source(TableOptions& options, SearchOptionGroup& search,
                                                     const Invocation& invocation);

/// For making scrambles from each of `tables`. Takes the options of the search only if that may need more
/// tables.
std::shared_ptr<const TableSource> take_scrambler_source(const std::vector<NamedTable>& tables,
                                                         TableOptions& options, SearchOptionGroup& search,
                                                         const Invocation& invocation);

class NeededTables {
 public:
  /// Takes the options of the search only if one of `tables` is missing.
  NeededTables(std::vector<NamedTable> tables, TableOptions& options, SearchOptionGroup& search,
               const Invocation& invocation);

  [[nodiscard]] const std::vector<NamedTable>& named() const { return tables_; }
  /// Makes those that are missing. Throws TableMissing for a large one.
  [[nodiscard]] std::vector<Table> open() const;

 private:
  std::vector<NamedTable> tables_;
  TableStore store_;
  SearchOptionGroup::Builds builds_;
  TableFile::Lifetime lifetime_ = TableFile::Lifetime::kKept;
};

}  // namespace cubetab::cli
