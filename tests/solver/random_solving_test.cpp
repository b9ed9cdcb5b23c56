// Lists, pruned searches and scrambles against the plain search, on random puzzles with identical pieces,
// ignored orientations, illegal states and rotations. CUBETAB_SEEDS sets the number of puzzles, for a longer
// hunt.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <set>

#include "core/error.hpp"
#include "core/notation/merge.hpp"
#include "solver/optimal.hpp"
#include "solver/pruning_choice.hpp"
#include "solver/scrambler.hpp"
#include "solver/table_walker.hpp"
#include "tests/solver/fresh_tables.hpp"
#include "tests/support/plain_search.hpp"
#include "tests/support/random_problem.hpp"

namespace cubetab::test {
namespace {

using Texts = std::set<std::string>;

constexpr std::size_t kMaxStates = 2000;
constexpr std::size_t kMaxListed = 300;

Permutation state_after(const Puzzle& puzzle, const std::string& moves) {
  return permutation_of(puzzle, parse_sequence(puzzle, moves));
}

/// Any of the puzzle's moves, so also a rotation that the table lacks.
Permutation random_state(const Puzzle& puzzle, std::mt19937_64& random) {
  Permutation state = identity(puzzle.points());
  for (std::size_t length = random() % 12; length > 0; --length)
    state = compose(state, puzzle.moves[random() % puzzle.moves.size()].permutation);
  return state;
}

/// Adds every shortest way from `state`, up to one more than kMaxListed.
void add_shortest(const Problem& problem, const PlainSearch& oracle, const Permutation& state,
                  const std::string& so_far, Texts& found) {
  const std::size_t distance = oracle.distance(state).value();
  if (distance == 0) found.insert(so_far);
  for (const Move& move : problem.moves) {
    const Permutation next = compose(state, move.permutation);
    if (distance > 0 && found.size() <= kMaxListed && oracle.distance(next) == distance - 1)
      add_shortest(problem, oracle, next, so_far + (so_far.empty() ? "" : " ") + move.name, found);
  }
}

void expect_all_shortest(const Problem& problem, const PlainSearch& oracle, const Permutation& state,
                         const std::vector<Solution>& solutions) {
  Texts expected;
  add_shortest(problem, oracle, state, "", expected);
  Texts listed;
  for (const Solution& solution : solutions) {
    listed.insert(MoveNotation(problem).text(solution.turns));
    EXPECT_EQ(solution.length, oracle.distance(state));
    EXPECT_TRUE(solution.optimal);
  }
  EXPECT_EQ(listed.size(), std::min(expected.size(), kMaxListed));
  if (expected.size() <= kMaxListed) {
    EXPECT_EQ(listed, expected);
  }
}

/// The oracle has no distance for an illegal state.
bool is_legal_solution(const Puzzle& puzzle, const PlainSearch& oracle, Permutation state,
                       const std::string& moves) {
  for (const Turn& turn : parse_sequence(puzzle, moves)) {
    state = compose(state, permutation_of(puzzle, {&turn, 1}));
    if (!oracle.distance(state)) return false;
  }
  return oracle.distance(state) == 0;
}

/// Calls `check` with each random problem that has a legal goal state.
template <class Check>
void for_each_problem(Check check) {
  for (std::size_t seed = 0; seed < seed_count(120); ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    const Problem problem = random_awkward_problem(seed, kMaxStates);
    const PlainSearch oracle(problem);
    std::mt19937_64 random(seed);
    if (!oracle.histogram().counts.empty()) check(problem, oracle, random);
  }
}

TEST(RandomSolving, ListsHoldEveryShortestSolution) {
  for_each_problem([](const Problem& problem, const PlainSearch& oracle, std::mt19937_64& random) {
    const TableWalker walker(make_table(problem));
    for (int round = 0; round < 6; ++round) {
      const Permutation state = random_state(problem.puzzle, random);
      if (oracle.distance(state)) {
        expect_all_shortest(problem, oracle, state, walker.solve({state}, {.count = kMaxListed}));
      } else if (problem.goals.size() == 1) {
        EXPECT_THROW(static_cast<void>(walker.solve({state}, {})), InputError);
      }
    }
  });
}

TEST(RandomSolving, LongerSolutionsFromPartialTablesAreLegal) {
  for_each_problem([](const Problem& problem, const PlainSearch& oracle, std::mt19937_64& random) {
    BuildOptions options;
    options.search.max_depth = 2;
    const TableWalker walker(make_table(problem, options));
    for (int round = 0; round < 20; ++round) {
      const Permutation state = random_state(problem.puzzle, random);
      if (oracle.distance(state).value_or(3) > 2) continue;
      for (const Solution& solution : walker.solve({state}, {.count = kMaxListed, .slack = 2})) {
        const std::string moves = walker.notation().text(solution.turns);
        EXPECT_TRUE(is_legal_solution(problem.puzzle, oracle, state, moves)) << moves;
      }
    }
  });
}

TEST(RandomSolving, PrunedSearchesEndAtTheSolvedPattern) {
  std::size_t searches = 0;
  for_each_problem([&](Problem problem, const PlainSearch&, std::mt19937_64& random) {
    const Colouring solved = colouring_of(problem.puzzle, problem.puzzle.solved);
    problem.goals = {{solved, solved, "the goal"}};
    problem.goal_group.clear();
    problem.puzzle.illegal.clear();
    const PlainSearch oracle(problem);

    // The table forgets a set of pieces, or the far states, or has a further goal.
    Problem pruning = problem;
    BuildOptions options;
    if (const std::uint64_t kind = random() % 3; kind == 0) {
      Colouring& colours = pruning.goals.front().colours;
      std::fill(colours.begin() + problem.puzzle.sets.back().point(0, 0), colours.end(), colours.back());
      pruning.goals.front().target = colours;
    } else if (kind == 1) {
      options.search.max_depth = 3;
    } else {
      pruning.goals.push_back({solved, compose(solved, problem.moves.front().permutation), "another goal"});
    }
    const Table table = make_table(pruning, options);
    if (PruningTable::fault_of(table)) return;
    const OptimalSolver solver(problem, {std::make_shared<const PruningTable>(table, 2)}, {}, hardware_of(2));
    for (int round = 0; round < 6; ++round) {
      const Permutation state = random_state(problem.puzzle, random);
      if (!oracle.distance(state)) {
        EXPECT_THROW(static_cast<void>(solver.solve({state}, {})), InputError);
      } else if (oracle.distance(state) <= 5) {
        expect_all_shortest(problem, oracle, state, solver.solve({state}, {.count = kMaxListed}));
        EXPECT_EQ(solver.solve({state}, {}).at(0).length, oracle.distance(state));
        ++searches;
      }
    }
  });
  EXPECT_GT(searches, 200U);
}

/// Those that a search would choose, if they could have a third of the states. None if it has several aims.
PruningTables chosen_tables(const Problem& problem, const PlainSearch& oracle) {
  const std::vector<Aim> aims = Aim::all_of(problem);
  if (aims.size() != 1) return {};
  PruningTables tables;
  const double states = static_cast<double>(oracle.states().size()) / 3;
  for (const Problem& part : PruningChoice(aims.front().problem()).tables_of_size(states)) {
    const Table table = make_table(part);
    if (!PruningTable::fault_of(table)) tables.push_back(std::make_shared<const PruningTable>(table, 1));
  }
  return tables;
}

TEST(RandomSolving, SearchesEndAtAnyGoal) {
  std::size_t pruned = 0;
  for_each_problem([&](const Problem& problem, const PlainSearch& oracle, std::mt19937_64& random) {
    const PruningTables tables = chosen_tables(problem, oracle);
    const OptimalSolver solver(problem, tables, {.max_length = 5}, hardware_of(2));
    for (int round = 0; round < 6; ++round) {
      const Permutation state = random_state(problem.puzzle, random);
      if (!oracle.distance(state) && problem.puzzle.illegal.empty()) {
        EXPECT_THROW(static_cast<void>(solver.solve({state}, {})), InputError);
      } else if (!oracle.distance(state)) {
        // Only a search of all states could tell that illegal ones cut it off.
        EXPECT_THROW(static_cast<void>(solver.solve({state}, {})), Error);
      } else if (oracle.distance(state) <= 5) {
        expect_all_shortest(problem, oracle, state, solver.solve({state}, {.count = kMaxListed}));
        const Solution one = solver.solve({state}, {}).at(0);
        EXPECT_EQ(one.length, oracle.distance(state));
        EXPECT_TRUE(is_legal_solution(problem.puzzle, oracle, state, one.text(solver.notation())));
        pruned += tables.empty() ? 0 : 1;
      }
    }
  });
  EXPECT_GT(pruned, 200U);
}

TEST(RandomSolving, ScramblesMakeTheStatesOfEachLevel) {
  for_each_problem([](const Problem& problem, const PlainSearch& oracle, std::mt19937_64& random) {
    BuildOptions options;
    if (random() % 2 == 0) options.search_kind = SearchKind::kSorted;
    if (random() % 2 == 0) options.search.max_depth = 2;
    const Table table = make_table(problem, options);
    // Where no state is illegal, each goal state has a way from the solved one.
    const FreshTables source(/*whole_is_small=*/!problem.puzzle.illegal.empty());
    Scrambler scrambler(table, source);
    const std::vector<std::uint64_t>& counts = table.header().histogram.counts;
    for (const std::size_t distance : {std::size_t{0}, random() % counts.size(), counts.size() - 1}) {
      std::vector<std::uint64_t> numbers(std::min<std::uint64_t>(counts[distance], 20));
      std::iota(numbers.begin(), numbers.end(), counts[distance] - numbers.size());
      std::set<std::u16string> made;
      for (const Permutation& state : table.states_at(distance, numbers)) {
        const std::string scramble = format_turns(problem.puzzle, scrambler.scramble(state));
        EXPECT_EQ(oracle.distance(state_after(problem.puzzle, scramble)), distance) << scramble;
        made.insert(oracle.key_of(state_after(problem.puzzle, scramble)));
      }
      EXPECT_EQ(made.size(), numbers.size());
    }
  });
}

}  // namespace
}  // namespace cubetab::test
