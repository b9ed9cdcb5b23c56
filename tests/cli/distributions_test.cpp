// Neutral, given, sampled and joint distributions and the scrambles that go with them, as a user asks for
// them.
#include <gtest/gtest.h>

#include <set>
#include <sstream>
#include <utility>

#include "tests/cli/in_folder.hpp"

namespace cubetab::test {
namespace {

class Distributions : public InFolder {
 protected:
  std::string json(const Words& arguments, std::string_view input = {}) const {
    return output(joined(arguments, {"--format", "json"}), input);
  }
  /// Of the solutions of the scrambles, one a line.
  std::set<std::string> lengths(const Words& table, const std::string& scrambles) const {
    std::set<std::string> found;
    for (const std::string& line : lines_of(json(joined({"solve", "--input", "-"}, table), scrambles)))
      found.insert(json_text(line, "length"));
    return found;
  }

  const Words extended_cross{"--pieces", "DF DR DB DL DFR FR"};
};

TEST_F(Distributions, NeutralCountsAreThePublishedOnes) {
  const std::string axes = json({"hist", "thistlethwaite-1", "--neutral", "all"});
  EXPECT_EQ(json_numbers(axes, "counts"), reference_counts("edge orientation, any axis"));
  EXPECT_EQ(json_text(axes, "ways"), "3");
  EXPECT_EQ(json_text(axes, "sampled"), "false");
}

TEST_F(Distributions, WhatCannotBeExactNamesTheSample) {
  expect_refusal(joined({"hist", "--neutral", "y"}, extended_cross), "--sample", 1);
  expect_refusal({"hist", "cross", "--neutral", "x2", "--memory", "16M"}, "--sample", 1);
  expect_refusal({"hist", "--moves", "U,R,F", "--pieces", "edges", "--neutral", "all"}, "--sample");
  expect_refusal({"hist", "cross", "--seed", "1"}, "it needs --sample");
  expect_refusal({"hist", "cross", "--neutral", "R"}, "\"R\" is no rotation");
  expect_refusal({"hist", "cross", "--given", "pocket"}, "it is for 2x2x2");
  expect_refusal({"hist", "cross", "--sample", "10", "--classes"}, "this is a sample");
}

TEST_F(Distributions, ASampleSaysSoAndBracketsThePublishedMean) {
  const Words command{"hist", "cross", "--neutral", "all", "--sample", "200000", "--seed", "1"};
  const std::string sample = json(command);
  EXPECT_EQ(json(joined(command, {"--threads", "1"})), sample);
  EXPECT_EQ(json_text(sample, "sampled"), "true");
  EXPECT_EQ(json_type(sample, "diameter"), "null");
  double moves = 0;
  double states = 0;
  for (int depth = 0; const std::uint64_t count : reference_counts("cross, any colour")) {
    moves += depth++ * static_cast<double>(count);
    states += static_cast<double>(count);
  }
  const double error = std::stod(json_text(sample, "mean_error"));
  EXPECT_NEAR(std::stod(json_text(sample, "mean")), moves / states, 4 * error);
  EXPECT_LT(error, 0.002);
  for (const char* format : {"table", "csv", "markdown", "latex", "tabular", "bfile"})
    EXPECT_NE(output(joined(command, {"--format", format})).find("sample"), std::string::npos) << format;
  // A seed that was not given is reported.
  const std::string free = json({"hist", "cross", "--sample", "1000"});
  EXPECT_EQ(json({"hist", "cross", "--sample", "1000", "--seed", json_text(free, "seed")}), free);
}

TEST_F(Distributions, AGoalOnAnyFaceIsSampledAndScrambledFromThePlainTable) {
  const Words any_face{"--pieces", "DF DR DB DL", "--any-face", "--memory", "64M"};
  const Words sample{"hist", "--sample", "5000", "--seed", "1"};
  EXPECT_EQ(json_text(json(joined(sample, any_face)), "counts"),
            json_text(json(joined(sample, {"cross", "--neutral", "all"})), "counts"));
  const std::string scrambles =
      output(joined({"scramble", "--full", "--distance", "3", "--count", "5"}, any_face));
  EXPECT_EQ(lengths(any_face, scrambles), std::set<std::string>{"3"});
}

TEST_F(Distributions, CsvSaysWhatWasAskedAndADryRunIgnoresTheFolder) {
  output({"gen", "cross"});
  const Words command{"hist", "cross",    "--neutral", "x2",     "--given-pieces",
                      "UF",   "--sample", "50",        "--seed", "9"};
  const Words rows = lines_of(output(joined(command, {"--format", "csv"})));
  EXPECT_TRUE(rows[0].ends_with(",metric,neutral,given,sampled,samples,seed,inverse")) << rows[0];
  EXPECT_TRUE(rows[1].ends_with(",htm,x2,UF,true,50,9,false")) << rows[1];
  EXPECT_EQ(json_text(json(joined(command, {"--dry-run"})), "reachable"), "190080");
}

TEST_F(Distributions, ASetIsSampledAsOneChain) {
  const Words sample{"--sample", "3000", "--seed", "1"};
  const std::string total = json(joined({"hist", "thistlethwaite"}, sample));
  EXPECT_EQ(json_text(total, "table"), "thistlethwaite");
  EXPECT_NEAR(std::stod(json_text(total, "mean")), 31.5, 1);
  const Words stages = json_items(total, "chain");
  EXPECT_EQ(json_text(json(joined(joined({"hist", "--chain"}, stages), sample)), "counts"),
            json_text(total, "counts"));
  EXPECT_EQ(lines_of(json(joined(joined({"hist"}, stages), sample))).size(), 4U);
}

TEST_F(Distributions, TheFirstPairAfterTheCross) {
  const std::string pair = json(joined({"hist", "--given", "cross", "--antipodes", "99"}, extended_cross));
  EXPECT_EQ(json_text(pair, "states"), "384");
  const std::vector<std::uint64_t> counts = json_numbers(pair, "counts");
  EXPECT_EQ(json_numbers(json(joined({"hist", "--given-pieces", "DF DR DB DL"}, extended_cross)), "counts"),
            counts);

  std::string worst;
  for (const std::string& scramble : json_items(pair, "antipodes")) worst += scramble + "\n";
  EXPECT_EQ(lines_of(worst).size(), counts.back());
  EXPECT_EQ(lengths(extended_cross, worst), std::set{std::to_string(counts.size() - 1)});
  EXPECT_EQ(lengths({"--table", "cross"}, worst), std::set<std::string>{"0"});

  const Words rows =
      lines_of(output(joined({"export", "--given", "cross", "--no-solutions"}, extended_cross)));
  std::vector<std::uint64_t> exported(counts.size());
  for (const std::string& row : std::set(rows.begin() + 1, rows.end()))
    ++exported.at(std::stoul(row.substr(row.find(',') + 1)));
  EXPECT_EQ(exported, counts);

  const std::string drills =
      output(joined({"scramble", "--given", "cross", "--distance", "7", "--count", "5"}, extended_cross));
  EXPECT_EQ(lengths(extended_cross, drills), std::set<std::string>{"7"});
  EXPECT_EQ(lengths({"--table", "cross"}, drills), std::set<std::string>{"0"});
  expect_refusal(joined({"scramble", "--given", "cross", "--distance", "2"}, extended_cross),
                 "none of the states");
}

TEST_F(Distributions, SolveGivesTheRotationAndNeedsThePlainTableAlone) {
  const Words cross{"solve", "--table", "cross", "--neutral", "all"};
  EXPECT_EQ(output(joined(cross, {"D R L F B"})).find_first_of("xz"), 0U);
  EXPECT_EQ(lines_of(output(joined(cross, {"--each-way", "R U F"}))).size(), 6U);
  const std::string answer = json({"solve", "--table", "cross", "--neutral", "x2", "D"});
  EXPECT_EQ(json_text(answer, "solution"), "x2");
  EXPECT_EQ(json_text(answer, "rotation"), "x2");
  EXPECT_EQ(json_text(answer, "length"), "0");
  const std::string cube = "R U F' D2 L B2 U' R2 F D L2 B";
  EXPECT_EQ(
      json_text(json({"solve", "--pieces", "DF DR DB DL", "--any-face", "--memory", "64M", cube}), "length"),
      json_text(json(joined(cross, {cube})), "length"));
  // Only the cross on D is shown.
  expect_refusal(joined(cross, {"....U........R..R.....F..F..D.DDD.D.....L..L.....B..B."}), "in every way");
}

TEST_F(Distributions, OwnCubesCountInTheBestWayToo) {
  const std::string report =
      json({"hist", "thistlethwaite-1", "--neutral", "all", "--input", "-"}, "F\nR U F\n");
  EXPECT_EQ(json_numbers(report, "sample"), (std::vector<std::uint64_t>{1, 1, 0, 0, 0, 0, 0, 0}));
}

TEST_F(Distributions, AgainstTakesAnyMetricOrTable) {
  output({"gen", "cross", "--metric", "stm", "--output", "slices.ctab"});
  output({"gen", "--pieces", "DF DR DB DL", "--name", "mine"});
  const std::string joint = json_text(json({"hist", "cross", "--against", "stm"}), "counts");
  EXPECT_EQ(json_text(json({"hist", "cross", "--against", "slices.ctab"}), "counts"), joint);
  EXPECT_EQ(json_text(json({"hist", "mine", "--against", "stm"}), "counts"), joint);
  EXPECT_EQ(json_text(json({"hist", "cross", "--against", "mine"}), "against"), "mine");
  expect_refusal({"hist", "cross", "--against", "corners"}, "the same states");
  expect_refusal({"hist", "cross", "--against", "htm"}, "another metric");
}

TEST_F(Distributions, AFullScrambleHasTheDistanceOnAScrambledCube) {
  for (const char* distance : {"1", "4"}) {
    for (const Words& table : {Words{"--table", "cross"}, Words{"--table", "cross", "--neutral", "all"}}) {
      const Words command =
          joined({"scramble", "--full", "--distance", distance, "--count", "20", "--seed", "1"}, table);
      const std::string scrambles = output(command);
      EXPECT_EQ(output(command), scrambles);
      EXPECT_EQ(lengths(table, scrambles), std::set<std::string>{distance});
      for (const std::string& length : lengths({}, scrambles)) EXPECT_GT(std::stoi(length), 18);
    }
  }
}

TEST_F(Distributions, APuzzleWithoutASolverIsScrambledAsFarAsItMatters) {
  const Words corners{"--puzzle", "4x4x4", "--pieces", "UFR UFL"};
  const Words command =
      joined({"scramble", "--distance", "3", "--given-pieces", "DFR", "--count", "3"}, corners);
  EXPECT_EQ(lengths(corners, output(command)), std::set<std::string>{"3"});
  expect_refusal(joined(command, {"--full"}), "it has no solver");
}

TEST_F(Distributions, CompetitionScramblesKeepToTheRules) {
  for (const auto& [puzzle, least] : {std::pair{"2x2x2", 4}, {"pyraminx", 6}, {"skewb", 7}}) {
    const std::string scrambles =
        output({"scramble", "--puzzle", puzzle, "--competition", "--count", "500", "--seed", "1"});
    std::set<std::string> tips;
    for (const std::string& line : lines_of(scrambles)) {
      std::istringstream turns(line);
      std::string turn;
      for (int number = 0; number < 11; ++number) ASSERT_TRUE(turns >> turn && turn[0] < 'a') << line;
      while (turns >> turn) tips.insert(turn);
    }
    const std::set<std::string> all_tips{"u", "u'", "l", "l'", "r", "r'", "b", "b'"};
    EXPECT_EQ(tips, puzzle == std::string("pyraminx") ? all_tips : std::set<std::string>());
    for (const std::string& length : lengths({"--puzzle", puzzle}, scrambles))
      EXPECT_GE(std::stoi(length), least) << puzzle;
  }
  // Of the four states of this group, only one is two moves from solved.
  const std::string only = json({"scramble", "--moves", "U2,D2", "--competition", "--count", "9"});
  for (const std::string& line : lines_of(only))
    EXPECT_EQ(json_text(line, "stickers"), json_text(json({"show", "U2 D2"}), "stickers"));
  expect_refusal({"scramble", "--puzzle", "2x2x2", "--competition", "--distance", "2"},
                 "than a competition allows");
  expect_refusal({"scramble", "--puzzle", "dino", "--competition"}, "no rules");
}

/// Each command of the page runs, and prints the lines that follow it there. A line of three dots stands for
/// any.
TEST_F(Distributions, TheRecipesPrintWhatTheirPageShows) {
  const Words page = lines_of(read_text(data_folder() / "../../docs/recipes.md"));
  int commands = 0;
  for (auto line = page.begin(); line != page.end(); ++line) {
    if (!line->starts_with("$ ")) continue;
    SCOPED_TRACE(*line);
    ++commands;
    const Outcome outcome = shell(R"(cubetab() { "$0" "$@"; }; set -o pipefail; )" + line->substr(2));
    ASSERT_EQ(outcome.exit_code, 0) << outcome;
    const Words printed = lines_of(outcome.out);
    auto next = printed.begin();
    bool may_skip = false;
    for (auto shown = line + 1; !shown->starts_with("$ ") && *shown != "```"; ++shown) {
      if (std::exchange(may_skip, *shown == "...")) next = std::find(next, printed.end(), *shown);
      if (may_skip) continue;
      ASSERT_TRUE(next != printed.end() && *next == *shown) << *shown << " is not in\n" << outcome.out;
      ++next;
    }
    EXPECT_TRUE(may_skip || next == printed.end()) << outcome.out;
  }
  EXPECT_GE(commands, 15);
}

}  // namespace
}  // namespace cubetab::test
