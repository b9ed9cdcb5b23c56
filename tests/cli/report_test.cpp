// What `hist` and `export` print, and the examples of the README.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "tests/cli/run.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/sticker_cube.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {
namespace {

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

TEST(Report, ThePocketCubeInTwoMetricsAndByClasses) {
  const std::string json =
      output_of({"hist", "pocket", "--metric", "qtm", "--against", "htm", "--format", "json"});
  const Words published =
      json_items("{\"all\": " + read_text(data_folder() / "histograms.json") + "}", "all");
  const auto joint =
      std::ranges::find_if(published, [](const std::string& item) { return has(item, "qtm x htm"); });
  EXPECT_EQ(json_text(json, "counts"), json_text(*joint, "counts"));

  const std::string more = output_of({"hist", "pocket", "--classes", "--antipodes", "3", "--format", "json"});
  EXPECT_EQ(json_numbers(more, "classes"), reference_counts("pocket, symmetry classes"));
  const TempFolder folder;
  const Words antipodes = json_items(more, "antipodes");
  EXPECT_EQ(std::set(antipodes.begin(), antipodes.end()).size(), 3U);
  for (const std::string& scramble : antipodes) {
    EXPECT_EQ(json_text(output_of({"solve", "--puzzle", "2x2x2", "--dir", folder.path(), "--format", "json",
                                   scramble}),
                        "length"),
              "11");
  }
}

TEST(Report, ClassesDoNotDependOnTheLayout) {
  const Words command{"hist", "--moves", "U2,R2", "--classes", "--format", "json"};
  // The twelve states form a ring, and the symmetry that exchanges the two moves folds it in half.
  EXPECT_EQ(json_numbers(output_of(command), "classes"), std::vector<std::uint64_t>(7, 1));
  EXPECT_EQ(json_text(output_of({"hist", "cross", "--classes", "--format", "json"}), "classes"),
            json_text(output_of({"hist", "cross", "--classes", "--symmetry", "off", "--format", "json"}),
                      "classes"));
}

TEST(Report, EachFormatKeepsANameAsText) {
  const TempFolder folder;
  const std::string file = folder.path() / "table.ctab";
  const std::string plot = folder.path() / "plot.svg";
  output_of({"gen", "--orient", "edges", "--name", "=a_<b>&\\\x1b[31m", "--output", file});
  const auto report = [&](const char* format) {
    return output_of({"hist", file, file, "--format", format, "--plot", plot});
  };
  EXPECT_TRUE(report("csv").starts_with("table,depth,count,share,cumulative,metric\n'=a_<b>&\\?[31m,0,1,"));
  EXPECT_TRUE(has(report("latex"), "=a\\_\\textless{}b\\textgreater{}\\&\\textbackslash{}?"));
  EXPECT_TRUE(has(report("markdown"), "\\=a\\_\\<b\\>\\&\\\\?\\[31m"));
  EXPECT_TRUE(has(report("bfile"), "\n4 620\n"));
  EXPECT_FALSE(has(report("table"), "\x1b"));
  EXPECT_TRUE(has(read_text(plot), "=a_&#60;b&#62;&#38;"));
}

TEST(Report, FitsANarrowWindow) {
  for (const std::string& line : lines_of(output_of({"hist", "pocket"}, {}, {"COLUMNS=30"})))
    EXPECT_LE(line.size(), 30U) << line;
}

TEST(Report, CountsTheUsersOwnScrambles) {
  const Outcome outcome =
      run_cubetab({"hist", "cross", "--input", "-", "--format", "json"}, "U\nR\nF2 U\nR Q\nR F\n");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_EQ(json_numbers(outcome.out, "sample"), (std::vector<std::uint64_t>{1, 1, 2, 0, 0, 0, 0, 0, 0}));
}

TEST(Export, HasEachStateOnceWithItsSolution) {
  const Words rows = lines_of(output_of({"export", "--puzzle", "2x2x2", "--moves", "U,R2,F2"}));
  EXPECT_EQ(rows.at(0), "pattern,distance,solution");
  std::set<std::string> patterns;
  for (const std::string& row : std::span(rows).subspan(1)) {
    patterns.insert(row.substr(0, 24));
    // Undone, the solution makes the pattern.
    std::string scramble;
    std::istringstream moves(row.substr(row.rfind(',') + 1));
    std::size_t length = 0;
    for (std::string move; moves >> move; ++length)
      scramble.insert(0, (move.ends_with('\'') ? move.substr(0, 1) : move + "'") + " ");
    StickerCube cube(2);
    cube.apply(scramble);
    ASSERT_TRUE(row.starts_with(cube.stickers() + "," + std::to_string(length) + ",")) << row;
  }
  EXPECT_EQ(patterns.size(), 5040U);
  EXPECT_EQ(rows.size(), 5041U);
}

TEST(Readme, ExamplesPrintWhatItShows) {
  const TempFolder folder;
  const Words lines = lines_of(read_text(data_folder() / "../../README.md"));
  constexpr std::string_view kPrompt = "$ build/cubetab ";
  int examples = 0;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (!line->starts_with(kPrompt)) continue;
    const auto end = std::find_if(line + 1, lines.end(), [](const std::string& next) {
      return next.starts_with("$ ") || next == "```";
    });
    const Outcome outcome =
        run_program({"sh", "-c", "\"$0\" " + line->substr(kPrompt.size()), cubetab_path()}, {},
                    {"CUBETAB_DIR=" + folder.path().string(), "COLUMNS=80"});
    EXPECT_EQ(lines_of(outcome.out), Words(line + 1, end)) << *line;
    ++examples;
  }
  EXPECT_GE(examples, 2);
}

}  // namespace
}  // namespace cubetab::test
