#include "solver/phases.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace cubetab {
namespace {

/// No fewer moves leave Kociemba's subgroup and come back to it: R L U2 R L does.
constexpr std::size_t kShortestDetour = 5;
/// Enough for their misses of the cache to overlap. The first phase overshoots a solution by as many.
constexpr std::size_t kArrivalsAtOnce = 32;

Bounds row_bounds(std::span<const Table> tables, Hardware hardware) {
  PruningTables pruning;
  for (const Table& table : tables) {
    pruning.push_back(std::make_shared<const PruningTable>(table, hardware.threads));
    if (pruning.back()->ranker() == nullptr || table.header().encoding.kind != DistanceKind::kExact) {
      throw InputError("the two-phase solver needs lines of exact distances in " +
                       table.file().path().string() + ": generate it again with no options");
    }
  }
  return Bounds::in_one_frame(tables.front().problem(), std::move(pruning), hardware);
}

std::vector<Path> spellings_of(const Problem& second, const Problem& first) {
  const std::vector<Permutation> moves = first.move_permutations();
  const auto squared = [](const Permutation& move) { return power(move, 2); };
  std::vector<Path> spellings;
  for (const Permutation& move : second.move_permutations()) {
    const auto same = std::ranges::find(moves, move);
    const auto used = same != moves.end() ? same : std::ranges::find(moves, move, squared);
    spellings.emplace_back(same != moves.end() ? 1 : 2, static_cast<std::size_t>(used - moves.begin()));
  }
  return spellings;
}

std::vector<std::uint8_t> costs_of(std::span<const Path> spellings) {
  std::vector<std::uint8_t> costs;
  for (const Path& spelling : spellings) costs.push_back(static_cast<std::uint8_t>(spelling.size()));
  return costs;
}

}  // namespace

Phases::Phases(const TwoPhaseTables& tables, Hardware hardware)
    : spellings(spellings_of(tables.second.front().problem(), tables.first.problem())),
      first_bounds(row_bounds({&tables.first, 1}, hardware)),
      second_bounds(row_bounds(tables.second, hardware)),
      first_branching(tables.first.problem(), CanonicalSequences::Orders::kOne),
      second_branching(tables.second.front().problem(), CanonicalSequences::Orders::kOne,
                       costs_of(spellings)),
      sequences(tables.first.problem(), CanonicalSequences::Orders::kBoth) {}

bool Phases::ends_in_subgroup(const Path& path) const {
  return std::ranges::any_of(spellings, [&](const Path& spelling) {
    return spelling.size() <= path.size() && std::equal(spelling.rbegin(), spelling.rend(), path.rbegin());
  });
}

bool Phases::starts_in_subgroup(const Path& path) const {
  // From the back, the search spells a half turn by the other quarter turn.
  return ends_in_subgroup(Path(path.rbegin(), path.rend())) || (path.size() > 1 && path[0] == path[1]);
}

PhaseSearch::PhaseSearch(const Phases& phases, std::span<const Permutation> origins)
    : phases_(phases),
      first_tracker_(phases.first_bounds),
      second_tracker_(phases.second_bounds),
      first_(phases.first_bounds, phases.first_branching, first_tracker_,
             {.shortest_detour = kShortestDetour}),
      second_(phases.second_bounds, phases.second_branching, second_tracker_, {}) {
  first_tracker_.set_origins(origins);
}

void PhaseSearch::run(std::span<const Root> roots, std::size_t length, const Callbacks& callbacks) {
  const auto found = [&](PrunedSearch::Leaf leaf) {
    arrive(leaf, roots[first_.root_of(leaf)]);
    if (arrivals_.size() == kArrivalsAtOnce) finish(length, callbacks);
  };
  first_.start(roots);
  first_.run({.found = found, .stopped = callbacks.stopped});
  finish(length, callbacks);
}

void PhaseSearch::arrive(PrunedSearch::Leaf leaf, const Root& root) {
  const auto is_last_move = [&](Extension extension) { return extension >= phases_.first_branching.moves(); };
  Path before = first_.path_to(leaf);
  const auto junction = before.end() - std::ranges::count_if(root.extensions(), is_last_move);
  Path after(junction, before.end());
  before.erase(junction, before.end());
  // A shorter first phase has come by here.
  if (phases_.ends_in_subgroup(before)) return;
  arrivals_.push_back({.origin = root.origin, .before = std::move(before), .after = std::move(after)});
  arrived_states_.push_back(first_tracker_.state(leaf.depth, leaf.node));
}

Path PhaseSearch::solution_at(PrunedSearch::Leaf leaf, const Arrival& arrival) const {
  Path path = arrival.before;
  for (const std::size_t move : second_.path_to(leaf))
    path.insert(path.end(), phases_.spellings[move].begin(), phases_.spellings[move].end());
  path.insert(path.end(), arrival.after.begin(), arrival.after.end());
  return path;
}

void PhaseSearch::finish(std::size_t length, const Callbacks& callbacks) {
  const auto is_wanted = [&](std::size_t more) {
    return length + more < callbacks.too_long() && !callbacks.stopped();
  };
  const auto add_root = [&](std::size_t arrival, std::size_t remaining) {
    second_roots_.push_back(
        {.origin = static_cast<std::uint16_t>(arrival), .remaining = static_cast<std::uint8_t>(remaining)});
  };
  const std::size_t too_long = callbacks.too_long();
  second_tracker_.set_origins(arrived_states_);
  second_roots_.clear();
  for (std::size_t arrival = 0; arrival < arrivals_.size() && length < too_long; ++arrival)
    add_root(arrival, too_long - 1 - length);

  // Nearly all are too far. The few others are deepened together.
  std::vector<std::pair<std::size_t, std::size_t>> near;
  for (const Node& node : second_.start(second_roots_))
    near.emplace_back(node.root, second_.bound_of_start(near.size()));
  for (std::size_t more = 0; !near.empty() && is_wanted(more); ++more) {
    second_roots_.clear();
    for (const auto& [arrival, bound] : near) {
      if (bound <= more) add_root(arrival, more);
    }
    if (second_roots_.empty()) continue;
    const auto found = [&](PrunedSearch::Leaf leaf) {
      const Arrival& arrival = arrivals_[second_roots_[second_.root_of(leaf)].origin];
      const Path path = solution_at(leaf, arrival);
      // Where two turns merge at a junction, another first phase has the merged turn.
      if (is_wanted(more) && phases_.sequences.allows(path)) callbacks.found(arrival.origin, path);
    };
    second_.start(second_roots_);
    second_.run({.found = found, .stopped = [&] { return !is_wanted(more); }});
  }
  arrivals_.clear();
  arrived_states_.clear();
}

}  // namespace cubetab
