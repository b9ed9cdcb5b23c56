// Plots, LaTeX and CSV, as they go into a paper.
#include <gtest/gtest.h>

#include <regex>
#include <set>

#include "tests/cli/in_folder.hpp"

namespace cubetab::test {
namespace {

class Figures : public InFolder {
 protected:
  std::string plot(const Words& arguments) const {
    output(joined(joined({"hist"}, arguments), {"--plot", "plot.svg"}));
    const Outcome parsed = shell("python3 -c 'import xml.dom.minidom as x; x.parse(\"plot.svg\")'");
    EXPECT_EQ(parsed.exit_code, 0) << parsed;
    return read_text(path("plot.svg"));
  }

  /// The first group of each match.
  static Words matches(const std::string& text, const char* pattern) {
    const std::regex regex(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), regex, 1), std::sregex_token_iterator()};
  }
};

TEST_F(Figures, APlotHasTheInputAndErrorBars) {
  write("cubes.txt", "R\nR F\nF2 U\n");
  const std::string overlay = plot({"cross", "--input", "cubes.txt", "--title", "My <crosses>"});
  EXPECT_EQ(matches(overlay, "<g fill=\"(#[0-9a-f]+)").size(), 2U);
  EXPECT_EQ(matches(overlay, "(the 3 cubes of the input|My &#60;crosses&#62;|>share<)").size(), 3U);
  EXPECT_EQ(matches(plot({"cross"}), "(class=\"error\")").size(), 0U);
  EXPECT_GE(matches(plot({"cross", "--sample", "500", "--seed", "1"}), "(class=\"error\")").size(), 4U);
  EXPECT_EQ(matches(plot({"cross", "pocket", "--values", "cumulative"}), ">(100%)<").size(), 1U);
}

TEST_F(Figures, AJointTableIsAHeatMap) {
  const Words command{"pocket", "--against", "qtm"};
  const Words cells = lines_of(output(joined(joined({"hist"}, command), {"--format", "csv"})));
  const auto filled =
      std::ranges::count_if(cells, [](const std::string& row) { return !row.ends_with(",0,htm"); }) - 1;
  EXPECT_EQ(std::ssize(matches(plot(command), "(font-size=\"10\")")), filled);
}

TEST_F(Figures, ManyTablesHaveTheirOwnColoursAndLongNamesWrap) {
  const Words colours = matches(plot(Words(20, "thistlethwaite-1")), "<g fill=\"(#[0-9a-f]+)");
  EXPECT_EQ(std::set(colours.begin(), colours.end()).size(), 20U);
  std::size_t letters = 0;
  for (const std::string& line :
       matches(plot({"--pieces", "DF", "--name", std::string(150, 'W')}), ">(W+)")) {
    EXPECT_LT(line.size() * 12, 700U);
    letters += line.size();
  }
  EXPECT_EQ(letters, 150U);
}

TEST_F(Figures, APlotIsNotWrittenUnderTheNameOfAnotherFormat) {
  expect_refusal({"hist", "cross", "--plot", "x.PNG"}, "a plot is SVG");
  expect_refusal({"hist", "cross", "--title", "Crosses"}, "it needs --plot or --format latex");
  EXPECT_EQ(files(), Words{});
}

TEST_F(Figures, CsvEndsWithTheMetric) {
  const Words rows = lines_of(output({"hist", "pocket", "pocket-qtm", "--format", "csv"}));
  EXPECT_EQ(rows.front(), "table,depth,count,share,cumulative,metric");
  EXPECT_TRUE(rows[1].ends_with(",htm") && rows.back().ends_with(",1,qtm"));
}

TEST_F(Figures, LatexCompilesAndStaysOnThePage) {
  const auto latex = [&](const Words& arguments, const char* format = "latex") {
    return output(joined(joined({"hist"}, arguments), {"--format", format}));
  };
  const std::string joint = latex({"pocket", "--against", "qtm"});
  EXPECT_EQ(matches(joint, "& (14) \\\\\\\\\n\\\\hline\n0").size(), 1U) << joint;
  EXPECT_EQ(matches(joint, "caption\\{(.*)\\}"), Words{"pocket (2x2x2, half-turn metric)"});
  const std::string pair = latex({"pocket", "pocket-qtm", "--title", "Two metrics & more"});
  EXPECT_EQ(matches(pair, "begin\\{(\\w+)"), (Words{"table", "tabular"}));
  const std::string bare = latex({"cross"}, "tabular");
  EXPECT_EQ(matches(bare, "begin\\{(\\w+)"), Words{"tabular"});

  write("paper.tex", "\\documentclass{article}\n\\begin{document}\n" + joint + pair + bare + "\n" +
                         latex({"thistlethwaite", "pocket", "skewb", "pyraminx", "--classes"}) +
                         latex({"cross", "--neutral", "all", "--sample", "1000", "--antipodes", "60"}) +
                         latex({"--moves", "R U", "--exact-moves", "--name", "a_#$%&{b}^~\\<>|"}) +
                         "\\end{document}\n");
  const Outcome compiled = shell("pdflatex -draftmode -halt-on-error -interaction=nonstopmode paper.tex");
  ASSERT_EQ(compiled.exit_code, 0) << compiled;
  EXPECT_EQ(matches(read_text(path("paper.log")), "(Overfull.*|Float too large.*)"), Words{});
}

}  // namespace
}  // namespace cubetab::test
