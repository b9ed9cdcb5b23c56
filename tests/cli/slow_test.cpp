// The large tables against their published counts.
#include <gtest/gtest.h>

#include <random>

#include "tests/cli/run.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/sticker_cube.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {
namespace {

std::vector<std::uint64_t> counts_of(Words options) {
  options.insert(options.begin(), {"hist", "--format", "json"});
  return json_numbers(output_of(options), "counts");
}

TEST(Slow, LargeCatalogueTablesMatchTheirSources) {
  for (const char* name : {"edges-7", "block-223", "kociemba-1", "kociemba-2"}) {
    EXPECT_EQ(counts_of({name}), reference_counts(name)) << name;
    EXPECT_EQ(counts_of({name, "--symmetry", "off"}), reference_counts(name)) << name;
  }
}

TEST(Slow, CosetsMatchTheirSources) {
  const TempFolder folder;
  const auto coset = [&](const Words& words) {
    return output_of(joined({"coset", "--dir", folder.path(), "--format", "json"}, words));
  };
  const std::string sequence = "B' L F L2 D B2 R B L' U2";
  EXPECT_EQ(json_numbers(coset({"", "--exact-depth", "12"}), "counts"),
            reference_counts("kociemba, the subgroup, swept"));
  EXPECT_EQ(json_numbers(coset({sequence, "--exact-depth", "16"}), "counts"),
            reference_counts("kociemba, a coset, swept"));
  EXPECT_EQ(json_text(coset({sequence, "--prove", "20"}), "proved"), "true");
  EXPECT_EQ(json_numbers(coset({"--puzzle", "2x2x2", "--subgroup", "U,R2,F2", "--metric", "qtm", "--all"}),
                         "counts"),
            reference_counts("pocket", "qtm"));
}

TEST(Slow, NeutralGoalsMatchTheirSources) {
  EXPECT_EQ(counts_of({"cross", "--neutral", "all"}), reference_counts("cross, any colour"));
  EXPECT_EQ(counts_of({"--puzzle", "2x2x2", "--face", "D", "--neutral", "all"}),
            reference_counts("pocket, any one face"));
}

TEST(Slow, SpacesWithoutLinesMatchTheirSources) {
  EXPECT_EQ(counts_of({"centres-444"}), reference_counts("centres-444"));
  EXPECT_EQ(counts_of({"--puzzle", data_folder() / "cases/centres-555-u.tws"}),
            reference_counts("centres-555-u"));
  const Words dino{"--puzzle", data_folder() / "cases/dino-stickers.tws"};
  EXPECT_EQ(counts_of(dino), reference_counts("dino"));
  EXPECT_EQ(counts_of(joined(dino, {"--goal-group", "Cv,Hv"})), reference_counts("dino, modulo rotation"));
}

TEST(Slow, TheEdgesModuloRotationHaveThePublishedClasses) {
  const Words edges{"--pieces", "edges", "--goal-group", "x,y", "--metric", "qtm"};
  std::vector<std::uint64_t> classes = reference_counts("edges modulo rotation, symmetry classes", "qtm");
  EXPECT_EQ(counts_of(edges).size(), classes.size());
  classes.resize(7);
  const std::string json =
      output_of(joined({"hist", "--format", "json", "--classes", "--max-depth", "6"}, edges));
  EXPECT_EQ(json_numbers(json, "classes"), classes);
}

TEST(Slow, TheFirstLayerAgreesWithTheSortedSearch) {
  std::vector<std::uint64_t> counts = counts_of({"first-layer"});
  EXPECT_EQ(counts, reference_counts("first-layer"));
  counts.resize(7);
  EXPECT_EQ(counts_of({"first-layer", "--search", "sorted", "--max-depth", "6"}), counts);
}

TEST(Slow, EdgePermutationAgreesWithTwsearch) {
  const std::vector<std::uint64_t> first_levels{1,      18,      243,      3240,     42535,
                                                542234, 6529891, 66478628, 310957078};
  std::vector<std::uint64_t> counts = counts_of({"edge-permutation"});
  EXPECT_EQ(counts_of({"edge-permutation", "--symmetry", "off"}), counts);
  EXPECT_EQ(counts.size(), 11U);
  counts.resize(first_levels.size());
  EXPECT_EQ(counts, first_levels);
}

TEST(Slow, LinesOfManyLanesAreProved) {
  const TempFolder folder;
  const std::string file = folder.path() / "wide.ctab";
  output_of({"gen", "--orient", "edges corners", "--among", "UF", "--output", file});
  EXPECT_EQ(json_text(output_of({"info", "--format", "json", file}), "layout/bits"), "1024");
  EXPECT_EQ(run_cubetab({"verify", "--deep", file}).exit_code, 0);
}

TEST(Slow, AMillionRandomCubesAreSolved) {
  const TempFolder folder;
  std::mt19937_64 random(5);
  for (int round = 0; round < 20; ++round) {
    std::vector<StickerCube> cubes(50'000, StickerCube(3));
    std::string input;
    for (StickerCube& cube : cubes) {
      cube.apply(random_scramble(random, 40));
      input += cube.stickers() + "\n";
    }
    const Words answers = lines_of(output_of({"solve", "--dir", folder.path(), "--input", "-"}, input));
    ASSERT_EQ(answers.size(), cubes.size());
    for (std::size_t i = 0; i < cubes.size(); ++i) {
      cubes[i].apply(answers[i]);
      ASSERT_TRUE(cubes[i].solved()) << answers[i];
    }
  }
}

// The cube is Dennis Yurichev's.
TEST(Slow, SatAndSmtSolveOneFaceInEightTurns) {
  const std::string cube = "F=....W..W. U=...W...W. D=.......W. R=..W...W.. L=......W.. B=..W......";
  for (const char* method : {"sat", "smt"}) {
    EXPECT_EQ(json_text(output_of({"solve", "--method", method, "--format", "json", cube}), "length"), "8")
        << method;
  }
}

TEST(Slow, SatProvesAHardestPocketCube) {
  const std::string json = output_of(
      {"solve", "--method", "sat", "--puzzle", "2x2x2", "--format", "json", "F U F' R2 U2 F' R' F U2 R' U'"});
  EXPECT_EQ(json_text(json, "length"), "11");
  EXPECT_EQ(json_text(json, "optimal"), "true");
}

TEST(Slow, TheWholeCubeToDepthSevenFitsFourGigabytes) {
  std::vector<std::uint64_t> expected = reference_counts("3x3x3");
  expected.resize(8);
  EXPECT_EQ(counts_of({"--puzzle", "3x3x3", "--max-depth", "7", "--memory", "4GB"}), expected);
}

}  // namespace
}  // namespace cubetab::test
