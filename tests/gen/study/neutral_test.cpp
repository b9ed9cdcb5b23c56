// Solving in the best way, and on any face, against brute force and against the table that holds all goals.
#include "solver/neutral.hpp"

#include <random>

#include "solver/any_face_solver.hpp"
#include "solver/best_way.hpp"
#include "tests/gen/study/oracle.hpp"

namespace cubetab::test {
namespace {

Permutation scrambled(const Problem& problem, std::mt19937_64& random) {
  Permutation state = identity(problem.puzzle.points());
  for (std::size_t length = random() % 25; length > 0; --length)
    state = compose(state, problem.moves[random() % problem.moves.size()].permutation);
  return state;
}

std::vector<std::pair<Problem, std::string>> neutral_problems() {
  return {{described("3x3x3", {.name = {}, .pieces = {"DF DR DFR"}}), "all"},
          {described("3x3x3", {.name = {}, .metric = kQuarterTurns, .pieces = {"DF DB"}}), "x2,y"},
          {described("3x3x3", {.name = {}, .metric = kSliceTurns, .pieces = {"DF DR"}}), "all"},
          {described("3x3x3", {.name = {}, .moves = "U,R,F", .pieces = {"UF UR"}}), "all"},
          {described("3x3x3", {.name = {}, .goal_group = "U,D,L,R,F2,B2", .any_face = false}), "y"},
          {described("2x2x2", {.name = {}, .pieces = {"DFR DFL DBL"}}), "all"},
          {described("pyraminx", {.name = {}, .pieces = {"FL FR"}}), "all"}};
}

TEST(Neutral, SolutionsAreTheBestAndSolveTheCubeAsItIsHeld) {
  std::mt19937_64 random(1);
  for (auto [problem, list] : neutral_problems()) {
    SCOPED_TRACE(problem.goal_text);
    const Table table = table_of(problem);
    // The plain search would go through the whole goal group.
    if (!problem.goal_group.empty()) problem = described("3x3x3", {.name = {}, .orient = {"edges"}});
    const Oracle oracle(problem, list);
    const std::unique_ptr<const Solver> solver = neutral_solver_of({table}, list);
    const Population population(problem, std::nullopt);
    const BestWay measure({table}, population.group(), ways_to_hold({&table.problem(), 1}, list),
                          BestWay::Sides::kStateAndInverse);
    for (int cube = 0; cube < 40; ++cube) {
      const Permutation state = scrambled(problem, random);
      EXPECT_EQ(measure.of(state), oracle.distance(state, /*with_inverse=*/true));
      const std::vector<Solution> list_of_all = solver->solve({.state = state}, {.count = 5, .slack = 1});
      EXPECT_EQ(list_of_all.front().length, oracle.distance(state));
      EXPECT_TRUE(std::ranges::is_sorted(list_of_all, {}, &Solution::length));
      for (const Solution& solution : solver->solve({.state = state}, {.each_way = true})) {
        EXPECT_EQ(solution.optimal, solution.length == oracle.distance(state));
        const std::string text = solution.text(solver->notation());
        // Slices leave the cube turned, and a puzzle without names for its rotations is not turned at all.
        const bool is_in_place = problem.metric != kSliceTurns && problem.puzzle.name != "pyraminx";
        const Permutation after = compose(state, state_of(problem.puzzle, text));
        const Permutation back = inverse(permutation_of(problem.puzzle, solution.rotation));
        EXPECT_EQ(oracle.distance(after), 0U) << text;
        EXPECT_TRUE(!is_in_place || TableWalker(table).distance({.state = compose(back, after)}) == 0)
            << text;
      }
    }
  }
}

TEST(Neutral, KeepsToTheColoursOfAPuzzleWithoutCentres) {
  const Problem plain = described("2x2x2", {.name = {}, .faces = {"D"}});
  // The D colour or the U colour, on any face.
  Problem either = plain;
  either.goals.clear();
  const Goal& goal = plain.goals.front();
  for (const Permutation& colour : rotations_generated_by(plain.puzzle, "x2")) {
    for (const Permutation& face : plain.puzzle.all_rotations())
      either.goals.push_back({compose(goal.colours, colour), compose(goal.target, face), goal.origin});
  }
  const TableWalker expected(table_of(either));
  const Table table = table_of(plain);
  const std::unique_ptr<const Solver> solver = neutral_solver_of({table}, "x2");
  const Population population(plain, std::nullopt);
  const BestWay measure({table}, population.group(), ways_to_hold({&plain, 1}, "x2"), BestWay::Sides::kState);
  std::mt19937_64 random(3);
  for (int cube = 0; cube < 200; ++cube) {
    const Permutation state = scrambled(plain, random);
    const Solution solution = solver->solve({.state = state}, {}).front();
    EXPECT_EQ(solution.length, expected.distance({.state = state}));
    EXPECT_EQ(measure.of(state), solution.length);
    EXPECT_TRUE(GoalTest(either)(compose(state, state_of(plain.puzzle, solution.text(solver->notation())))));
  }
}

TEST(Neutral, TakesOneWayForThoseThatCannotDiffer) {
  const auto ways = [](const Description& words, const std::string& list) {
    const Problem problem = described("3x3x3", words);
    return ways_to_hold({&problem, 1}, list).size();
  };
  const Description cross{.name = {}, .pieces = {"DF DR DB DL"}};
  EXPECT_EQ(ways(cross, "all"), 6U);
  EXPECT_EQ(ways(cross, "x2,y"), 2U);
  EXPECT_EQ(ways({.name = {}, .pieces = {"DF DR DB DL DFR FR"}}, "all"), 24U);
  EXPECT_EQ(ways({.name = {}, .goal_group = "U,D,L2,R2,F2,B2"}, "all"), 3U);
  EXPECT_THROW(ways(cross, "R"), InputError);
}

TEST(AnyFace, FromThePlainTableGivesTheSolutionsOfTheLargeOne) {
  const std::vector<std::pair<std::string, Description>> descriptions{
      {"3x3x3", {.name = {}, .moves = "U2,D2,R2,L2,F2,B2", .pieces = {"DF DB"}}},
      {"3x3x3", {.name = {}, .home = {"DFR DFL"}}},
      {"2x2x2", {.name = {}, .moves = "U2,D2,R2,L2,F2,B2", .faces = {"D"}}},
      {"pyraminx", {.name = {}, .pieces = {"FL FR"}}}};
  std::mt19937_64 random(2);
  for (auto [puzzle, words] : descriptions) {
    const Problem plain = described(puzzle, words);
    SCOPED_TRACE(plain.goal_text);
    words.any_face = true;
    const Problem any_face = described(puzzle, words);
    ASSERT_TRUE(is_best_of_frames(plain));
    const AnyFaceSolver small(table_of(plain), any_face);
    const TableWalker large(table_of(any_face));
    const auto texts = [](const Solver& solver, const Permutation& state, const SolveRequest& request) {
      std::vector<std::string> found;
      for (const Solution& solution : solver.solve({.state = state}, request))
        found.push_back(solution.text(solver.notation()));
      return found;
    };
    for (int cube = 0; cube < 30; ++cube) {
      const Permutation state = scrambled(plain, random);
      for (const SolveRequest& request : {SolveRequest{}, SolveRequest{.count = 50, .slack = 1}})
        EXPECT_EQ(texts(small, state, request), texts(large, state, request));
    }
  }
  EXPECT_FALSE(is_best_of_frames(described("2x2x2", {.name = {}, .faces = {"D"}})));
}

}  // namespace
}  // namespace cubetab::test
