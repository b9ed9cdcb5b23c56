// The large tables that take only seconds, against their published counts.
#include <gtest/gtest.h>

#include <random>

#include "tests/cli/in_folder.hpp"
#include "tests/support/sticker_cube.hpp"

namespace cubetab::test {
namespace {

using Published = InFolder;

TEST_F(Published, BothPhasesOfKociembasMethod) {
  for (const char* name : {"kociemba-1", "kociemba-2"})
    EXPECT_EQ(json_numbers(output({"hist", name, "--format", "json"}), "counts"), reference_counts(name))
        << name;
}

TEST_F(Published, TheFirstLevelsOfTwoCosetsOfTheCube) {
  for (const auto& [name, sequence, depth] :
       {std::tuple("kociemba, the subgroup", "", 10),
        std::tuple("kociemba, a coset", "B' L F L2 D B2 R B L' U2", 15)}) {
    std::vector<std::uint64_t> expected = reference_counts(name);
    expected.resize(depth + 1);
    const std::string json =
        output({"coset", sequence, "--max-depth", std::to_string(depth), "--format", "json"});
    EXPECT_EQ(json_numbers(json, "counts"), expected);
  }
}

TEST_F(Published, TheCosetsOfTwoFacesAddUp) {
  const std::string json = output(
      {"coset", "--moves", "U,R", "--subgroup", "U,R2", "--all", "--threads", "1", "--format", "json"});
  EXPECT_EQ(json_numbers(json, "counts"), reference_counts("two-gen"));
}

TEST_F(Published, TheCrossInTwoColours) {
  EXPECT_EQ(json_numbers(output({"hist", "cross", "--neutral", "x2", "--format", "json"}), "counts"),
            reference_counts("cross, two colours"));
}

TEST_F(Published, TheOptimalTableFindsTheShortestSolutions) {
  output({"gen", "optimal"});
  std::mt19937_64 random(6);
  Words scrambles(5);
  std::string cubes;
  for (std::string& scramble : scrambles) {
    scramble = "R2 L2 U2 D2 R2 L2 D2 U2 " + random_scramble(random, 12);
    cubes += scramble + "\n";
  }
  const Words solve{"solve", "--format", "json", "--input", "-"};
  const Words answers = lines_of(output(joined(solve, {"--method", "optimal"}), cubes));
  // The same lengths come from another table, which shares no layout with this one.
  const Words others = lines_of(output(joined(solve, {"--prune", "kociemba-1"}), cubes));
  for (std::size_t i = 0; i < scrambles.size(); ++i) {
    StickerCube cube(3);
    cube.apply(scrambles[i] + " " + json_text(answers.at(i), "solution"));
    EXPECT_TRUE(cube.solved()) << answers[i];
    EXPECT_EQ(json_text(answers[i], "length"), json_text(others.at(i), "length"));
  }
}

}  // namespace
}  // namespace cubetab::test
