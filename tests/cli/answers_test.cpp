// Answers that depend on more than a plain cube and a plain word: brackets, identical pieces, illegal states,
// moves that turn the whole puzzle, and goals other than the solved state.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "tests/cli/in_folder.hpp"
#include "tests/support/reference.hpp"

namespace cubetab::test {
namespace {

using Answers = InFolder;
using Counts = std::vector<std::uint64_t>;

TEST_F(Answers, BracketsReachTheParserAsTyped) {
  for (const auto& [typed, plain] : {std::pair{"[R, U]", "R U R' U'"}, std::pair{"[R: U]", "R U R'"},
                                     std::pair{"[[R: U], D]", "R U R' D R U' R' D'"}}) {
    EXPECT_EQ(output({"show", typed}), output({"show", plain})) << typed;
    const Words solve{"solve", "--puzzle", "2x2x2", "--moves", "U,R,F,D"};
    EXPECT_EQ(output(joined(solve, {"--target", typed, plain})), "\n") << typed;
    EXPECT_EQ(output(joined(solve, {std::string("--target=") + typed, plain})), "\n") << typed;
  }
  EXPECT_EQ(output({"solve", "--puzzle", "2x2x2", "[R, U]"}), "U R U' R'\n");
  EXPECT_EQ(json_text(output({"gen", "cross", "--format", "json", "-o", "[a,b]"}), "file"), "[a,b]");
  EXPECT_EQ(output({"verify", "[a,b]"}), "[a,b]: ok, bytes intact\n");
  expect_refusal({"hist", "--pieces", "{}"}, "unknown piece {}");
}

TEST_F(Answers, ThePrunedSearchEndsAtTheSolvedPattern) {
  output({"gen", "--puzzle", case_file("identical.tws"), "-o", "t.ctab"});
  EXPECT_EQ(output({"solve", "--prune", "t.ctab", "Q P Q P2 Q"}), "P\n");

  write("free.tws", "Set A 3 3\nSolved\nA\n1 2 3\n? ? ?\nEnd\nMove T\nA\n2 3 1\n1 0 0\nEnd\n");
  output({"gen", "--puzzle", "free.tws", "-o", "free.ctab"});
  EXPECT_EQ(output({"solve", "--prune", "free.ctab", "T3"}), "\n");
  output({"gen", "--puzzle", "free.tws", "--orient", "A", "-o", "finer.ctab"});
  expect_refusal({"solve", "--prune", "finer.ctab", "T3"},
                 "a goal that each of the search's goal states meets");
}

TEST_F(Answers, IllegalStatesKeepCommutingMovesApart) {
  const Words solve{"solve", "--puzzle", case_file("illegal.tws")};
  EXPECT_EQ(std::ranges::count(lines_of(output(joined(solve, {"P2 Q", "--all"}))), "P' Q' P'"), 1);
  EXPECT_EQ(json_text(output(joined(solve, {"P2 Q", "--all", "--format", "json"})), "length"), "3");
  expect_refusal(joined(solve, {"Q"}), "illegal");
}

TEST_F(Answers, AnyFaceCountsEveryHoldingWhereNoCentreTiesTheColours) {
  const auto counts = [&](const Words& table) {
    return json_numbers(output(joined({"hist", "--any-face", "--max-depth", "2", "--format", "json"}, table)),
                        "counts");
  };
  EXPECT_EQ(counts({"--puzzle", case_file("pocket-stickers.tws")}), (Counts{24, 216, 1296}));
  EXPECT_EQ(counts({"--puzzle", "2x2x2", "--moves", "U,R,F,D,L,B"}), (Counts{24, 216, 1296}));
  EXPECT_EQ(counts({"--puzzle", case_file("pocket-stickers.tws"), "--moves", "U,R,F"}), (Counts{1, 9, 54}));
  EXPECT_EQ(counts({"--puzzle", "3x3x3"}), (Counts{1, 18, 243}));
  EXPECT_EQ(counts({"--moves", "U,R,F,D,L,B,M,E,S"}).front(), 24U);
}

TEST_F(Answers, ARotationMayExchangeIdenticalPieces) {
  write("rings.tws",
        "Set A 6 1\nSolved\nA\n1 2 2 1 2 2\nEnd\nMove P\nA\n2 3 1 4 5 6\nEnd\nMove Q\nA\n1 2 3 5 6 4\nEnd\n"
        "Move x\nA\n4 5 6 1 2 3\nEnd\n");
  output({"gen", "--puzzle", "rings.tws", "-o", "rings.ctab"});
  for (const char* option : {"--table", "--prune"})
    EXPECT_EQ(output({"solve", option, "rings.ctab", "P x"}), "Q'\n");
}

TEST_F(Answers, RepeatedLabelsAreAMaskUnlessTheySeemToNamePieces) {
  const auto with_edges = [&](const std::string& labels) {
    write("goal.json",
          R"({"EDGES": {"pieces": [)" + labels + R"(], "orientationMod": [1,1,1,1,1,1,1,1,1,1,1,1]},
      "CORNERS": {"pieces": [0,0,0,0,0,0,0,0], "orientationMod": [1,1,1,1,1,1,1,1]}})");
    return Words{"solve", "--goal", "goal.json", "U D F2"};
  };
  for (const char* slice : {"0,0,0,0,0,0,0,0,1,1,1,1", "1,1,1,1,1,1,1,1,0,0,0,0", "0,0,0,0,0,0,0,0,8,8,8,8",
                            "1,1,1,1,1,1,1,1,2,2,2,2"})
    EXPECT_EQ(output(with_edges(slice)), "\n") << slice;
  EXPECT_EQ(output(with_edges("1,1,1,1,0,0,0,0,0,0,0,0")), "F2\n");
  expect_refusal(with_edges("1,0,2,2,2,2,2,2,2,2,2,2"), "goal.json:1: the labels of EDGES are ambiguous");
  expect_refusal({"solve", "--goal", case_file("goal-labels.json"), ""}, "ambiguous");
}

class Scrambles : public InFolder {
 protected:
  /// Each must be at `distance`, and no two may be one state.
  void expect_states_at(const Words& table, const Words& scrambles, std::size_t distance) const {
    std::string cubes;
    for (const std::string& scramble : scrambles) cubes += "1. " + scramble + "\n";
    Words solutions = lines_of(output(joined({"solve", "--format", "json", "--input", "-"}, table), cubes));
    ASSERT_EQ(solutions.size(), scrambles.size());
    for (const std::string& solution : solutions)
      EXPECT_EQ(json_text(solution, "length"), std::to_string(distance));
    EXPECT_EQ(std::set(scrambles.begin(), scrambles.end()).size(), scrambles.size());
  }
};

TEST_F(Scrambles, KeepToTheMovesOfTheirTable) {
  const Words table{"--moves", "M,U", "--target", "M2"};
  const std::string any = output(joined({"scramble", "--count", "20", "--seed", "1"}, table));
  EXPECT_EQ(any.find_first_not_of("MU2' \n"), std::string::npos) << any;
  expect_states_at(
      table, lines_of(output(joined({"scramble", "--count", "5", "--seed", "1", "--distance", "9"}, table))),
      9);
}

TEST_F(Scrambles, OfAntipodesAreDistinctAndFarthest) {
  for (const Words& table : {Words{"--pieces", "DF DB", "--target", "F", "--search", "sorted"},
                             Words{"--puzzle", "2x2x2", "--face", "U", "--any-face"},
                             Words{"--puzzle", case_file("five.tws"), "--target", "A", "--target", "B"},
                             // A second table would not fit, so these go through a goal state.
                             Words{"--puzzle", case_file("edges-rotations.tws"), "--any-face", "--max-depth",
                                   "1", "--memory", "100M"},
                             Words{"--puzzle", case_file("edges-rotations.tws"), "--target", "R U F",
                                   "--max-depth", "2", "--memory", "100M"},
                             // Too large for a second table, so the usual solver makes these.
                             Words{"--moves", "U,R,F,M,x", "--target", "M F x", "--max-depth", "2"},
                             Words{"--orient", "corners", "--among", "UF UR", "--pieces",
                                   "DF DR DB DL FR FL BR", "--target", "R", "--max-depth", "2"}}) {
    SCOPED_TRACE(table[1]);
    const std::string json = output(joined({"hist", "--antipodes", "12", "--format", "json"}, table));
    const Counts counts = json_numbers(json, "counts");
    EXPECT_EQ(json_items(json, "antipodes").size(), std::min<std::uint64_t>(12, counts.back()));
    expect_states_at(table, json_items(json, "antipodes"), counts.size() - 1);
  }
}

TEST_F(Answers, TheManualsRecipeGivesSqliteNumbers) {
  const Words manual = lines_of(read_text(data_folder() / "../../docs/commands.md"));
  const auto recipe =
      std::ranges::find_if(manual, [](const std::string& line) { return line.starts_with("sqlite3 "); });
  ASSERT_NE(recipe, manual.end());
  const Outcome outcome = shell("$0 export --puzzle 2x2x2 --moves U,R > pocket.csv && " + *recipe +
                                " && sqlite3 pocket.db 'select max(distance), count(*) from pocket'");
  EXPECT_EQ(outcome.out, "14|29160\n") << outcome;
}

}  // namespace
}  // namespace cubetab::test
