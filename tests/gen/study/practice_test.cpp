// Scrambles of the whole puzzle have the distance that is asked for, and each such state is as likely.
#include "solver/practice.hpp"

#include <map>

#include "tests/gen/study/oracle.hpp"

namespace cubetab::test {
namespace {

using Practice = Studying;

void expect_uniform(const Problem& problem, const TableSource& source, PracticeRequest request) {
  constexpr std::uint64_t kDrawsPerState = 20;
  const Oracle oracle(problem, request.neutral);
  std::map<Permutation, std::uint64_t> drawn;
  for (const Permutation& state : oracle.elements(request.condition, 30'000)) {
    if (oracle.distance(state) == request.scrambles.distance) drawn[state] = 0;
  }
  const std::size_t states = drawn.size();
  ASSERT_GT(states, 5U);
  request.scrambles.count = kDrawsPerState * states;
  practice_scrambles(problem, table_of(problem), source, request,
                     [&](const std::vector<Turn>& turns) { ++drawn[permutation_of(problem.puzzle, turns)]; });
  EXPECT_EQ(drawn.size(), states);
  double chi_square = 0;
  for (const auto& entry : drawn)
    chi_square += std::pow(static_cast<double>(entry.second) - kDrawsPerState, 2) / kDrawsPerState;
  const auto freedom = static_cast<double>(states - 1);
  EXPECT_LT(chi_square, freedom + 5 * std::sqrt(2 * freedom));
}

TEST_F(Practice, ACommonDistanceIsDrawnUniformly) {
  expect_uniform(described("3x3x3", {.name = {}, .moves = "U2,R2,F2", .pieces = {"UF UR UFR"}}), *source,
                 {.scrambles = {.seed = 1, .distance = 1}, .neutral = "x y"});
  expect_uniform(described("2x2x2", {.name = {}, .moves = "U,R", .home = {"corners"}}), *source,
                 {.scrambles = {.seed = 2, .distance = 3},
                  .condition = described("2x2x2", {.name = {}, .pieces = {"DFR"}})});
}

// These are picked from the level of the table. In the second, some states have the distance in both ways.
TEST_F(Practice, ARareDistanceIsDrawnUniformly) {
  const Description words{.name = {}, .moves = "U,R", .pieces = {"UFL UBL UBR UFR"}};
  expect_uniform(described("2x2x2", words), *source, {.scrambles = {.seed = 3, .distance = 1}});
  expect_uniform(described("2x2x2", words), *source,
                 {.scrambles = {.seed = 4, .distance = 1}, .neutral = "z y2"});
}

TEST_F(Practice, AStateThatCannotBeIsAnError) {
  const Problem problem = described("2x2x2", {.name = {}, .moves = "U,R", .pieces = {"DFR"}});
  EXPECT_THROW(practice_scrambles(problem, table_of(problem), *source, {.scrambles = {.distance = 30}}, {}),
               InputError);
}

}  // namespace
}  // namespace cubetab::test
