#include "cli/options/table_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <iterator>
#include "core/builtin/registry.hpp"
#include "core/describe/layer_moves.hpp"
#include "solver/chain.hpp"
#include "tables/catalogue.hpp"

namespace cubetab::cli {
namespace {

OptionSpec suggesting_tables(OptionSpec spec) {
  spec.argument = kTableArgument;
  spec.suggestions = catalogue_names();
  return spec;
}

void check_puzzle(const Problem& problem, const Puzzle& puzzle, TableOptions::Fit fit) {
  if (same_puzzle(puzzle, problem.puzzle) || same_builtin(puzzle, problem.puzzle)) return;
  if (fit == TableOptions::Fit::kPartOfPuzzle && is_part_of(puzzle, problem)) return;
  const std::string owner = problem.puzzle.name == puzzle.name
                                ? "another definition of " + puzzle.name
                                : problem.puzzle.name + ", not of " + puzzle.name;
  throw InputError("--puzzle cannot be used here: " + problem.name + " is a table of " + owner);
}

}  // namespace

Named<Metric> metric_choices() {
  Named<Metric> choices;
  for (const Metric& metric : named_metrics()) choices.emplace_back(metric.name, metric);
  return choices;
}

std::vector<std::string> catalogue_names() {
  std::vector<std::string> names;
  for (const CatalogueEntry& entry : catalogue()) names.push_back(entry.description.name);
  for (const TableSet& set : table_sets()) names.push_back(set.name);
  return names;
}

void refuse_overwriting(const Option& option, const std::string& path,
                        const std::vector<NamedTable>& tables) {
  for (const NamedTable& table : tables) {
    if (std::error_code unknown; table.stored && equivalent(table.stored->file().path(), path, unknown))
      option.refuse(path + " is the table itself");
  }
}

FolderOption::FolderOption(OptionList& list)
    : dir_(list,
           {.names = {"--dir"},
            .help = "The table folder (default: $CUBETAB_DIR, then the XDG cache)",
            .argument = kFolderArgument,
            .if_unread = noted("nothing is read or written in the table folder")},
           any_text) {}

TableStore FolderOption::take_for(const std::vector<std::string>& names) {
  return std::ranges::all_of(names, TableStore::is_file_name) ? TableStore() : take();
}

TableStore FolderOption::take() {
  const std::optional<std::string> dir = dir_.take();
  return TableStore(dir ? std::filesystem::path(*dir) : default_table_folder());
}

StoredTableOptions::StoredTableOptions(OptionList& list)
    : names_(list,
             suggesting_tables({.names = {"file"}, .help = "Tables, by file or name", .required = true}),
             Option::Arity::kAnyWords),
      folder_(list) {}

StoredTableOptions::Stored StoredTableOptions::take() {
  std::vector<std::string> names;
  for (const std::string& name : names_.take())
    std::ranges::move(TableStore::members(name), std::back_inserter(names));
  return {.store = folder_.take_for(names), .names = names};
}

TableOptions::TableOptions(OptionList& list, OptionSpec names, Option::Arity arity)
    : description(list),
      metric(list, {.names = {"--metric"}, .help = "Which turns count as one move"}, metric_choices()),
      max_depth(list,
                {.names = {"--max-depth"},
                 .help = "Stop after this level; the table is then partial",
                 .if_unread = refused("it limits a table, and none is used")},
                a_whole_number(0, SIZE_MAX / 2)),
      folder(list),
      names_(list, suggesting_tables(std::move(names)), arity) {}

void TableOptions::refuse_files(const std::string& reason) {
  for (const std::string& name : names_.take()) {
    if (TableStore::is_file_name(name)) throw InputError(fmt::format("{} names a file: {}", name, reason));
  }
}

std::vector<NamedTable> TableOptions::take(const std::vector<std::string>& fallback, Fit fit) {
  if (const std::vector<std::string> names = names_.take(); !names.empty()) {
    if (description.describes_table())
      throw InputError("give the name of a table (" + names.front() + ") or a description, not both");
    return take_named(names, fit);
  }
  if (description.describes_table() || description.puzzle.given()) return {describe_table(metric.take())};
  if (fallback.empty()) throw InputError("name a table of `cubetab list`, or describe one (see --help)");
  return take_named(fallback, fit);
}

std::vector<NamedChain> TableOptions::take_chains() {
  if (!names_given() || description.describes_table()) return {chain_named({}, take())};
  std::vector<NamedChain> chains;
  for (const std::string& name : names_.take()) chains.push_back(chain_named(name, take_named({name})));
  return chains;
}

NamedTable TableOptions::take_in(const Metric& other, const NamedTable& table) {
  if (!names_given()) return describe_table(other);
  return in_other_metric(table, other);
}

std::vector<NamedTable> TableOptions::take_named(const std::vector<std::string>& names, Fit fit) {
  std::vector<NamedTable> tables;
  for (const std::string& name : names) {
    // A table of the catalogue is known without the folder.
    const TableStore store = in_catalogue(name) ? TableStore() : folder.take_for({name});
    for (NamedTable& table : store.resolve(name, {.metric = metric.take(), .max_depth = max_depth.take()})) {
      if (description.puzzle.given()) check_puzzle(table.problem, description.puzzle.take(), fit);
      check_variant(table, name);
      tables.push_back(std::move(table));
    }
  }
  return tables;
}

NamedTable TableOptions::describe_table(const Metric& in_metric) {
  const Description words = description.take(in_metric);
  const Puzzle& puzzle = description.puzzle.take();
  NamedTable table = described_table(puzzle, words, max_depth.take());
  if (metric.given() && words.metric != in_metric) {
    try {
      static_cast<void>(describe(puzzle, {.name = {}, .metric = in_metric, .moves = words.moves}));
    } catch (const InputError& error) {
      metric.refuse(error.what());
    }
    metric.ignore("with --exact-moves, each move that is listed counts as one");
  }
  if (!words.moves.empty() && has_middle_slice(table.problem.puzzle, table.problem.moves)) {
    metric.remark(
        fmt::format("a slice and the two faces beside it rotate the whole puzzle, and a rotated puzzle is "
                    "unsolved here; for one that is solved however it is held, give --metric {}",
                    kSliceTurns.name));
  }
  return table;
}

void TableOptions::check_variant(const NamedTable& table, const std::string& name) {
  const Metric& own = table.problem.metric;
  if (own != metric.take()) {
    const std::string reason = fmt::format("{} counts otherwise ({})", name, own.title);
    // That a move counts as one is true of any table.
    if (own == kMovesAsGiven && metric.take() == kMetrics.front()) {
      metric.ignore(reason);
    } else {
      metric.refuse(reason);
    }
  }
  if (const std::optional<std::size_t> depth = max_depth.take(); depth && !table.ends_at(*depth)) {
    max_depth.refuse(table.max_depth ? fmt::format("{} stops at depth {}", name, *table.max_depth)
                                     : name + " is whole, and goes deeper");
  }
}

}  // namespace cubetab::cli
