#include "tables/table_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include <fmt/ranges.h>
#include "core/describe/any_face.hpp"
#include "core/describe/neutrality.hpp"
#include "tables/catalogue.hpp"
#include "tables/format/problem_fields.hpp"

namespace cubetab {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDepthSuffix = "-depth";

fs::path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// A folder of the same name does not hide a table.
bool is_file(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(path, unknown) && !fs::is_directory(path, unknown);
}

struct SplitName {
  std::string base;
  TableVariant variant;
};

/// Takes off what a variant adds to a name. `variant` stands for whatever the name does not say.
SplitName split_name(std::string_view name, TableVariant variant = {}) {
  if (const std::size_t at = name.rfind(kDepthSuffix); at != std::string_view::npos) {
    std::size_t depth = 0;
    const char* end = name.data() + name.size();
    const std::from_chars_result number = std::from_chars(name.data() + at + kDepthSuffix.size(), end, depth);
    if (number.ec == std::errc() && number.ptr == end) {
      variant.max_depth = depth;
      name = name.substr(0, at);
    }
  }
  for (const Metric& metric : kMetrics) {
    if (metric.file_suffix.empty() || !name.ends_with(metric.file_suffix)) continue;
    variant.metric = metric;
    name.remove_suffix(metric.file_suffix.size());
  }
  return {.base = std::string(name), .variant = variant};
}

/// Nothing unless a sound table is there.
std::optional<std::string> name_stored_at(const fs::path& path) {
  try {
    return Table(path).problem().name;
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::vector<NamedTable> from_catalogue(const std::string& name, const TableVariant& variant) {
  std::vector<NamedTable> tables;
  for (const std::string& member : tables_named(name))
    tables.push_back({.problem = catalogue_problem(member, variant.metric), .max_depth = variant.max_depth});
  return tables;
}

std::vector<NamedTable> from_file(const Table& table) {
  const Histogram& histogram = table.header().histogram;
  return {{.problem = table.problem(),
           .max_depth = histogram.partial ? std::optional(histogram.depth()) : std::nullopt,
           .stored = table}};
}

}  // namespace

fs::path default_table_folder() {
  if (fs::path folder = from_environment("CUBETAB_DIR"); !folder.empty()) return folder;
  if (const fs::path cache = from_environment("XDG_CACHE_HOME"); cache.is_absolute())
    return cache / "cubetab";
  if (const fs::path home = from_environment("HOME"); !home.empty()) return home / ".cache" / "cubetab";
  return {};
}

bool is_table_path(const std::string& name) {
  return name.ends_with(kTableExtension) || name.find('/') != std::string::npos;
}

NamedTable described_table(const Puzzle& puzzle, Description words, std::optional<std::size_t> max_depth) {
  const auto problem_of_words = [&] {
    Problem problem = describe(puzzle, words);
    if (problem.name.empty()) problem.name = generated_name(problem);
    return problem;
  };
  NamedTable table{.problem = problem_of_words(), .max_depth = max_depth};
  if (!std::exchange(words.any_face, false)) return table;
  words.name.clear();
  table.on_one_face = problem_of_words();
  return table;
}

void prefer_plain_table(NamedTable& table, std::string& neutral) {
  if (!table.on_one_face || !is_best_of_ways(*table.on_one_face)) return;
  // Any other list adds nothing, but it must be one.
  if (!neutral.empty()) static_cast<void>(rotations_generated_by(table.problem.puzzle, neutral));
  table = {.problem = *table.on_one_face, .max_depth = table.max_depth};
  neutral = kAllRotations;
}

NamedChain chain_named(const std::string& name, std::vector<NamedTable> tables) {
  std::string own = tables.size() == 1 ? tables.front().problem.name : name;
  return {.name = std::move(own), .tables = std::move(tables)};
}

NamedChain chained(const std::vector<NamedChain>& chains) {
  NamedChain all;
  for (const NamedChain& chain : chains) {
    all.name.append(all.name.empty() ? "" : ", then ").append(chain.name);
    all.tables.insert(all.tables.end(), chain.tables.begin(), chain.tables.end());
  }
  return all;
}

NamedTable in_other_metric(const NamedTable& table, const Metric& metric) {
  const Problem& own = table.problem;
  const bool is_catalogued =
      !table.stored || (in_catalogue(own.name) && same_table(own, catalogue_problem(own.name, own.metric)));
  return {.problem = is_catalogued ? catalogue_problem(own.name, metric) : recounted(own, metric),
          .max_depth = table.max_depth};
}

std::string generated_name(const Problem& problem) {
  return fmt::format("custom-{:012x}", fingerprint(problem) >> 16U);
}

const std::string& checked_table_name(const std::string& name) {
  if (name.find('/') != std::string::npos) throw InputError(name + " has a slash", Remedy::kNameFolder);
  if (in_catalogue(name)) throw InputError(name + " belongs to a table of the catalogue");
  return name;
}

bool TableFolder::is_file_name(const std::string& name) {
  return !in_catalogue(name) && (is_table_path(name) || is_file(name));
}

const fs::path& TableFolder::folder() const {
  if (!has_folder())
    throw InputError("there is no table folder, as neither CUBETAB_DIR nor HOME is set", Remedy::kNameFolder);
  return folder_;
}

std::optional<Table> TableFolder::stored_as(const std::string& name, const TableVariant& variant) const {
  if (!has_folder() || !is_file(path_of(name, variant))) return std::nullopt;
  return Table(path_of(name, variant));
}

std::string TableFolder::unknown(const std::string& name, const TableVariant& variant) const {
  if (!has_folder()) return "unknown table " + name;
  const SplitName split = split_name(name, variant);
  std::vector<std::string> others;
  for (const fs::path& path : files()) {
    if (split_name(path.stem().string()).base == split.base) others.push_back(path.stem());
  }
  const std::string missing = path_of(split.base, split.variant);
  if (others.empty())
    return fmt::format("unknown table {}: it is not in the catalogue, and there is no {}", name, missing);
  return fmt::format("there is no {}: that table is there only as {}", missing, fmt::join(others, ", "));
}

std::vector<NamedTable> TableFolder::resolve(const std::string& name, const TableVariant& variant) const {
  if (in_catalogue(name)) return from_catalogue(name, variant);
  if (is_file_name(name)) return from_file(Table(name));
  // A table of the user's may have a name that only looks like a variant of another.
  const bool has_own_file = has_folder() && name_stored_at(path_of(name, variant)) == name;
  const SplitName split = has_own_file ? SplitName{name, variant} : split_name(name, variant);
  if (in_catalogue(split.base)) return from_catalogue(split.base, split.variant);
  if (const std::optional<Table> table = stored_as(split.base, split.variant)) return from_file(*table);
  throw InputError(unknown(name, variant), Remedy::kListTables);
}

NamedTable TableFolder::resolve_one(const std::string& name, const TableVariant& variant) const {
  if (std::error_code unknown; is_table_path(name) && !fs::exists(name, unknown))
    throw TableMissing(name + " is missing", {.name = name, .variant = variant, .folder = folder_});
  std::vector<NamedTable> tables = resolve(name, variant);
  if (tables.size() != 1)
    throw InputError(name + " is a set of tables: name one, such as " + tables.front().problem.name);
  return std::move(tables.front());
}

std::vector<std::string> TableFolder::members(const std::string& name) {
  return in_catalogue(name) && !is_file(name) ? tables_named(name) : std::vector{name};
}

Table TableFolder::existing(const std::string& name) const {
  if (is_table_path(name) || is_file(name) || !has_folder()) return Table(name);
  if (const std::optional<Table> table = stored_as(name, {})) return *table;
  const SplitName split = split_name(name);
  if (!in_catalogue(split.base)) throw Error(unknown(name, {}), Remedy::kListTables);
  throw TableMissing(path_of(name, {}).string() + " is missing",
                     {.name = split.base, .variant = split.variant, .folder = folder_});
}

std::vector<fs::path> TableFolder::files() const {
  std::vector<fs::path> paths;
  if (std::error_code ignored; !fs::exists(folder(), ignored)) return paths;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder())) {
    if (entry.path().extension() == kTableExtension) paths.push_back(entry.path());
  }
  std::ranges::sort(paths);
  return paths;
}

fs::path TableFolder::path_of(const std::string& name, const TableVariant& variant) const {
  std::string file = name + std::string(variant.metric.file_suffix);
  if (variant.max_depth) file.append(kDepthSuffix).append(std::to_string(*variant.max_depth));
  return folder() / file.append(kTableExtension);
}

fs::path TableFolder::claim_path(const NamedTable& table) const {
  if (table.stored) return table.stored->file().path();
  const std::string& name = table.problem.name;
  fs::path path = path_of(name, table.variant());
  const std::string base = split_name(path.stem().string()).base;
  if (base == path.stem()) return path;
  const std::optional<std::string> owner = in_catalogue(base) && base != name ? base : name_stored_at(path);
  if (owner && *owner != name)
    throw InputError(path.string() + " is the file of the table " + *owner + ", not of " + name,
                     Remedy::kOtherName);
  return path;
}

bool TableFolder::lacks(const NamedTable& table) const {
  return !table.stored && !is_file(path_of(table.problem.name, table.variant()));
}

Table TableFolder::read(const NamedTable& table) const {
  if (table.stored) return *table.stored;
  const fs::path path = path_of(table.problem.name, table.variant());
  if (!is_file(path)) {
    throw TableMissing(path.string() + " is missing",
                       {.name = table.problem.name, .variant = table.variant(), .folder = folder_});
  }
  Table opened(path);
  if (!same_table(opened.problem(), table.problem)) {
    throw Error(path.string() + ": it holds another table than the " + table.problem.name +
                " that is asked for: generate it again to replace it");
  }
  return opened;
}

}  // namespace cubetab
