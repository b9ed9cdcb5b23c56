#include "tables/catalogue.hpp"

#include <algorithm>

#include "core/builtin/registry.hpp"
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
      {"3x3x3", "the four D edges", {.name = "cross", .pieces = {"DF DR DB DL"}}},
      {"3x3x3", "six edges", {.name = "edges-6", .pieces = {"UR UF UL UB DR DF"}}},
      {"3x3x3", "seven edges", {.name = "edges-7", .pieces = {"UR UF UL UB FR FL BR"}}},
      {"3x3x3", "all edges home, however flipped", {.name = "edge-permutation", .home = {"edges"}}},
      {"3x3x3", "a 2x2x3 block", {.name = "block-223", .pieces = {"DLB DFL BL FL DL DB DF"}}},
      {"3x3x3", "the group of U and R", {.name = "two-gen", .moves = "U,R"}},
      {"3x3x3", "phase 1 of Kociemba's method", {.name = "kociemba-1", .goal_group = "U,D,L2,R2,F2,B2"}},
      {"3x3x3", "phase 2 of Kociemba's method", {.name = "kociemba-2", .moves = "U,D,L2,R2,F2,B2"}},
      {"3x3x3",
       "kociemba-1 with the slice in order, for optimal solving",
       {.name = "optimal", .pieces = {"FR FL BR BL"}, .orient = {"edges", "corners"}}},
      {"3x3x3",
       "the corners and edges of the D layer",
       {.name = "first-layer", .pieces = {"DF DR DB DL DFR DFL DBR DBL"}}},
      {"3x3x3", "all twelve edges", {.name = "edges", .pieces = {"edges"}}},
      {"3x3x3", "all pieces home, however turned", {.name = "permutations", .home = {"corners", "edges"}}},
      {"pyraminx", "without its tips", {.name = "pyraminx"}},
      {"skewb", "the whole puzzle", {.name = "skewb"}},
      {"4x4x4",
       "all centres onto their axes",
       {.name = "centres-444", .pieces = {"centers"}, .alike = "UD,RL,FB"}},
      {"fto",
       "corners and edges, with one corner held",
       {.name = "fto-fixed-corner", .moves = "U,Uw,L,Lw,F,Fw,R,Rw", .pieces = {"corners edges"}}},
  };
  return entries;
}

const std::vector<TableSet>& table_sets() {
  static const std::vector<TableSet> sets{
      {.name = "thistlethwaite",
       .tables = {"thistlethwaite-1", "thistlethwaite-2", "thistlethwaite-3", "thistlethwaite-4"}},
  };
  return sets;
}

const std::vector<std::string>& starter_tables() {
  static const std::vector<std::string> names{"pocket", "thistlethwaite"};
  return names;
}

const UsualTables* usual_tables_of(const Puzzle& puzzle) {
  static const std::vector<UsualTables> all{
      {.puzzle = "3x3x3",
       .solving = "thistlethwaite",
       .pruning = "optimal",
       .competition = {.least_distance = 2}},
      {.puzzle = "2x2x2",
       .solving = "pocket",
       .fixed_frame = "corners",
       .competition = {.least_distance = 4, .length = 11}},
      {.puzzle = "pyraminx",
       .solving = "pyraminx",
       .competition = {.least_distance = 6, .length = 11, .tips = {"u", "l", "r", "b"}}},
      {.puzzle = "skewb", .solving = "skewb", .competition = {.least_distance = 7, .length = 11}},
  };
  const auto found = std::ranges::find(all, puzzle.name, &UsualTables::puzzle);
  if (found == all.end() || !is_builtin(puzzle)) return nullptr;
  // They leave out what the puzzle usually does.
  const std::optional<Puzzle> whole = whole_builtin(puzzle);
  return whole && whole->sets == puzzle.sets ? nullptr : &*found;
}

CompetitionRules competition_rules_of(const Puzzle& puzzle) {
  if (const UsualTables* usual = usual_tables_of(puzzle)) return usual->competition;
  throw InputError("no rules of a competition are known for this " + puzzle.name);
}

namespace {

const CatalogueEntry* find_entry(std::string_view name) {
  const auto found = std::ranges::find_if(
      catalogue(), [&](const CatalogueEntry& entry) { return entry.description.name == name; });
  return found == catalogue().end() ? nullptr : &*found;
}

const TableSet* find_set(std::string_view name) {
  const auto found = std::ranges::find(table_sets(), name, &TableSet::name);
  return found == table_sets().end() ? nullptr : &*found;
}

}  // namespace

bool in_catalogue(std::string_view name) {
  return find_set(name) != nullptr || find_entry(name) != nullptr;
}

std::vector<std::string> tables_named(const std::string& name) {
  if (const TableSet* set = find_set(name)) return set->tables;
  if (find_entry(name) == nullptr) throw InputError("unknown table " + name, Remedy::kListTables);
  return {name};
}

Problem catalogue_problem(const std::string& name, const Metric& metric) {
  const CatalogueEntry* found = find_entry(name);
  if (found == nullptr) throw InputError("unknown table " + name, Remedy::kListTables);
  const CatalogueEntry& entry = *found;
  Description description = entry.description;
  description.metric = metric;
  try {
    return describe(builtin_puzzle(entry.puzzle).value(), description);
  } catch (const InputError& error) {
    throw InputError(name + ": " + error.what());
  }
}

}  // namespace cubetab
