// Which tables a command is about: by name, by file or by description. A table on disk is what it is, so an
// option that says otherwise of it is refused here, for every command.
#pragma once

#include "cli/options/description_options.hpp"
#include "gen/build/table_store.hpp"

namespace cubetab::cli {

Named<Metric> metric_choices();
/// The tables and sets of the catalogue.
std::vector<std::string> catalogue_names();

/// Throws InputError if `option` would write `path` over the file of one of the tables.
void refuse_overwriting(const Option& option, const std::string& path, const std::vector<NamedTable>& tables);

class FolderOption {
 public:
  explicit FolderOption(OptionList& list);

  /// For looking up `names`. That counts as obeying the option unless they are all files.
  TableStore take_for(const std::vector<std::string>& names);
  /// For tables or checkpoints that are to be made there.
  TableStore take();

 private:
  Value<std::string> dir_;
};

/// For the commands that look at tables on disk, and never make one.
class StoredTableOptions {
 public:
  struct Stored {
    TableStore store;
    /// One for each table, with sets spelled out.
    std::vector<std::string> names;
  };

  explicit StoredTableOptions(OptionList& list);
  Stored take();

 private:
  Words names_;
  FolderOption folder_;
};

class TableOptions {
 public:
  /// What --puzzle may be, beside tables that are named.
  enum class Fit : std::uint8_t {
    kSamePuzzle,
    /// Also a puzzle that is all that they look at: the 2x2x2, for the corners of a 3x3x3.
    kPartOfPuzzle,
  };

  /// `names` is how this command spells the names of tables.
  TableOptions(OptionList& list, OptionSpec names, Option::Arity arity);

  [[nodiscard]] bool names_given() const { return names_.given(); }
  /// Whether the user has chosen a goal or moves, and not just a puzzle.
  [[nodiscard]] bool has_own_goal() const { return names_given() || description.describes_table(); }

  /// Throws InputError if one of the names is a path.
  void refuse_files(const std::string& reason);

  /// The tables that are named; or else the one that is described, if only by its puzzle; or else `fallback`.
  std::vector<NamedTable> take(const std::vector<std::string>& fallback = {}, Fit fit = Fit::kSamePuzzle);
  /// The same, as a chain for each name.
  std::vector<NamedChain> take_chains();
  /// One of those in another metric.
  NamedTable take_in(const Metric& other, const NamedTable& table);
  /// The tables that another option names, or that a method needs.
  std::vector<NamedTable> take_named(const std::vector<std::string>& names, Fit fit = Fit::kSamePuzzle);

  DescriptionOptions description;
  Choice<Metric> metric;
  Value<std::size_t> max_depth;
  FolderOption folder;

 private:
  NamedTable describe_table(const Metric& in_metric);
  /// Refuses the options that contradict the table which `name` stands for.
  void check_variant(const NamedTable& table, const std::string& name);

  Words names_;
};

}  // namespace cubetab::cli
