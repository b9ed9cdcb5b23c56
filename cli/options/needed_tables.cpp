#include "cli/options/needed_tables.hpp"

#include <algorithm>

#include "solver/scrambler.hpp"
#include "tables/catalogue.hpp"

namespace cubetab::cli {

OptionSpec chained_tables() {
  return {.names = {"-t", "--table"}, .help = "A table, by name or file; several are chained"};
}

std::vector<NamedTable> take_solving_tables(TableOptions& tables, TableOptions::Fit fit) {
  DescriptionOptions& description = tables.description;
  if (!description.has_moves_or_goal() && !description.puzzle.given() && !tables.max_depth.given())
    description.name.refuse("it names a table that is described, and --table chooses one that exists");
  const UsualTables* usual =
      tables.has_own_goal() ? nullptr : usual_tables_of(tables.description.puzzle.take());
  if (usual == nullptr) return tables.take({}, fit);
  if (TableFolder::members(usual->solving).size() > 1 && tables.metric.take() != kMetrics.front()) {
    tables.metric.refuse("the stages of " + usual->solving + " count in the " +
                         std::string(kMetrics.front().title) +
                         " alone; `solve --method optimal` takes any metric");
  }
  return tables.take_named({usual->solving});
}

std::shared_ptr<const StoreSource> take_table_source(TableOptions& options, SearchOptionGroup& search,
                                                     const Invocation& invocation) {
  return std::make_shared<StoreSource>(options.folder.take(), search.take_helper_builds(invocation));
}

std::shared_ptr<const TableSource> take_scrambler_source(const std::vector<NamedTable>& tables,
                                                         TableOptions& options, SearchOptionGroup& search,
                                                         const Invocation& invocation) {
  const auto may_need_more = [](const NamedTable& table) {
    return !table.stored || Scrambler::needs_more_tables(*table.stored);
  };
  if (std::ranges::none_of(tables, may_need_more))
    return std::make_shared<StoreSource>(TableStore(), nullptr);
  return take_table_source(options, search, invocation);
}

NeededTables::NeededTables(std::vector<NamedTable> tables, TableOptions& options, SearchOptionGroup& search,
                           const Invocation& invocation)
    : tables_(std::move(tables)) {
  for (NamedTable& table : tables_) {
    if (table.stored) continue;
    store_ = options.folder.take();
    if (!store_.lacks(table)) {
      table.stored = store_.read(table);
      continue;
    }
    builds_ = search.take_builds(invocation);
    // A chain of partial tables solves too few cubes to be worth its files.
    if (table.max_depth && tables_.size() > 1) lifetime_ = TableFile::Lifetime::kScratch;
  }
}

std::vector<Table> NeededTables::open() const {
  std::vector<Table> opened;
  opened.reserve(tables_.size());
  for (const NamedTable& table : tables_)
    opened.push_back(table.stored ? *table.stored
                                  : store_.open(table, builds_(table.problem.name), lifetime_));
  return opened;
}

}  // namespace cubetab::cli
