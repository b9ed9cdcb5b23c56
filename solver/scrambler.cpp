#include "solver/scrambler.hpp"

#include <algorithm>
#include <iterator>

#include "core/builtin/registry.hpp"
#include "core/error.hpp"
#include "core/notation/merge.hpp"
#include "core/space/goal_test.hpp"
#include "solver/state_scrambler.hpp"
#include "solver/walk.hpp"
#include "solver/whole_problem.hpp"

namespace cubetab {
namespace {

Problem with_every_state_legal(Problem problem) {
  problem.puzzle.illegal.clear();
  return problem;
}

}  // namespace

bool Scrambler::needs_more_tables(const Table& table) {
  const Puzzle& puzzle = table.problem().puzzle;
  const Permutation solved = identity(puzzle.points());
  return table.header().histogram.counts.front() != 1 || !GoalTest(table.problem())(solved) ||
         !is_legal(puzzle, solved);
}

Scrambler::Scrambler(const Table& table, const TableSource& source)
    : table_(table), source_(source), notation_(table.problem()) {
  if (!needs_more_tables(table)) return;
  const Problem& problem = table.problem();
  const Puzzle& puzzle = problem.puzzle;
  const Space& space = space_.emplace(space_of(table));
  const Problem back = back_to_solved(problem, space.told_apart);

  const bool few_levels = table.header().histogram.partial && table.addressed() == nullptr;
  const bool starts_legal = is_legal(puzzle, identity(puzzle.points()));
  const bool through_goal = few_levels && starts_legal;
  if ((is_builtin(puzzle) || through_goal) && !source.is_small(back, TableSource::kWhole)) {
    std::vector<Table> usual = source.usual_tables(puzzle);
    through_goal_ = usual.empty() && through_goal;
    if (usual.empty()) return;
    usual_ = solver_of(std::move(usual));
    lifter_.emplace(table, space);
  } else if (!puzzle.illegal.empty() && starts_legal) {
    legal_ways_ = source.scratch_table(back, TableSource::kWhole);
  }
}

const Table& Scrambler::table_that_holds(const Permutation& state) {
  if (!space_) return table_;
  if (legal_ways_ && legal_ways_->probe(state)) return *legal_ways_;
  if (!all_ways_)
    all_ways_ = source_.scratch_table(
        with_every_state_legal(back_to_solved(table_.problem(), space_->told_apart)), TableSource::kWhole);
  return *all_ways_;
}

std::vector<Turn> Scrambler::scramble_through_goal(const Permutation& state) {
  const Path path = walk(table_, state);
  Permutation goal = state;
  for (const std::size_t move : path) goal = compose(goal, table_.moves()[move]);
  std::vector<Turn> turns = turns_to_goal_state(goal);
  std::ranges::copy(undoing(path), std::back_inserter(turns));
  return turns;
}

std::vector<Turn> Scrambler::turns_to_goal_state(const Permutation& goal) {
  const Problem& problem = table_.problem();
  const Colouring& colours = space_->tracked.colours;
  const auto shows_goal = [&](const Permutation& rotation) {
    const std::optional<Permutation> on_board = space_->board.restrict(rotation);
    return on_board && compose(colours, *on_board) == compose(colours, goal);
  };
  if (std::optional<std::vector<Turn>> turns = rotation_turns(problem.puzzle, shows_goal)) return *turns;

  const auto holds_goal = [&](const Table& ways) {
    const std::optional<std::size_t> value = ways.probe(goal);
    return value && value != ways.header().encoding.farther;
  };
  while (!near_ways_ || !holds_goal(*near_ways_)) {
    const Problem back = back_to_solved(problem, space_->told_apart);
    const Histogram known = near_ways_ ? near_ways_->header().histogram : Histogram{{1}, true};
    const std::size_t depth = known.depth() + 1 + known.depth() / 8;
    if (!known.partial || !source_.is_small(back, depth)) {
      throw Error("no scramble can be made for " + problem.name + ": a state of its goal is more than " +
                  std::to_string(known.depth()) +
                  " moves from solved, and the puzzle is too large to search");
    }
    near_ways_ = source_.scratch_table(back, depth);
  }
  return undoing(walk(*near_ways_, goal));
}

std::vector<Turn> Scrambler::undoing(const Path& path) const {
  return inverse_turns(notation_.puzzle(), notation_.plain_turns_of(path));
}

std::vector<Turn> Scrambler::scramble(const Permutation& state) {
  if (lifter_) return scramble_by_solver(*usual_, lifter_->lift(state));
  if (through_goal_) return scramble_through_goal(state);
  return undoing(walk(table_that_holds(state), state));
}

}  // namespace cubetab
