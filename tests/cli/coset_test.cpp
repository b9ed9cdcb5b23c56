// `cubetab coset` on the pocket cube: its reports, proofs and ledgers.
#include <gtest/gtest.h>

#include "tests/cli/in_folder.hpp"
#include "tests/support/sticker_cube.hpp"

namespace cubetab::test {
namespace {

class Cosets : public InFolder {
 protected:
  static Words pocket(const Words& words) {
    return joined({"coset", "--puzzle", "2x2x2", "--subgroup", "U,R2,F2"}, words);
  }
  /// A run of some cosets that takes no time.
  static Words some(const Words& words) {
    return pocket(joined({"--random", "12", "--seed", "7", "--exact-depth", "6", "--format", "json"}, words));
  }
  [[nodiscard]] std::string merged(const Words& ledgers) const {
    return output(joined({"coset", "--format", "json", "--merge"}, ledgers));
  }
};

TEST_F(Cosets, OfThePocketCubeAddUpToItsHistogram) {
  const std::string json = output(pocket({"--all", "--format", "json"}));
  EXPECT_EQ(json_numbers(json, "counts"), reference_counts("pocket"));
  EXPECT_EQ(json_text(json, "cosets"), "729");
  EXPECT_EQ(json_text(json, "diameter"), "11");
}

TEST_F(Cosets, AreMarkedAsBoundsInEveryFormat) {
  const auto as = [&](const char* format) {
    return output(pocket({"R F U", "--exact-depth", "6", "--format", format}));
  };
  const std::string json = as("json");
  EXPECT_EQ(json_text(json, "exact_depth"), "6");
  EXPECT_EQ(json_text(json, "states"), "5040");
  EXPECT_EQ(json_type(json, "diameter"), "null");
  const Words rows = lines_of(as("csv"));
  EXPECT_TRUE(rows.at(7).ends_with(",true,htm") && rows.at(8).ends_with(",false,htm"));
  for (const char* format : {"table", "markdown", "latex", "tabular", "bfile"})
    EXPECT_NE(as(format).find("upper bounds"), std::string::npos) << format;
  output(pocket({"R F U", "--exact-depth", "6", "--plot", "p.svg"}));
  EXPECT_NE(read_text(path("p.svg")).find("pale after depth 6"), std::string::npos);

  const std::string early = output(pocket({"R F U", "--max-depth", "5", "--format", "json"}));
  std::vector<std::uint64_t> counts = json_numbers(json, "counts");
  counts.resize(6);
  EXPECT_EQ(json_numbers(early, "counts"), counts);
  EXPECT_EQ(json_text(early, "partial"), "true");
}

TEST_F(Cosets, AreProvedWithTheSolutionsOfWhatIsLeft) {
  output(pocket({"--all", "--prove", "11", "--ledger", "proof"}));
  std::size_t left = 0;
  for (const std::string& line : lines_of(read_text(path("proof")))) {
    if (json_type(line, "left") == "missing") continue;
    for (const std::string& item : json_items(line, "left")) {
      StickerCube cube(2);
      cube.apply(json_text(item, "scramble") + " " + json_text(item, "solution"));
      EXPECT_TRUE(cube.solved() && std::stoi(json_text(item, "length")) <= 11) << item;
      ++left;
    }
  }
  EXPECT_GT(left, 0U);
  EXPECT_EQ(json_text(merged({"proof"}), "left"), std::to_string(left));
  EXPECT_EQ(json_text(merged({"proof"}), "proved"), "true");
}

TEST_F(Cosets, NameACubeThatDisprovesTheBound) {
  const Outcome outcome = run(pocket({"R F U", "--prove", "10", "--format", "json"}));
  EXPECT_EQ(outcome.exit_code, 1);
  const std::string scramble = json_text(outcome.out, "too_far/0/scramble");
  EXPECT_TRUE(outcome.says(scramble + " needs more than 10 moves")) << outcome;
  EXPECT_EQ(json_text(output({"solve", "--puzzle", "2x2x2", "--format", "json", scramble}), "length"), "11");
}

TEST_F(Cosets, FromAFileAreThoseOfItsLines) {
  write("cosets.txt", "\xef\xbb\xbfR F U\r\n\r\nF R'\r\n");
  const Words reports = lines_of(output(pocket({"--input", "cosets.txt", "--format", "json"})));
  ASSERT_EQ(reports.size(), 2U);
  EXPECT_EQ(reports[0] + "\n", output(pocket({"R F U", "--format", "json"})));
  EXPECT_EQ(reports[1] + "\n", output(pocket({"F R'", "--format", "json"})));
  write("bad.txt", "R\nQ\n");
  expect_refusal(pocket({"--input", "bad.txt"}), "no coset was searched");
}

TEST_F(Cosets, GoOnFromALedgerThatIsCutAnywhere) {
  const std::string report = output(some({"--ledger", "whole"}));
  const std::string whole = read_text(path("whole"));
  ASSERT_EQ(lines_of(whole).size(), 13U);
  const std::size_t second_end = whole.find('\n', whole.find('\n') + 1);
  for (const std::size_t size : {std::size_t{0}, std::size_t{30}, whole.find('\n'), second_end - 1,
                                 second_end, second_end + 1, whole.size() - 40, whole.size()}) {
    write("cut", whole.substr(0, size));
    EXPECT_EQ(output(some({"--ledger", "cut"})), report) << size;
    EXPECT_EQ(read_text(path("cut")), whole) << size;
  }
}

TEST_F(Cosets, GoOnAfterAKill) {
  const std::string job =
      "$0 coset --puzzle 2x2x2 --subgroup U,R2,F2 --all --max-depth 10 --format json --ledger l";
  const Outcome killed =
      shell(job + " & until [[ -f l ]] && (($(wc -l < l) > 5)); do sleep 0.01; done; kill -KILL $!; wait $!");
  EXPECT_EQ(killed.exit_code, 137);
  std::vector<std::uint64_t> expected = reference_counts("pocket");
  expected.resize(11);
  EXPECT_EQ(json_numbers(shell(job).out, "counts"), expected);
  EXPECT_EQ(lines_of(read_text(path("l"))).size(), 370U);
}

TEST_F(Cosets, InPartsMergeToTheWhole) {
  const std::string report = output(some({}));
  for (const char* part : {"1", "2", "3"})
    output(some({"--part", part + std::string("/3"), "--ledger", part}));
  EXPECT_EQ(lines_of(read_text(path("2"))).size(), 5U);
  EXPECT_EQ(merged({"3", "1", "2", "1"}), report);
  EXPECT_EQ(shell("cat 1 2 3 | sed 's/$/\\r/' > joined").exit_code, 0);
  EXPECT_EQ(merged({"joined"}), report);

  output({"coset", "--merge", "1", "2", "--ledger", "most"});
  const Outcome rest = run(some({"--ledger", "most"}));
  EXPECT_TRUE(rest.says("has 8 of these cosets")) << rest;
  EXPECT_EQ(rest.out, report);

  output(pocket({"--random", "5", "--seed", "8", "--exact-depth", "6", "--ledger", "other"}));
  EXPECT_EQ(json_text(merged({"most", "other"}), "cosets"), "17");
}

TEST_F(Cosets, SayWhatAMergeLacks) {
  output(pocket({"--all", "--prove", "11", "--part", "2/300", "--ledger", "part"}));
  const std::string text = output({"coset", "--merge", "part"});
  EXPECT_NE(text.find("the others are missing\nproved: no cube of these cosets"), std::string::npos) << text;
  write("list", "R\nF\nR F\n");
  output(pocket({"--input", "list", "--part", "1/2", "--ledger", "listed"}));
  EXPECT_TRUE(run({"coset", "--merge", "listed"}).says("only 2 of the 3 cosets"));
  write("list", "R\nF\n");
  expect_refusal(pocket({"--input", "list", "--ledger", "listed"}), "differs in its list of cosets");
  write("torn", read_text(path("part")).substr(0, 50));
  EXPECT_EQ(merged({"torn", "part"}), merged({"part"}));
}

TEST_F(Cosets, OfTheWholeCubeAddUpPast64Bits) {
  write(
      "all",
      R"({"choice":"all","cosets":2217093120,"cubetab_ledger":1,"definition":"0","exact_depth":null,"listed":0,)"
      R"("max_depth":null,"metric":"htm","moves":["U"],"order":19508428800,"prove":null,"puzzle":"3x3x3","seed":0,)"
      R"("subgroup":"U"}
{"counts":[1,19508428799],"exact_depth":1,"number":0,"sequence":"","weight":1}
{"counts":[0,19508428800],"exact_depth":1,"number":1,"sequence":"R","weight":2217093119}
)");
  EXPECT_EQ(json_items(merged({"all"}), "exact_counts"), (Words{"1", "43252003274489855999"}));
  for (const char* format : {"csv", "bfile"})
    EXPECT_NE(output({"coset", "--merge", "all", "--format", format}).find("43252003274489855999"),
              std::string::npos);
  EXPECT_NE(output({"coset", "--merge", "all"}).find("total 43,252,003,274,489,856,000"), std::string::npos);
}

TEST_F(Cosets, LeaveAloneALedgerThatIsNotTheirs) {
  output(some({"--ledger", "l"}));
  const std::string ledger = read_text(path("l"));
  expect_refusal(pocket({"--random", "12", "--seed", "7", "--ledger", "l"}), "differs in its exact_depth");
  EXPECT_EQ(read_text(path("l")), ledger);
  write("notes", "my notes");
  expect_refusal(some({"--ledger", "notes"}), "notes, line 1 is not that of a ledger");
  EXPECT_EQ(read_text(path("notes")), "my notes");
  write("damaged", std::string(ledger).replace(ledger.find("\"counts\":[0"), 11, "\"counts\":[9"));
  expect_refusal({"coset", "--merge", "damaged"}, "damaged, line 2: its counts do not fit");
}

TEST_F(Cosets, ThatMakeNoSenseAreRefused) {
  expect_refusal({"coset"}, "no coset");
  expect_refusal({"coset", "--puzzle", "2x2x2", "R"}, "give --subgroup");
  expect_refusal({"coset", "--moves", "U,R", "--subgroup", "U,F2", "R"}, "which the moves cannot make");
  expect_refusal({"coset", "--moves", "U,R", "--subgroup", "U,R2", "F"}, "the moves cannot make this state");
  expect_refusal({"coset", "--puzzle", "4x4x4", "--subgroup", "U", "R"}, "are no group");
  expect_refusal(pocket({"R", "--prove", "11", "--exact-depth", "3"}), "--exact-depth cannot be used here");
  expect_refusal(pocket({"--all", "--ledger", ""}), "needs the name of a file");
  expect_refusal(pocket({"--all", "--part", "0/3"}), "--part");
  expect_refusal({"coset", "R", "--memory", "1G"}, "needs at least", 1);
}

}  // namespace
}  // namespace cubetab::test
