#include "gen/build/refusal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/units.hpp"
#include "gen/build/choose_build.hpp"
#include "gen/build/sorted_build.hpp"
#include "gen/plan/piece_classes.hpp"

namespace cubetab {
namespace {

/// Such as "12 pieces of EDGES, and how they are turned".
std::string what_counts(const BuildTask& task) {
  constexpr std::size_t kMostSets = 4;
  const Space& space = task.space;
  const std::vector<PieceClass> classes = piece_classes(space.slot_orbits, space.tracked.colours);
  std::vector<std::string> parts;
  for (const PieceSet& set : task.problem.puzzle.sets) {
    std::size_t pieces = 0;
    std::size_t kinds = 0;
    bool turns = false;
    for (const PieceClass& alike : classes) {
      if (&task.problem.puzzle.set_of(space.board.kept()[alike.pieces.front()]) != &set) continue;
      pieces += alike.pieces.size();
      ++kinds;
      turns = turns || alike.orientations() > 1;
    }
    if (pieces == 0) continue;
    parts.push_back(fmt::format("{} {}{}{}", pieces, set.name,
                                kinds < pieces ? fmt::format(" of {} kinds", kinds) : "",
                                turns ? " with their orientations" : ""));
  }
  if (parts.size() > kMostSets) {
    parts[kMostSets - 1] = fmt::format("{} more sets", parts.size() - kMostSets + 1);
    parts.resize(kMostSets);
  }
  const std::size_t goals = space.goals.size();
  return fmt::format(
      "{} {}", goals > 1 ? fmt::format("its {} goals together depend on", goals) : "its goal depends on",
      fmt::join(parts, ", "));
}

/// The memory of the ranked search, if it would fit where lines do not.
std::optional<double> fitting_ranks(const Build& build, std::optional<DistanceKind> kind) {
  const BuildTask& task = build.task();
  if (build.search_kind() != SearchKind::kIndexed) return std::nullopt;
  BuildOptions options = task.options;
  options.search_kind = SearchKind::kRanked;
  try {
    const double bytes = choose_build(task.problem, options)->footprint(kind).memory_bytes;
    return bytes <= static_cast<double>(task.options.memory) ? std::optional(bytes) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// The disk that it would take with a folder to spill to. Nothing if it has one, or would not fit even so, or
/// would read its bitmap so often that nobody would wait.
std::optional<double> fitting_disk(const Build& build, std::optional<DistanceKind> kind) {
  constexpr std::size_t kMostRounds = 1000;
  if (!build.task().options.spill.empty() || build.search_kind() == SearchKind::kSorted) return std::nullopt;
  BuildOptions options = build.task().options;
  options.spill = ".";
  const std::optional<Spilling> spilling =
      choose_build(build.task().problem, options)->footprint(kind).spilling;
  return spilling && spilling->rounds <= kMostRounds ? std::optional(spilling->disk_bytes) : std::nullopt;
}

/// Nothing if no level past the goal states would fit, or if those cannot even be listed.
std::optional<std::size_t> fitting_depth(const Build& build, std::optional<DistanceKind> kind) {
  try {
    const std::optional<std::size_t> depth = SortedBuild(build.task()).depth_that_fits(kind);
    return depth == 0U ? std::nullopt : depth;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

Error lack_of_memory(const Build& build, std::optional<DistanceKind> kind, const Footprint& needs) {
  const BuildTask& task = build.task();
  const bool may_spill = !task.options.spill.empty() && build.search_kind() != SearchKind::kSorted;
  const std::string cause =
      fmt::format("{} has {} states and needs {} of memory, but the limit is {}{}: {}", task.problem.name,
                  with_commas(task.space.states.decimal()), in_bytes(needs.memory_bytes),
                  in_bytes(static_cast<double>(task.options.memory)),
                  may_spill ? ", which is too little even with its bitmaps on disk" : "", what_counts(task));
  if (task.options.members->size() > 1) return Error(cause, Remedy::kMoreMemory);
  if (const std::optional<double> bytes = fitting_disk(build, kind))
    return Error(cause + ". It would run with its bitmaps on " + in_bytes(*bytes) + " of disk",
                 Remedy::kSpill);
  if (const std::optional<double> bytes = fitting_ranks(build, kind))
    return Error(cause + ". The slower ranked search would fit, in " + in_bytes(*bytes),
                 Remedy::kRankedSearch);
  if (const std::optional<std::size_t> depth = fitting_depth(build, kind)) {
    return Error(fmt::format("{}. Its levels to depth {} would fit, as sorted lists", cause, *depth),
                 build.search_kind() == SearchKind::kSorted ? Remedy::kMoreMemoryOrFewerLevels
                                                            : Remedy::kSortedLevels);
  }
  return Error(cause, Remedy::kMoreMemoryOrFewerPieces);
}

}  // namespace cubetab
