// The table folder: what a name stands for, and where a table lies. Every command and interface resolves
// names here.
//
// A name is first a table or set of the catalogue, then the path of a file, and then a table in the folder.
// It may end as a file's name does, so cross-qtm-depth3 is cross in that metric and to that depth.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/describe/description.hpp"
#include "core/error.hpp"
#include "tables/probe/table.hpp"

namespace cubetab {

constexpr std::string_view kTableExtension = ".ctab";

/// With its name, this picks a table's file.
struct TableVariant {
  Metric metric = kHalfTurns;
  std::optional<std::size_t> max_depth{};
};

struct NamedTable {
  Problem problem;
  /// Its last level, if it is cut short.
  std::optional<std::size_t> max_depth{};
  /// Nothing for a table of the catalogue or of a description, which may not have been made yet.
  std::optional<Table> stored{};
  /// If it is described as on any face: the same without that, which may have a far smaller table.
  std::optional<Problem> on_one_face{};

  [[nodiscard]] TableVariant variant() const { return {.metric = problem.metric, .max_depth = max_depth}; }
  /// Whether a search that stops at this depth gives it.
  [[nodiscard]] bool ends_at(std::size_t depth) const {
    return max_depth ? *max_depth == depth : stored && stored->header().histogram.depth() <= depth;
  }
};

/// Without a name of its own, it gets a generated one. Throws InputError.
NamedTable described_table(const Puzzle& puzzle, Description words, std::optional<std::size_t> max_depth);

/// For what only looks states up. Replaces a table on any face by the plain one, and `neutral` by all
/// rotations, where that gives the same distances.
void prefer_plain_table(NamedTable& table, std::string& neutral);

/// What one name stands for, or several that are solved in turn.
struct NamedChain {
  std::string name;
  std::vector<NamedTable> tables;
};

/// `name` is that of a set. A single table goes by its own.
NamedChain chain_named(const std::string& name, std::vector<NamedTable> tables);
/// All of `chains`, one after another.
NamedChain chained(const std::vector<NamedChain>& chains);

/// A table that was named, with the same goal and moves in another metric. Throws InputError.
NamedTable in_other_metric(const NamedTable& table, const Metric& metric);

/// A table is not on disk, and will not be made without being asked for.
class TableMissing : public Error {
 public:
  struct Wanted {
    std::string name;
    TableVariant variant;
    std::filesystem::path folder;
  };

  TableMissing(const std::string& cause, Wanted wanted) : Error(cause), wanted_(std::move(wanted)) {}
  [[nodiscard]] const Wanted& wanted() const { return wanted_; }

 private:
  Wanted wanted_;
};

/// $CUBETAB_DIR, or else cubetab in the XDG cache; empty if the environment names neither.
std::filesystem::path default_table_folder();

/// Whether `name` can only be a path, and no name of a table.
bool is_table_path(const std::string& name);

/// For a table that the user has not named. The same definition gets the same name, and so finds its file.
std::string generated_name(const Problem& problem);

/// Returns `name`. Throws InputError unless a described table may have it.
const std::string& checked_table_name(const std::string& name);

class TableFolder {
 public:
  /// With no folder, or an empty name for it, whatever needs one throws InputError.
  TableFolder() = default;
  explicit TableFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] bool has_folder() const { return !folder_.empty(); }
  /// Whether `name` stands for the same whatever the folder.
  [[nodiscard]] static bool is_file_name(const std::string& name);

  /// One table, or all of a set. What the name says of the variant comes before `variant`, and a file is what
  /// it is. Throws InputError for an unknown name.
  [[nodiscard]] std::vector<NamedTable> resolve(const std::string& name, const TableVariant& variant) const;
  /// The same, but a set is refused.
  [[nodiscard]] NamedTable resolve_one(const std::string& name, const TableVariant& variant) const;
  /// The names in a set of the catalogue, or else just `name`.
  [[nodiscard]] static std::vector<std::string> members(const std::string& name);
  /// The table on disk, of which none is ever made. Here a file comes before a table of the catalogue.
  [[nodiscard]] Table existing(const std::string& name) const;
  /// The table files in the folder, sorted.
  [[nodiscard]] std::vector<std::filesystem::path> files() const;

  [[nodiscard]] std::filesystem::path path_of(const std::string& name, const TableVariant& variant) const;
  /// The same, for writing. A name such as pocket-qtm would share its file with another table, so this throws
  /// InputError if that table is in the catalogue or on disk.
  [[nodiscard]] std::filesystem::path claim_path(const NamedTable& table) const;
  [[nodiscard]] bool lacks(const NamedTable& table) const;
  /// Throws TableMissing, or Error if its file holds another table.
  [[nodiscard]] Table read(const NamedTable& table) const;

 protected:
  [[nodiscard]] const std::filesystem::path& folder() const;

 private:
  [[nodiscard]] std::optional<Table> stored_as(const std::string& name, const TableVariant& variant) const;
  /// Says where the table was looked for, and which variants of it are there.
  [[nodiscard]] std::string unknown(const std::string& name, const TableVariant& variant) const;

  std::filesystem::path folder_;
};

}  // namespace cubetab
