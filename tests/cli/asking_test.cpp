// What can be asked of tables: other goals, lists of solutions, optimal searches and scrambles.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "tests/cli/run.hpp"
#include "tests/support/sticker_cube.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {
namespace {

class Asking : public testing::Test {
 protected:
  static Words ask(Words words, const std::string& input = {}) {
    static const TempFolder folder;
    words.insert(words.end(), {"--dir", folder.path()});
    return lines_of(output_of(words, input));
  }
  static std::set<std::string> set_of(const Words& words) { return {words.begin(), words.end()}; }
};

/// Every way to solve a 2x2x2 with at most `left` more turns of U, R and F, by trying them all.
void try_all(const StickerCube& cube, const std::string& moves, char last, int left,
             std::set<std::string>& found) {
  if (cube.solved()) return void(found.insert(moves.substr(1)));
  for (const char face : std::string_view(left == 0 ? "" : "URF")) {
    for (const char* amount : {"", "2", "'"}) {
      if (face == last) continue;
      StickerCube next = cube;
      next.apply(face + std::string(amount));
      try_all(next, moves + " " + face + amount, face, left - 1, found);
    }
  }
}

// The cubes with colours are Dennis Yurichev's.
TEST_F(Asking, FixedFramesAndOneFace) {
  const std::string frame = "F=WWWW U=GGGG D=BBBB R=OOOO L=RRRR B=YYYY";
  const std::string cube = "F=RYOG U=YRGO D=WRBO R=GYWB L=BYWG B=BOWR";
  const std::string harder =
      R"({"F": "RORW", "U": "BRBB", "D": "GOOR", "R": "WYGY", "L": "OWYW", "B": "BYGG"})";
  const auto length = [](Words words) {
    words.insert(words.begin(), {"solve", "--format", "json"});
    return json_text(ask(words).at(0), "length");
  };
  EXPECT_EQ(length({"--puzzle", "2x2x2", cube}), "3");
  EXPECT_EQ(length({"--puzzle", "2x2x2", harder}), "9");
  EXPECT_EQ(length({"--puzzle", "2x2x2", "--frame", frame, harder}), "9");
  EXPECT_EQ(length({"--puzzle", "2x2x2", "--fixed-frame", "R L'"}), "2");
  EXPECT_EQ(set_of(ask({"solve", "--puzzle", "2x2x2", "--frame", frame, "--all", cube})),
            set_of({"R U D R", "R D U R"}));
  EXPECT_EQ(length({"--table", "one-face",
                    "F=....W..W. U=...W...W. D=.......W. R=..W...W.. L=......W.. B=..W......"}),
            "8");

  StickerCube model(3);
  model.apply("R U2 B' L D");
  std::string only_left = model.stickers();
  std::ranges::replace_if(
      only_left, [](char face) { return face != 'L'; }, '.');
  model.apply(ask({"solve", "--table", "one-face", only_left}).at(0));
  EXPECT_EQ(model.stickers().substr(36, 9), "LLLLLLLLL");
}

TEST_F(Asking, ListsLoseNothingToSymmetryOrEncoding) {
  const TempFolder folder;
  const std::string mod3 = folder.path() / "mod3.ctab";
  output_of({"gen", "pocket", "--encoding", "mod3", "--output", mod3});
  const std::string scramble = "R2 U2 R2";
  StickerCube cube(2);
  cube.apply(scramble);
  std::set<std::string> expected;
  try_all(cube, "", ' ', 6, expected);
  ASSERT_GT(expected.size(), 2U);
  for (const Words& source :
       {Words{"--table", "pocket"}, Words{"--table", mod3}, Words{"--prune", "pocket"}}) {
    const Words listed = ask({"solve", source[0], source[1], "--within", "3", scramble});
    EXPECT_EQ(set_of(listed), expected) << source[1];
    EXPECT_EQ(listed.size(), expected.size());
  }
  EXPECT_EQ(ask({"solve", "--table", "pocket", "--within", "3", "--count", "2", scramble}).size(), 2U);
}

TEST_F(Asking, ThePrunedSearchFindsTheDistancesOfTheWholeCube) {
  const TempFolder folder;
  const std::string near = folder.path() / "near.ctab";
  output_of({"gen", "--puzzle", "3x3x3", "--max-depth", "4", "--output", near});
  std::string scrambles;
  for (const std::string& line :
       ask({"scramble", "--table", near, "--distance", "4", "--count", "20", "--seed", "1"}))
    scrambles += line + "\n";
  for (const char* table : {"thistlethwaite-1", "cross", "corners"}) {
    EXPECT_EQ(set_of(ask({"solve", "--prune", table, "--all", "--input", "-"}, scrambles)),
              set_of(ask({"solve", "--table", near, "--all", "--input", "-"}, scrambles)))
        << table;
  }
}

TEST_F(Asking, LongSearchesDoNotDependOnTheThreads) {
  const std::string scramble =
      ask({"scramble", "--table", "pocket", "--metric", "qtm", "--distance", "13", "--seed", "2"}).at(0);
  const Words answer =
      ask({"solve", "--prune", "pocket", "--metric", "qtm", "--threads", "1", "--format", "json", scramble});
  EXPECT_EQ(json_text(answer.at(0), "length"), "13");
  EXPECT_EQ(
      ask({"solve", "--prune", "pocket", "--metric", "qtm", "--threads", "5", "--format", "json", scramble}),
      answer);
}

TEST_F(Asking, AMissingLargeTableNamesItsCommand) {
  const TempFolder folder;
  const Outcome outcome = run_cubetab({"solve", "--prune", "optimal", "--dir", folder.path(), "R"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_NE(outcome.err.find("cubetab gen optimal"), std::string::npos) << outcome;
  EXPECT_NE(outcome.err.find("GiB"), std::string::npos) << outcome;
}

TEST_F(Asking, ChainsShowTheirStages) {
  const std::string json = ask({"solve", "--table", "thistlethwaite-1", "--table", "thistlethwaite-2",
                                "--stages", "--format", "json", "F R"})
                               .at(0);
  EXPECT_EQ(json_text(json, "stages/1/table"), "thistlethwaite-2");
  EXPECT_EQ(json_text(json, "optimal"), "false");
  EXPECT_EQ(json_text(json, "input"), "F R");
}

TEST_F(Asking, ScramblesAreUniformAndRepeatable) {
  EXPECT_EQ(ask({"scramble", "--seed", "7", "--count", "3"}),
            ask({"scramble", "--seed", "7", "--count", "3"}));
  EXPECT_NE(ask({"scramble", "--seed", "7"}), ask({"scramble", "--seed", "8"}));
  std::map<std::string, int> draws;
  for (const std::string& line :
       ask({"scramble", "--table", "pocket", "--distance", "2", "--count", "5400", "--seed", "1"}))
    ++draws[line];
  EXPECT_EQ(draws.size(), 54U);
  for (const auto& [scramble, count] : draws) EXPECT_NEAR(count, 100, 45) << scramble;

  const Words any_face{"--puzzle", "2x2x2", "--face", "U", "--any-face"};
  Words scramble{"scramble", "--distance", "5", "--seed", "1"};
  scramble.insert(scramble.end(), any_face.begin(), any_face.end());
  Words solve{"solve", "--format", "json", ask(scramble).at(0)};
  solve.insert(solve.end(), any_face.begin(), any_face.end());
  EXPECT_EQ(json_text(ask(solve).at(0), "length"), "5");
}

}  // namespace
}  // namespace cubetab::test
