#include "cli/bench/workloads.hpp"

#include <algorithm>
#include <array>

#include "core/builtin/cube.hpp"
#include "core/error.hpp"
#include "tables/catalogue.hpp"

namespace cubetab::bench {
namespace {

/// Some pieces of the 3x3x3, by its 18 face turns and without symmetry. So a state costs about the same on
/// every rung.
struct Rung {
  const char* solved;
  /// In place, however twisted.
  const char* home = nullptr;
  std::optional<std::uint64_t> digest{};
};

// The digests of rungs 5 and 6 are from searches with symmetry. No machine at hand holds rung 7 even so.
constexpr std::array<Rung, kRungs> kLadder{{
    {.solved = "UR UF UL UB DR DF", .digest = 0x3c1da9dcc97d1544},
    {.solved = "UR UF UL UB FR FL BR", .digest = 0xcc02e3941ddf3b76},
    {.solved = "UF UR UB UL DF DR DB DL", .digest = 0x34abb50f3d494acd},
    {.solved = "UB UL DF DR DB DL FL BL BR", .digest = 0x3672ff52f48afc5c},
    {.solved = "UR UB UL DF DR DL FR FL BR BL", .digest = 0x100ee161f8a234da},
    {.solved = "edges", .digest = 0x75052bc7d1c72ea1},
    {.solved = "UR UB UL DF DR DL FR FL BR BL", .home = "UFR"},
}};

constexpr std::array<std::pair<std::string_view, std::uint64_t>, 4> kTableDigests{{
    {"pocket", 0xf5d5c9225f1fb355},
    {"corners", 0x0b0263fd492536a7},
    {"kociemba-1", 0x2e25d2c55b822e47},
    {"kociemba-2", 0xac7d1378f0c0656a},
}};

constexpr std::string_view kPlain = "-plain";

std::string name_of_rung(unsigned rung) {
  return "rung-" + std::to_string(rung);
}

Workload workload_of(std::string name, Problem problem) {
  const std::uint64_t states = make_space(problem).states.narrow().value();
  return {.name = std::move(name), .problem = std::move(problem), .states = states};
}

}  // namespace

bool Workload::is_small() const {
  constexpr std::uint64_t kFewStates = 100'000'000;
  return states <= kFewStates && rung == 0;
}

TableBuilder Workload::builder(SearchOptions search, std::uint64_t memory) const {
  return {problem,
          {.search = std::move(search),
           .symmetry = symmetry,
           .search_kind = digest || rung != 0 ? SearchKind::kIndexed : SearchKind::kAuto,
           .memory = memory}};
}

Workload rung_numbered(unsigned rung) {
  const Rung& found = kLadder.at(rung - 1);
  Description description{.name = name_of_rung(rung), .pieces = {found.solved}};
  if (found.home != nullptr) description.home = {found.home};
  Workload workload = workload_of(description.name, describe(make_cube(3), description));
  workload.symmetry = false;
  workload.digest = found.digest;
  workload.rung = rung;
  return workload;
}

std::vector<Workload> workloads_named(const std::string& name) {
  for (unsigned rung = 1; rung <= kRungs; ++rung) {
    if (name == name_of_rung(rung)) return {rung_numbered(rung)};
  }
  const std::string suffix(name.ends_with(kPlain) ? kPlain : "");
  const std::string tables = name.substr(0, name.size() - suffix.size());
  if (!in_catalogue(tables)) {
    throw InputError("unknown workload " + name + ": name a table that `cubetab list` shows, perhaps with " +
                     std::string(kPlain) + " after it, or one of rung-1 to " + name_of_rung(kRungs));
  }
  std::vector<Workload> workloads;
  for (const std::string& table : tables_named(tables)) {
    Workload& workload = workloads.emplace_back(workload_of(table + suffix, catalogue_problem(table)));
    workload.symmetry = suffix.empty();
    for (const auto& [known, digest] : kTableDigests) {
      if (known == table) workload.digest = digest;
    }
  }
  return workloads;
}

std::vector<std::string> workload_names() {
  std::vector<std::string> names;
  for (const CatalogueEntry& entry : catalogue()) names.push_back(entry.description.name);
  for (unsigned rung = 1; rung <= kRungs; ++rung) names.push_back(name_of_rung(rung));
  return names;
}

std::uint64_t well_beyond(std::uint64_t cache_bytes) {
  constexpr std::uint64_t kTimesTheCaches = 8;
  // A virtual machine may not say what caches it has.
  constexpr std::uint64_t kLeastBytes = 256U << 20U;
  return std::max(kLeastBytes, kTimesTheCaches * cache_bytes);
}

Workload choose_rung(std::uint64_t wanted_bytes, std::uint64_t memory) {
  // For steps, masks and each node's copies.
  constexpr std::uint64_t kBeyondBitmaps = 32U << 20U;
  Workload chosen = rung_numbered(1);
  while (chosen.rung < kRungs && chosen.bitmap_bytes() < wanted_bytes) {
    Workload next = rung_numbered(chosen.rung + 1);
    if (next.bitmap_bytes() + next.bitmap_bytes() / 8 + kBeyondBitmaps > memory) break;
    chosen = std::move(next);
  }
  return chosen;
}

}  // namespace cubetab::bench
