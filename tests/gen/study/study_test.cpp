// Neutral, given and sampled distributions against brute force.
#include <set>

#include "solver/chain.hpp"
#include "tests/gen/study/oracle.hpp"
#include "tests/support/random_problem.hpp"

namespace cubetab::test {
namespace {

constexpr std::size_t kMaxElements = 30'000;

/// Each state of a table stands for equally many elements of the group.
void expect_same_shares(const Counts& elements, const Counts& states) {
  ASSERT_EQ(states.size(), elements.size());
  for (std::size_t distance = 0; distance < states.size(); ++distance) {
    EXPECT_EQ(states[distance] * Histogram{elements}.states(),
              elements[distance] * Histogram{states}.states())
        << "at " << distance;
  }
}

struct Case {
  Problem problem;
  std::string neutral{};
  std::optional<Problem> condition{};
};

std::vector<Case> cases() {
  const std::string slices = "M2,E2,S2,U2,D2";
  const std::string halves = "U2,R2,F2";
  return {
      // One table holds all the ways.
      {described("3x3x3", {.name = {}, .moves = "U2,R2,L2", .pieces = {"UF UFR"}}), "y2"},
      {described("3x3x3", {.name = {}, .moves = halves, .pieces = {"UF UR"}}), "x y"},
      {described("3x3x3", {.name = {}, .moves = halves, .goal_group = "U2,R2"}), "x y"},
      // Some ways are out of the moves' reach, or rename the colours.
      {described("3x3x3", {.name = {}, .moves = halves, .pieces = {"UF UR"}}), "all"},
      {described("3x3x3", {.name = {}, .moves = slices, .pieces = {"UF DB"}}), "y"},
      {described("2x2x2", {.name = {}, .moves = "U,R2,F2", .faces = {"U"}}), "all"},
      {described("2x2x2", {.name = {}, .moves = "U,R", .pieces = {"UFR UFL"}}), "x2,y"},
      // Conditions of pieces, of goals that overlap, and of a subgroup.
      {described("2x2x2", {.name = {}, .moves = "U,R"}), "",
       described("2x2x2", {.name = {}, .pieces = {"DFR"}})},
      {described("2x2x2", {.name = {}, .moves = "U,R"}), "",
       described("2x2x2", {.name = {}, .pieces = {"UFR UFL"}, .any_face = true})},
      {described("2x2x2", {.name = {}, .moves = "U,R", .home = {"corners"}}), "y",
       described("2x2x2", {.name = {}, .goal_group = "U,R2"})},
      {described("3x3x3", {.name = {}, .moves = halves, .pieces = {"UF"}}), "x y",
       described("3x3x3", {.name = {}, .pieces = {"UFR FR"}, .targets = {"U2", "R2 F2"}})},
  };
}

TEST_F(Studying, ExactCountsAndSamplesAgreeWithBruteForce) {
  std::size_t number = 0;
  for (const auto& [problem, neutral, condition] : cases()) {
    SCOPED_TRACE(testing::Message() << "case " << number++);
    const Oracle oracle(problem, neutral);
    const std::vector<Permutation> elements = oracle.elements(condition, kMaxElements);
    ASSERT_FALSE(elements.empty());
    const Counts expected = oracle.counts(elements);
    Question question{.chain = alone(problem), .neutral = neutral, .condition = condition, .antipodes = 3};
    const Report exact = answer(question);
    expect_same_shares(expected, exact.histogram.counts);
    ASSERT_FALSE(exact.antipodes.empty());
    for (const std::string& scramble : exact.antipodes) {
      const Permutation state = state_of(problem.puzzle, scramble);
      EXPECT_EQ(oracle.distance(state), expected.size() - 1) << scramble;
      EXPECT_TRUE(!condition || GoalTest(*condition)(state)) << scramble;
    }

    question.antipodes = 0;
    for (const bool with_inverse : {false, true}) {
      question.sample = {.size = 2000, .seed = number, .with_inverse = with_inverse};
      expect_sample_of(with_inverse ? oracle.counts(elements, true) : expected,
                       answer(question).histogram.counts);
    }
  }
}

TEST_F(Studying, OfRandomPuzzlesAgreeWithBruteForce) {
  std::size_t tried = 0;
  for (std::size_t seed = 0; seed < seed_count(150); ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    const Problem problem = random_awkward_problem(seed, 2000);
    const std::string neutral = problem.puzzle.all_rotations().size() > 1 ? "all" : "";
    const Oracle oracle(problem, neutral);
    // One piece is where the first move puts it, or another is home.
    Problem condition = problem;
    condition.goal_group.clear();
    condition.goals.clear();
    const PieceSet& set = problem.puzzle.sets.front();
    for (const std::size_t slot : {std::size_t{0}, set.slots - 1}) {
      Colouring colours(problem.puzzle.points());
      for (std::size_t side = 0; side < set.orientations; ++side)
        colours[set.point(slot, side)] = static_cast<Point>(1 + side);
      condition.goals.push_back(
          {colours, slot == 0 ? compose(colours, problem.moves.front().permutation) : colours, {}});
    }
    for (const std::optional<Problem>& given : {std::optional<Problem>(), std::optional(condition)}) {
      const Counts expected = oracle.counts(oracle.elements(given, 5000));
      if (expected.empty()) continue;
      ++tried;
      Question question{.chain = alone(problem), .neutral = neutral, .condition = given};
      expect_same_shares(expected, answer(question).histogram.counts);
      question.sample = {.size = 1000, .seed = seed};
      expect_sample_of(expected, answer(question).histogram.counts);
    }
  }
  EXPECT_GT(tried, 100U);
}

TEST_F(Studying, ASampleIsTheSameOnAnyNumberOfThreads) {
  Question question{.chain = alone(described("3x3x3", {.name = {}, .pieces = {"DF DR"}})),
                    .neutral = "y",
                    .sample = {{.size = 20'000, .seed = 7}},
                    .antipodes = 2};
  const Report one = answer(question);
  const Report three = answer(question, 3);
  EXPECT_EQ(one.histogram, three.histogram);
  EXPECT_EQ(one.antipodes, three.antipodes);
  question.sample = {.size = 20'000, .seed = 8};
  EXPECT_NE(one.histogram, answer(question).histogram);
}

TEST_F(Studying, APartialTableCountsWhatLiesBeyondIt) {
  const Problem problem = described("2x2x2", {.name = {}, .moves = "U,R"});
  Question question{.chain = alone(problem),
                    .condition = described("2x2x2", {.name = {}, .pieces = {"DFR"}})};
  const Report whole = answer(question);
  question.chain.tables.front().max_depth = 5;
  const Report partial = answer(question);
  EXPECT_EQ(partial.histogram.counts,
            Counts(whole.histogram.counts.begin(), whole.histogram.counts.begin() + 6));
  EXPECT_TRUE(partial.histogram.partial);
  EXPECT_EQ(partial.total(), whole.total());
}

TEST_F(Studying, AChainAddsUpItsStages) {
  const Problem first = described("2x2x2", {.name = {}, .moves = "U,R", .goal_group = "U,R2"});
  const Problem second = described("2x2x2", {.name = {}, .moves = "U,R2"});
  const std::unique_ptr<const Solver> solver = solver_of({table_of(first), table_of(second)});
  const Oracle oracle(first, "");
  const PlainSearch rest(second);
  Counts expected;
  for (const Permutation& state : oracle.elements(std::nullopt, kMaxElements)) {
    const Solution solution = solver->solve({.state = state}, {.with_phases = true}).front();
    const Permutation between = compose(state, permutation_of(first.puzzle, solution.phases.front().turns));
    const std::size_t total = oracle.distance(state).value() + rest.distance(between).value();
    expected.resize(std::max(expected.size(), total + 1));
    ++expected[total];
  }
  Question question{.chain = chained({alone(first), alone(second)}), .sample = {{.size = 20'000, .seed = 1}}};
  expect_sample_of(expected, answer(question).histogram.counts);
  // The second table cannot go on from any state.
  question.chain =
      chained({alone(described("2x2x2", {.name = {}, .moves = "U,R", .pieces = {"DFR"}})), alone(second)});
  EXPECT_THROW(static_cast<void>(answer(question)), InputError);
}

TEST(Intervals, AreThoseOfTheTextbooks) {
  // Newcombe's examples of Wilson's interval, in Statistics in Medicine 17 (1998), page 857.
  EXPECT_NEAR(share_interval(81, 263).low, 0.2553, 5e-5);
  EXPECT_NEAR(share_interval(81, 263).high, 0.3662, 5e-5);
  EXPECT_EQ(share_interval(0, 20).low, 0);
  EXPECT_NEAR(share_interval(0, 20).high, 0.1611, 5e-5);
  // The values 0, 0, 2 and 2 have a variance of 4/3.
  EXPECT_DOUBLE_EQ(mean_error({2, 0, 2}).value(), std::sqrt(1.0 / 3));
  EXPECT_EQ(mean_error({0, 1}), std::nullopt);
}

}  // namespace
}  // namespace cubetab::test
