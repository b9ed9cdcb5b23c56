#include "tables/catalogue.hpp"

#include <algorithm>

#include "core/builtin.hpp"
#include "core/error.hpp"

namespace cubetab {

const std::vector<CatalogueEntry>& catalogue() {
  static const std::vector<CatalogueEntry> entries{
      {"2x2x2", "the pocket cube", {.name = "pocket"}},
      {"3x3x3", "orient the edges", {.name = "thistlethwaite-1", .goal_group = "U,D,L,R,F2,B2"}},
      {"3x3x3",
       "orient the corners, gather the slice",
       {.name = "thistlethwaite-2", .moves = "U,D,L,R,F2,B2", .goal_group = "U,D,L2,R2,F2,B2"}},
      {"3x3x3",
       "into the half-turn group",
       {.name = "thistlethwaite-3", .moves = "U,D,L2,R2,F2,B2", .goal_group = "U2,D2,L2,R2,F2,B2"}},
      {"3x3x3", "solve with half turns", {.name = "thistlethwaite-4", .moves = "U2,D2,L2,R2,F2,B2"}},
      {"3x3x3", "the eight corners", {.name = "corners", .pieces = {"corners"}}},
      {"3x3x3", "the U face in one colour", {.name = "one-face", .faces = {"U"}}},
  };
  return entries;
}

const CatalogueEntry* find_entry(std::string_view name) {
  const auto found = std::ranges::find_if(
      catalogue(), [&](const CatalogueEntry& entry) { return entry.description.name == name; });
  return found == catalogue().end() ? nullptr : &*found;
}

std::vector<std::string> tables_named(const std::string& name) {
  if (name == "thistlethwaite") return {name + "-1", name + "-2", name + "-3", name + "-4"};
  if (find_entry(name) == nullptr)
    throw InputError("unknown table " + name + ": `cubetab list` shows the catalogue");
  return {name};
}

Problem catalogue_problem(const std::string& name, const std::string& metric) {
  if (const std::size_t count = tables_named(name).size(); count != 1) {
    throw InputError(name + " is a set of " + std::to_string(count) + " tables: name one, such as " +
                     tables_named(name).front());
  }
  const CatalogueEntry& entry = *find_entry(name);
  Description description = entry.description;
  description.metric = metric;
  try {
    return describe(builtin_puzzle(entry.puzzle).value(), description);
  } catch (const InputError& error) {
    throw InputError(name + ": " + error.what());
  }
}

}  // namespace cubetab
