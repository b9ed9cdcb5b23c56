#include "tables/stats/symmetry_classes.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/space/symmetry.hpp"
#include "tables/stats/fixed_states.hpp"
#include "tables/stats/sum_over_states.hpp"

namespace cubetab {
namespace {

/// `problem` with its moves on every side, if it is a whole puzzle whose moves hold a piece still in place of
/// taking it modulo rotation.
std::optional<Problem> held_freely(const Problem& problem) {
  const Puzzle& puzzle = problem.puzzle;
  const auto named = [&](const std::string& name) {
    return std::ranges::count(problem.moves, name, &Move::name) != 0;
  };
  if (!puzzle.rotations_identified || !problem.goal_group.empty() ||
      !is_permutation(renumber(problem.goals.front().colours)) || problem.goals.size() != 1 ||
      problem.goals.front().colours != problem.goals.front().target || !problem.has_inverses() ||
      !std::ranges::all_of(puzzle.default_moves, named)) {
    return std::nullopt;
  }
  Problem free = problem;
  for (const Permutation& rotation : puzzle.all_rotations()) {
    for (const Move& move : problem.moves)
      free.moves.push_back({move.name, conjugate(move.permutation, rotation)});
  }
  const Colouring orbit = orbits(problem.move_permutations(), puzzle.points());
  const bool holds_a_corner = std::ranges::any_of(identity(puzzle.sets.front().slots), [&](Point slot) {
    return std::ranges::count(orbit, orbit[puzzle.sets.front().point(slot, 0)]) == 1;
  });
  return holds_a_corner ? std::optional(free) : std::nullopt;
}

/// Counts the symmetries that take a state of a whole puzzle to itself, up to a rotation.
class FreeSymmetries {
 public:
  FreeSymmetries(const Table& table, const Problem& free) : table_(table), rotations_(free.puzzle.points()) {
    const Space space = make_space(free);
    const std::vector<Point>& kept = space.board.kept();
    const SymmetryGroup group(space);
    for (const Permutation& on_board : group.elements()) {
      Permutation& symmetry = symmetries_.emplace_back(identity(free.puzzle.points()));
      for (std::size_t q = 0; q < kept.size(); ++q) symmetry[kept[q]] = kept[on_board[q]];
      inverses_.push_back(inverse(symmetry));
    }
    for (const Permutation& rotation : free.puzzle.all_rotations())
      rotations_[rotation[0]].push_back(rotation);
  }

  [[nodiscard]] std::size_t order() const { return symmetries_.size(); }

  [[nodiscard]] std::size_t keeping(const Permutation& on_board) const {
    const Permutation state = table_.header().board.extend(table_.problem().puzzle, on_board);
    const Permutation place = inverse(state);
    std::size_t count = 0;
    for (std::size_t s = 0; s < order(); ++s) {
      // The image is the state with its colours renamed by a rotation.
      const auto renaming = [&](std::size_t sticker) {
        return inverses_[s][state[symmetries_[s][place[sticker]]]];
      };
      for (const Permutation& rotation : rotations_[renaming(0)]) {
        std::size_t sticker = 1;
        while (sticker < state.size() && renaming(sticker) == rotation[sticker]) ++sticker;
        count += sticker == state.size() ? 1 : 0;
      }
    }
    return count;
  }

 private:
  const Table& table_;
  std::vector<Permutation> symmetries_;
  std::vector<Permutation> inverses_;
  /// By what they have at point 0.
  std::vector<std::vector<Permutation>> rotations_;
};

/// The same for the symmetries that keep a table's own moves and goals.
class OwnSymmetries {
 public:
  OwnSymmetries(const Space& space, const std::vector<Permutation>& symmetries)
      : space_(space), symmetries_(symmetries), canonicalizer_(space_.tracked) {
    for (const Permutation& symmetry : symmetries_)
      colours_.push_back(compose(space_.tracked.colours, inverse(symmetry)));
  }

  [[nodiscard]] std::size_t order() const { return symmetries_.size(); }

  [[nodiscard]] std::size_t keeping(const Permutation& state) const {
    Colouring own = compose(space_.tracked.colours, state);
    canonicalizer_.apply(own);
    Colouring pattern(own.size());
    std::size_t count = 1;
    for (std::size_t s = 1; s < order(); ++s) {
      std::size_t q = 0;
      for (; q < pattern.size(); ++q) {
        pattern[q] = colours_[s][state[symmetries_[s][q]]];
        if (pattern[q] != own[q] && canonicalizer_.group().trivial()) break;
      }
      if (q < pattern.size()) continue;
      canonicalizer_.apply(pattern);
      count += pattern == own ? 1 : 0;
    }
    return count;
  }

 private:
  const Space& space_;
  const std::vector<Permutation>& symmetries_;
  Canonicalizer canonicalizer_;
  std::vector<Colouring> colours_;
};

/// From the states that each of `order` symmetries keeps, added up.
Counts divided(Counts kept, std::size_t order, const Table& table) {
  for (std::uint64_t& count : kept) {
    if (count % order != 0)
      throw Error("the symmetries of " + table.problem().name + " do not keep its distances");
    count /= order;
  }
  return kept;
}

template <class Symmetries>
Counts classes_by_scan(const Symmetries& symmetries, const Table& table, const ForEach& for_each) {
  Counts kept =
      sum_over_states(table.scan(Scan::States::kStored), for_each, table.header().histogram.counts.size(),
                      [&](const Permutation& state, std::size_t distance, std::size_t weight, Counts& sums) {
                        sums[distance] += weight * symmetries.keeping(state);
                      });
  return divided(std::move(kept), symmetries.order(), table);
}

/// Conjugate symmetries keep equally many states at each distance, so one stands for them all.
struct ConjugacyClass {
  const Permutation* member;
  std::size_t size;
};

/// All but that of the identity, which comes first among `symmetries`.
std::vector<ConjugacyClass> conjugacy_classes(const std::vector<Permutation>& symmetries) {
  std::set<Permutation> left(symmetries.begin() + 1, symmetries.end());
  std::vector<ConjugacyClass> classes;
  for (const Permutation& symmetry : symmetries) {
    if (!left.contains(symmetry)) continue;
    ConjugacyClass& found = classes.emplace_back(ConjugacyClass{.member = &symmetry, .size = 0});
    for (const Permutation& by : symmetries) found.size += left.erase(conjugate(symmetry, by));
  }
  return classes;
}

Counts classes_by_fixed_states(const FixedStates& fixed, const std::vector<Permutation>& symmetries,
                               const Table& table, const ForEach& for_each) {
  const std::vector<ConjugacyClass> classes = conjugacy_classes(symmetries);
  Counts kept = table.header().histogram.counts;
  for_each(classes.size() * FixedStates::kParts, [&](std::size_t part) {
    const ConjugacyClass& own = classes[part % classes.size()];
    Counts sums(kept.size());
    fixed.for_each(*own.member, part / classes.size(), [&](const Permutation& state) {
      const std::optional<std::size_t> distance = table.probe(state);
      if (!distance) table.file().damaged("its layout does not hold its own states");
      if (*distance < sums.size()) sums[*distance] += own.size;
    });
    add_atomically(sums, kept);
  });
  return divided(std::move(kept), symmetries.size(), table);
}

}  // namespace

Counts count_classes(const Table& table, const ForEach& for_each) {
  table.require_exact();
  // Sorted records may be a few levels of a space that has far more fixed states.
  const bool is_addressed = table.addressed() != nullptr;
  if (const std::optional<Problem> free = is_addressed ? held_freely(table.problem()) : std::nullopt)
    return classes_by_scan(FreeSymmetries(table, *free), table, for_each);

  const Space space = make_space(table.problem());
  if (!space.bans.empty())
    throw InputError("symmetry classes are not counted for a puzzle with illegal states");
  if (space.board.kept() != table.header().board.kept())
    throw Error(table.file().path().string() + ": generate it again to count its classes");
  const std::vector<Permutation> symmetries = SymmetryGroup(space).elements();
  if (const std::optional<FixedStates> fixed = is_addressed ? FixedStates::of(space) : std::nullopt)
    return classes_by_fixed_states(*fixed, symmetries, table, for_each);
  return classes_by_scan(OwnSymmetries(space, symmetries), table, for_each);
}

}  // namespace cubetab
