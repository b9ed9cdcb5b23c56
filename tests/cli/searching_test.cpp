// The methods that search: two phases, the ladder of optimal tables, and any goal by any moves.
#include <gtest/gtest.h>

#include <regex>

#include "core/builtin/registry.hpp"
#include "tables/solver_tables.hpp"
#include "tests/cli/in_folder.hpp"
#include "tests/support/sticker_cube.hpp"

namespace cubetab::test {
namespace {

class Searching : public InFolder {
 protected:
  static constexpr auto kSuperflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

  static std::string stickers_after(const std::string& moves) {
    StickerCube cube(3);
    cube.apply(moves);
    return cube.stickers();
  }

  [[nodiscard]] std::string json_answer(const Words& options, const std::string& scramble) const {
    return output(joined(joined({"solve", "--format", "json"}, options), {scramble}));
  }

  /// The JSON answers, each of which must solve its scramble.
  [[nodiscard]] Words solve_all(const Words& options, const Words& scrambles) const {
    std::string input;
    for (const std::string& scramble : scrambles) input += scramble + "\n";
    Words answers = lines_of(output(joined({"solve", "--input", "-", "--format", "json"}, options), input));
    EXPECT_EQ(answers.size(), scrambles.size());
    for (std::size_t number = 0; number < answers.size(); ++number) {
      EXPECT_EQ(stickers_after(scrambles.at(number) + " " + json_text(answers[number], "solution")),
                stickers_after(""))
          << scrambles[number];
    }
    return answers;
  }

  static std::size_t length_of(const std::string& answer) { return std::stoul(json_text(answer, "length")); }

  static Words random_scrambles(std::size_t count, std::size_t length) {
    std::mt19937_64 random(length);
    Words scrambles(count);
    for (std::string& scramble : scrambles) scramble = random_scramble(random, length);
    return scrambles;
  }
};

TEST_F(Searching, InTwoPhasesKeepsToItsLimitsWithAnyThreads) {
  const Words method{"--method", "two-phase"};
  const Words cubes = random_scrambles(40, 40);
  const Words answers = solve_all(joined(method, {"--threads", "1"}), cubes);
  for (const std::string& answer : answers) EXPECT_LE(length_of(answer), 20U);
  EXPECT_EQ(solve_all(joined(method, {"--threads", "4"}), cubes), answers);
  for (const std::string& cube : Words(cubes.begin(), cubes.begin() + 3)) {
    const Words alone = solve_all(joined(method, {"--max-length", "19", "--threads", "1"}), {cube});
    EXPECT_LE(length_of(alone.at(0)), 19U);
    EXPECT_EQ(solve_all(joined(method, {"--max-length", "19", "--threads", "4"}), {cube}), alone);
  }
  // However short the time, it gives some solution.
  EXPECT_LE(length_of(solve_all(joined(method, {"--time-limit", "1e-9"}), {cubes[0]}).at(0)), 24U);
  expect_refusal({"solve", "--method", "two-phase", "--max-length", "4", "R U F D L"},
                 "no solution has 4 moves or fewer", 1);
  expect_refusal({"solve", "--method", "two-phase", "--all", "R"}, "one solution");
  expect_refusal({"solve", "--method", "two-phase", "--puzzle", "2x2x2", "R"}, "whole 3x3x3");
}

TEST_F(Searching, InTwoPhasesIsOptimalNearSolvedOrGivenTime) {
  Words near{"R R'", "R2 L2 U2 D2 F2 B2", "R L U2 R L", "U R2 D' F2 U2 L2 D B2", "R U R' U R U2 R' U2"};
  for (std::size_t length = 1; length <= 8; ++length) near = joined(near, random_scrambles(6, length));
  const Words farther = random_scrambles(10, 11);
  for (const auto& [scrambles, limit] : {std::pair(near, Words{}), {farther, {"--time-limit", "1000"}}}) {
    const Words shortest = solve_all({"--method", "optimal"}, scrambles);
    const Words found = solve_all(joined({"--method", "two-phase"}, limit), scrambles);
    for (std::size_t number = 0; number < found.size(); ++number) {
      EXPECT_EQ(length_of(found[number]), length_of(shortest.at(number))) << scrambles[number];
      EXPECT_EQ(json_text(found[number], "optimal"), "true") << scrambles[number];
    }
  }
  EXPECT_TRUE(run({"solve", "--method", "two-phase", "R U"}).says("proved optimal"));
  const Outcome flipped = run({"solve", "--method", "optimal", "--time-limit", "0.2", kSuperflip});
  EXPECT_EQ(flipped.exit_code, 1);
  EXPECT_TRUE(
      std::regex_search(flipped.err, std::regex("time ran out.*proved: no solution has 1?[0-9] moves")))
      << flipped;
}

TEST_F(Searching, InTwoPhasesCountsQuarterTurns) {
  const Words method{"--method", "two-phase", "--metric", "qtm"};
  for (const std::string& answer : solve_all(method, random_scrambles(5, 40)))
    EXPECT_LE(length_of(answer), 26U);
  const Words near = joined(random_scrambles(20, 4), {"R2 U2 F2 D2", "U R2 D' F2 U"});
  const Words shortest = solve_all({"--method", "optimal", "--metric", "qtm"}, near);
  const Words found = solve_all(method, near);
  for (std::size_t number = 0; number < found.size(); ++number)
    EXPECT_EQ(length_of(found[number]), length_of(shortest.at(number))) << near[number];
}

TEST_F(Searching, InTwoPhasesWritesScrambles) {
  const Words seeded{"scramble", "--count", "5", "--seed", "3"};
  const Words usual = lines_of(output(seeded));
  const Words shorter = lines_of(output(joined(seeded, {"--method", "two-phase"})));
  ASSERT_EQ(shorter.size(), 5U);
  for (std::size_t number = 0; number < shorter.size(); ++number)
    EXPECT_EQ(stickers_after(shorter[number]), stickers_after(usual.at(number)));
  const Words crosses =
      lines_of(output(joined(seeded, {"--method", "two-phase", "--table", "cross", "--distance", "3"})));
  for (const std::string& scramble : crosses)
    EXPECT_EQ(length_of(json_answer({"--table", "cross"}, scramble)), 3U);
  for (const std::string& scramble :
       joined(joined(shorter, crosses), lines_of(output(joined(seeded, {"--competition"})))))
    EXPECT_LE(std::ranges::count(scramble, ' '), 19) << scramble;
  expect_refusal({"scramble", "--method", "two-phase", "--puzzle", "skewb"}, "3x3x3");
}

TEST_F(Searching, ByTheLadderKnowsTheSizeOfEachRung) {
  for (const LadderRung& rung : pruning_ladder(*builtin_puzzle("3x3x3"), kHalfTurns)) {
    const std::string plan = output(
        {"gen", "optimal", "--size", std::to_string(rung.mebibytes) + "M", "--dry-run", "--format", "json"});
    // The table of the catalogue is weaker than a smaller rung.
    if (rung.description.name == "optimal") continue;
    EXPECT_EQ(json_text(plan, "table"), rung.description.name);
    EXPECT_NEAR(std::stod(json_text(plan, "file_bytes")) / (1 << 20),
                static_cast<double>(rung.mebibytes) - 0.5, 0.5);
  }
  expect_refusal({"gen", "optimal", "--size", "1M"}, "the smallest size is");
  expect_refusal({"gen", "cross", "--size", "1G"}, "only the table optimal");
}

TEST_F(Searching, ByTheLadderUsesTheLargestRungThatIsThere) {
  const Words cubes = random_scrambles(4, 13);
  const Words by_smallest = solve_all({"--method", "optimal"}, cubes);
  output({"gen", "optimal", "--size", "400M"});
  remove(path("kociemba-1.ctab"));
  const Words by_larger = solve_all({"--method", "optimal"}, cubes);
  EXPECT_FALSE(exists(path("kociemba-1.ctab")));
  for (std::size_t number = 0; number < cubes.size(); ++number)
    EXPECT_EQ(length_of(by_larger.at(number)), length_of(by_smallest.at(number)));
}

TEST_F(Searching, ReachesATargetByEveryMethod) {
  for (const char* method : {"thistlethwaite", "two-phase", "optimal", "sat", "smt", "anneal"}) {
    const std::string answer = json_answer({"--method", method, "--target", "F2 D"}, "R U");
    EXPECT_EQ(stickers_after("R U " + json_text(answer, "solution")), stickers_after("F2 D")) << method;
  }
  EXPECT_EQ(output({"solve", "--target", "F2 D", "R U"}), "U' R' F2 D\n");
}

TEST_F(Searching, InTwoPhasesTakesTheNearestOfSeveralTargets) {
  const Words targets{"--method", "two-phase", "--target", kSuperflip, "--target", "R", "--max-length", "16"};
  const std::string answer = json_answer(targets, "U");
  EXPECT_EQ(json_text(answer, "solution"), "U' R");
  EXPECT_EQ(json_text(answer, "optimal"), "true");
}

TEST_F(Searching, GivesTheFirstSolutionOfSeveralGoalsWhateverItsTables) {
  const Words walk{"solve", "--puzzle", "2x2x2", "--target", "R U", "--target", "F", "--input", "-"};
  std::string cubes;
  for (int copy = 0; copy < 8; ++copy) cubes += "R2 U U2 L D2 U2 F2\n";
  const Words searched = lines_of(output(joined(walk, {"--max-length", "40"}), cubes));
  EXPECT_EQ(searched, Words(8, lines_of(output(joined(walk, {"--all"}), cubes)).at(0)));

  const Words cross{"solve", "--pieces", "DF DR DB DL", "--any-face", "--max-length", "20", "B' R L D' F2"};
  EXPECT_EQ(lines_of(output(cross)).at(0), lines_of(output(joined(cross, {"--all"}))).at(0));
}

TEST_F(Searching, PrintsAListThatTheTimeCutShort) {
  const Outcome outcome =
      run({"solve", "--moves", "R,U,F", "--within", "20", "--count", "100000", "--time-limit", "0.5", "R U"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_TRUE(outcome.says("the time ran out")) << outcome;
  EXPECT_EQ(lines_of(outcome.out).at(0), "U' R'");
}

TEST_F(Searching, NamesTheOptionThatAsksForAHugeTable) {
  expect_refusal({"solve", "--moves", "R,U,F", "--name", "three", "R"}, "Without --name it would search", 1);
}

TEST_F(Searching, ServesAnyGoalByAnyMoves) {
  EXPECT_EQ(output({"solve", "--moves", "R,U,F", "R U R' U R U2 R'"}), "R U2 R' U' R U' R'\n");
  EXPECT_EQ(output({"solve", "--moves", "U,D,R,L,F2,B2", "R U F2 D"}), "D' F2 U' R'\n");
  expect_refusal({"solve", "--moves", "U,D,R,L,F2,B2", "F"}, "cannot");
  const Words oriented{"--pieces", "DFR DFL DBL DBR DF DR DB DL FR FL BL BR", "--orient",
                       "UFR UFL UBL UBR UF UR UB UL"};
  EXPECT_EQ(length_of(json_answer(oriented, "F R U R' U' F'")), 6U);
  EXPECT_EQ(output({"solve", "--puzzle", "4x4x4", "Rw U F2 Uw'"}), "Uw F2 U' Rw'\n");
  EXPECT_EQ(length_of(json_answer({"--puzzle", case_file("fto.tws")}, "A B C")), 3U);
}

TEST_F(Searching, MakesTablesOnlyForAHardSearchAndKeepsThem) {
  const Words moves{"--moves", "R,U,F"};
  EXPECT_EQ(length_of(json_answer(moves, "R U F")), 3U);
  EXPECT_EQ(files(), Words{});
  const Words hard =
      joined(joined({"solve", "--all", "--within", "1"}, moves), {"R U R' U' R' F R2 U' R' U' R U R' F'"});
  const Outcome first = run(hard);
  const Words made = files();
  EXPECT_TRUE(first.says("generating") && !made.empty()) << first;
  EXPECT_GE(lines_of(first.out).size(), 2U);
  EXPECT_EQ(output(joined(hard, {"--threads", "1"})), first.out);
  EXPECT_EQ(output(joined(hard, {"--prune", made.front(), "--prune", made.back()})), first.out);
}

TEST_F(Searching, TakesATableOfBoundsThatNothingElseReadsAsDistances) {
  output({"gen", "--name", "b", "--pieces", "DF DR DB DL", "--encoding", "bound"});
  EXPECT_EQ(output({"solve", "--prune", "b", "R U F"}), "F' U' R'\n");
  output({"verify", "b"});
  for (const Words& words : std::vector<Words>{{"solve", "--table", "b", "R"},
                                               {"solve", "--table", "b", "--neutral", "all", "R"},
                                               {"solve", "--table", "b", "--table", "thistlethwaite-1", "R"},
                                               {"scramble", "--table", "b"},
                                               {"scramble", "--table", "b", "--full", "--distance", "1"},
                                               {"hist", "b", "--sample", "10"},
                                               {"hist", "b", "--classes"},
                                               {"hist", "b", "--antipodes", "1"},
                                               {"hist", "cross", "--against", "b"},
                                               {"export", "b"}})
    expect_refusal(words, "bounds");
  expect_refusal({"verify", "--deep", "b"}, "bounds", 1);
  EXPECT_EQ(json_text(output({"info", "b", "--format", "json"}), "base"), "3");
}

}  // namespace
}  // namespace cubetab::test
