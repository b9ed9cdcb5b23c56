#include "tables/solver_tables.hpp"

#include <algorithm>

#include "core/units.hpp"
#include "tables/catalogue.hpp"

namespace cubetab {
namespace {

constexpr const char* kTopCorners = "UFR UFL UBL UBR";
constexpr const char* kTopEdges = "UF UR UB UL";
constexpr const char* kLayerEdges = "UF UR UB UL DF DR DB DL";
constexpr const char* kSliceEdges = "FR FL BL BR";
constexpr const char* kSubgroup = "U,D,L2,R2,F2,B2";
/// The most levels that four bits hold. A second phase is hardly ever longer.
constexpr std::size_t kSecondPhaseLevels = 14;

bool is_searched_whole(const Puzzle& puzzle) {
  const UsualTables* usual = usual_tables_of(puzzle);
  return usual != nullptr && !usual->pruning.empty();
}

/// All see where the slice is, the twists, and which corners are on top. These are the coordinates of Tomas
/// Rokicki's nxopt, which numbers them 108, 304, 112, 208, 308 and 212.
LadderRung rung_of_bounds(std::string name, std::uint64_t mebibytes, Description more) {
  more.name = std::move(name);
  more.orient.emplace_back("corners");
  more.among.emplace_back(kTopCorners);
  if (more.home.empty()) more.among.emplace_back(kSliceEdges);
  return {.description = std::move(more), .encoding = DistanceKind::kBound, .mebibytes = mebibytes};
}

LadderRung rung_of_catalogue(const std::string& name, std::uint64_t mebibytes) {
  const auto has_name = [&](const CatalogueEntry& entry) { return entry.description.name == name; };
  return {.description = std::ranges::find_if(catalogue(), has_name)->description,
          .encoding = DistanceKind::kExact,
          .mebibytes = mebibytes};
}

}  // namespace

std::vector<LadderRung> pruning_ladder(const Puzzle& puzzle, const Metric& metric) {
  if (!is_searched_whole(puzzle)) return {};
  std::vector<LadderRung> ladder{
      rung_of_catalogue("kociemba-1", 77),
      rung_of_bounds("optimal-311m", 311, {.name = {}, .orient = {kLayerEdges}}),
      rung_of_catalogue("optimal", 1615),
      rung_of_bounds("optimal-1322m", 1322, {.name = {}, .orient = {kSliceEdges}, .among = {kTopEdges}}),
      rung_of_bounds("optimal-2374m", 2374, {.name = {}, .orient = {"edges"}}),
      rung_of_bounds("optimal-7g", 7012, {.name = {}, .orient = {kLayerEdges}, .home = {kSliceEdges}}),
      rung_of_bounds("optimal-20g", 20470, {.name = {}, .orient = {kLayerEdges}, .among = {kTopEdges}}),
      rung_of_bounds("optimal-55g", 55777, {.name = {}, .orient = {"edges"}, .home = {kSliceEdges}}),
  };
  for (LadderRung& rung : ladder) rung.description.metric = metric;
  return ladder;
}

Description ladder_companion(const Metric& metric) {
  return {
      .name = "optimal-near", .metric = metric, .orient = {"corners"}, .among = {kTopCorners, kSliceEdges}};
}

bool has_sizes(const NamedTable& table) {
  const UsualTables* usual = usual_tables_of(table.problem.puzzle);
  return usual != nullptr && usual->pruning == table.problem.name && !table.max_depth;
}

LadderRung rung_within(const Puzzle& puzzle, const Metric& metric, std::uint64_t bytes) {
  const std::vector<LadderRung> ladder = pruning_ladder(puzzle, metric);
  const auto fits = [&](const LadderRung& rung) { return rung.mebibytes <= bytes >> 20U; };
  const auto rung = std::find_if(ladder.rbegin(), ladder.rend(), fits);
  if (rung != ladder.rend()) return *rung;
  throw InputError("the smallest size is " + in_bytes(static_cast<double>(ladder.at(0).mebibytes << 20U)));
}

std::optional<TwoPhaseNames> two_phase_names(const Puzzle& puzzle, const Metric& metric) {
  if (!is_searched_whole(puzzle)) return std::nullopt;
  if (metric != kHalfTurns && metric != kQuarterTurns) {
    throw InputError("the two-phase solver counts half turns or quarter turns, and not in the " +
                     std::string(metric.title));
  }
  // The subgroup has no quarter turns of four faces. Its tables count half turns, which bounds both.
  const auto second = [&](std::string name, std::string edges, std::optional<std::size_t> levels) {
    const Description words{.name = std::move(name),
                            .metric = kHalfTurns,
                            .moves = kSubgroup,
                            .pieces = {"corners", std::move(edges)}};
    return described_table(puzzle, words, levels);
  };
  return TwoPhaseNames{.first = {.problem = catalogue_problem("kociemba-1", metric)},
                       .second = {second("two-phase-layers", kLayerEdges, kSecondPhaseLevels),
                                  second("two-phase-slice", kSliceEdges, std::nullopt)},
                       .whole_second = {.problem = catalogue_problem("kociemba-2")}};
}

}  // namespace cubetab
