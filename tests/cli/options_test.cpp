// No option is dropped in silence. Each way of running each command is tried with every option of its help,
// which must then change the result, or be refused, or be named as ignored and change nothing.
#include <gtest/gtest.h>

#include <map>
#include <regex>
#include <set>

#include "kernels/dispatch.hpp"
#include "tests/cli/in_folder.hpp"

namespace cubetab::test {
namespace {

namespace fs = std::filesystem;

/// For each option, words that would show in the result if it were obeyed.
std::map<std::string, Words> samples() {
  return {{"--against", {"qtm"}},
          {"--alike", {"UQ"}},
          {"--all", {}},
          {"--among", {"UFR UFL"}},
          {"--antipodes", {"1"}},
          {"--any-face", {}},
          {"--chain", {}},
          {"--checkpoint-every", {"0"}},
          {"--classes", {}},
          {"--codec", {"none"}},
          {"--color", {"always"}},
          {"--compare", {"bench.json", "bench.json"}},
          {"--competition", {}},
          {"--count", {"2"}},
          {"--deep", {}},
          {"--dir", {"elsewhere"}},
          {"--distance", {"1"}},
          {"--dry-run", {}},
          {"--each-way", {}},
          {"--encoding", {"mod3"}},
          {"--exact-depth", {"4"}},
          {"--exact-moves", {}},
          {"--face", {"Q"}},
          {"--fixed-frame", {}},
          {"--form", {"stickers"}},
          {"--format", {"json"}},
          {"--formula", {"formula"}},
          {"--frame", {"F=WWWW"}},
          {"--full", {}},
          {"--given", {"thistlethwaite-3"}},
          {"--given-pieces", {"DF FR"}},
          {"--goal", {"missing"}},
          {"--goal-group", {"Q"}},
          {"--home", {"UBL"}},
          {"--input", {"cubes.txt"}},
          {"--inverse", {}},
          {"--isa", {supported_isas().back() == Isa::kNeon ? "avx2" : "neon"}},
          {"--key", {"key.csv"}},
          {"--label", {"Label"}},
          {"--ledger", {"own.ledger"}},
          {"--length", {"0"}},
          {"--log", {}},
          {"--lower-case", {"inverse"}},
          {"--max-depth", {"1"}},
          {"--max-length", {"0"}},
          {"--memory", {"1"}},
          {"--merge", {"missing"}},
          {"--method", {"anneal"}},
          {"--metric", {"qtm"}},
          {"--moves", {"U2,R2"}},
          {"--name", {"other"}},
          {"--neighbours", {"commutators"}},
          {"--neutral", {"all"}},
          {"--no-solutions", {}},
          {"--numa", {"interleave"}},
          {"--orient", {"UBR"}},
          {"--orient-anywhere", {"UBR"}},
          {"--output", {"out.ctab"}},
          {"--part", {"2/2"}},
          {"--pieces", {"DFR"}},
          {"--planes", {"slots"}},
          {"--plot", {"plot.svg"}},
          {"--prove", {"30"}},
          {"--prune", {"missing.ctab"}},
          {"--puzzle", {"skewb"}},
          {"--quiet", {}},
          {"--random", {"2"}},
          {"--repeats", {"0"}},
          {"--rung", {"1"}},
          {"--runs", {"1"}},
          {"--sample", {"100"}},
          {"--schedule", {"published"}},
          {"--search", {"sorted"}},
          {"--seed", {"5"}},
          {"--show", {}},
          {"--size", {"large"}},
          {"--spill", {"spilled"}},
          {"--stages", {}},
          {"--steps", {"1"}},
          {"--stored", {}},
          {"--stress", {"1"}},
          {"--subgroup", {"U"}},
          {"--symmetry", {"off"}},
          {"--table", {"missing.ctab"}},
          {"--target", {"F"}},
          {"--temperature", {"0.3"}},
          {"--threads", {"3"}},
          {"--time-limit", {"1e-9"}},
          {"--title", {"Title"}},
          {"--trace", {"trace.csv"}},
          {"--values", {"shares"}},
          {"--within", {"2"}}};
}

/// These change how the work is done, and never its result.
constexpr auto kCeilings = " --threads --quiet ";
constexpr auto kWaysToSearch = " --symmetry --search --checkpoint-every --spill --dir ";

struct Way {
  const char* name;
  Words arguments;
  /// The options that it obeys without any trace, beside the ceilings.
  std::string traceless{};
};

std::vector<Way> ways() {
  const std::string searches = kWaysToSearch;
  const std::string cube = "r U2 F";
  // Both orders of its turns are solutions, and its centres have moved.
  const std::string short_cube = "u U2 R2";
  const Words coset{"coset", "--puzzle", "2x2x2", "--moves", "U,R", "--subgroup", "U,R2"};
  // Without a limit, --any-face would search all the edges. A dry run would also show the free memory.
  const auto limited = [](const Words& words) { return joined(words, {"--memory", "64M"}); };
  return {
      {"List", {"list"}},
      {"ListStored", {"list", "--stored"}},
      {"ListAPuzzle", {"list", "--puzzle", "dino"}},
      {"HistSearched", limited({"hist", "--pieces", "DF"}), searches},
      {"HistStudied", {"hist", "thistlethwaite-1", "--input", "cubes.txt"}, searches},
      {"HistSampled", limited({"hist", "--pieces", "DF DB", "--sample", "300", "--seed", "1"}),
       searches + "--chain "},
      {"HistOfAFile", {"hist", "./pair.ctab"}},
      {"HistOfAName", {"hist", "pair", "--format", "csv"}},
      {"HistDryRun", limited({"hist", "cross", "--dry-run"})},
      {"Gen", limited({"gen", "--pieces", "DF"}), " --symmetry --checkpoint-every --spill "},
      {"GenToAFile", {"gen", "cross", "--output", "cross.ctab"}, " --symmetry --checkpoint-every --spill "},
      {"GenDryRun", limited({"gen", "cross", "--dry-run"})},
      {"Info", {"info", "pair"}},
      {"InfoOfAFile", {"info", "pair.ctab"}},
      {"Verify", {"verify", "pair.ctab"}},
      {"VerifyDeeply", {"verify", "--deep", "pair.ctab"}},
      {"SolveByAChain", {"solve", cube}, " --neutral "},
      {"SolveByANewTable", limited({"solve", "--pieces", "DF UR", cube}), " --symmetry "},
      {"SolveByAFile", {"solve", "--table", "pair.ctab", short_cube}},
      {"SolvePruned", {"solve", "--prune", "pair.ctab", short_cube}, " --any-face "},
      {"SolveBySearch", limited({"solve", "--moves", "U,D,R,L,F2,B2", short_cube}),
       " --symmetry --dir --any-face --numa "},
      {"SolveBySat", {"solve", "--method", "sat", short_cube}, " --planes --any-face "},
      {"SolveToAFormula",
       {"solve", "--method", "smt", "--length", "2", "--formula", "f", short_cube},
       " --any-face "},
      {"SolveByAnnealing",
       {"solve", "--method", "anneal", "--runs", "1", cube},
       " --any-face --exact-moves "},
      {"ScrambleByAChain", {"scramble", "--seed", "1"}},
      {"ScrambleByAFile", {"scramble", "--seed", "1", "--table", "pair.ctab"}},
      {"ScrambleInFull",
       {"scramble", "--seed", "1", "--table", "pair.ctab", "--full", "--distance", "2"},
       " --isa --memory --symmetry --competition "},
      {"Show", {"show", cube}},
      {"ShowAsJson", {"show", "--format", "json", cube}},
      {"ExportSearched", limited({"export", "--pieces", "DF"}), searches},
      {"ExportOfAFile", {"export", "pair.ctab"}},
      {"Coset", joined(coset, {"R U R"}), " --symmetry --lower-case "},
      {"CosetsAtRandom", joined(coset, {"--random", "4"}), " --symmetry "},
      {"Manual", {"manual", "bash"}},
      {"BenchCompared", {"bench", "--compare", "bench.json", "bench.json"}},
  };
}

/// All that a run leaves, but for its progress and notes.
struct Trace {
  int exit_code;
  std::string text;
  std::map<std::string, std::string> files;
  bool operator==(const Trace&) const = default;
};

class EveryOption : public InFolder, public testing::WithParamInterface<Way> {
 protected:
  void SetUp() override {
    output({"gen", "--dir", "start", "--name", "pair", "--pieces", "DFR FR"});
    output({"gen", "--dir", "start", "thistlethwaite"});
    write("start/cubes.txt", "R u\nF\n");
    copy(data_folder() / "fixtures/v1-bench.json", path("start/bench.json"));
  }

  /// In a fresh copy of the starting folder.
  [[nodiscard]] std::pair<Outcome, Trace> attempt(const Words& arguments) const {
    remove_all(path("run"));
    copy(path("start"), path("run"));
    const Outcome outcome = shell(R"(cd run && CUBETAB_DIR=. exec "$0" "$@")", arguments);
    Trace trace{.exit_code = outcome.exit_code, .text = outcome.out, .files = {}};
    for (const std::string& line : lines_of(outcome.err)) {
      if (!line.starts_with("cubetab: ")) trace.text += line;
    }
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(path("run"))) {
      if (file.is_regular_file()) trace.files[file.path()] = read_text(file);
    }
    return {outcome, trace};
  }

  [[nodiscard]] std::set<std::string> options_of(const std::string& command) const {
    std::set<std::string> options;
    const std::regex heading(R"( {1,8}(-\w, *)?(--[-\w]+).*)");
    for (const std::string& line : lines_of(output({command, "--help"}))) {
      if (std::smatch match; std::regex_match(line, match, heading)) options.insert(match[2]);
    }
    return options;
  }
};

TEST_P(EveryOption, IsObeyedOrRefusedOrNoted) {
  const Way& way = GetParam();
  const auto [plain_outcome, plain] = attempt(way.arguments);
  ASSERT_EQ(plain.exit_code, 0) << plain_outcome;
  EXPECT_FALSE(plain_outcome.says("ignored")) << plain_outcome;
  const Trace untouched = attempt({"--version"}).second;

  std::set<std::string> options = options_of(way.arguments.front());
  ASSERT_EQ(options.erase("--help"), 1U);
  for (const std::string& option : options) {
    if (std::ranges::count(way.arguments, option) != 0) continue;
    SCOPED_TRACE(option);
    ASSERT_TRUE(samples().contains(option)) << "a new option needs a sample";
    const auto [outcome, trace] = attempt(joined(joined(way.arguments, {option}), samples().at(option)));
    if (outcome.says(option + " is ignored: ")) {
      EXPECT_TRUE(trace == plain) << outcome;
    } else if (outcome.says(" cannot be used here: ")) {
      EXPECT_TRUE(trace.exit_code == 2 && trace.text.empty() && trace.files == untouched.files) << outcome;
    } else if (option == "--numa" && outcome.says("nothing to interleave")) {
      EXPECT_TRUE(trace == plain) << outcome;
    } else if ((kCeilings + way.traceless).find(" " + option + " ") == std::string::npos) {
      EXPECT_TRUE(trace != plain) << "it was ignored in silence";
    }
    EXPECT_LE(trace.exit_code, 2) << outcome;
  }
}

INSTANTIATE_TEST_SUITE_P(Ways, EveryOption, testing::ValuesIn(ways()),
                         [](const testing::TestParamInfo<Way>& way) { return way.param.name; });

using Options = InFolder;

TEST_F(Options, ThatContradictAreRefusedByName) {
  output({"gen", "pocket", "-o", "p.ctab"});
  const std::vector<std::pair<Words, std::string>> cases{
      {{"solve", "--table", "p.ctab", "--metric", "qtm", "R2 U2"}, "--metric"},
      {{"solve", "--puzzle", "2x2x2", "--table", "cross", "R U F"}, "--puzzle"},
      {{"hist", "p.ctab", "--puzzle", "skewb"}, "--puzzle"},
      {{"export", "p.ctab", "--max-depth", "1"}, "--max-depth"},
      {{"solve", "--prune", "pocket", "--puzzle", "pyraminx", "R"}, "--puzzle"},
      {{"scramble", "--table", "pocket", "--puzzle", "skewb"}, "--puzzle"},
      {{"solve", "--method", "sat", "--max-depth", "1", "R"}, "--max-depth"},
      {{"solve", "--method", "anneal", "--metric", "qtm", "R"}, "--metric"},
      {{"hist", "cross", "--dry-run", "--format", "csv"}, "--format"},
      {{"hist", "--moves", "U,R2", "--exact-moves", "--metric", "qtm"}, "--metric"},
      {{"solve", "--method", "optimal", "--table", "thistlethwaite", "R"}, "--method optimal"},
      {{"solve", "--puzzle", "2x2x2", "--prune", "pocket", "--fixed-frame", "R"}, "--fixed-frame"},
      {{"export", "p.ctab", "--key", "./p.ctab"}, "--key"},
      {{"hist", "p.ctab", "--plot", "p.ctab"}, "--plot"},
      {{"solve", "--all", "R"}, "--all"},
      {{"solve", "--metric", "qtm", "R"}, "--metric"},
      {{"solve", "--steps", "5", "R"}, "--steps"},
      {{"scramble", "--max-depth", "2"}, "--max-depth"},
  };
  for (const auto& [arguments, option] : cases) expect_refusal(arguments, option + " cannot be used here");
  expect_refusal({"hist", "cross", "--metric", "htm", "--metric", "qtm"}, "--metric may be given only once");
  expect_refusal({"hist", "cross", "--dry-run", "--input", "missing"}, "missing: cannot read it");
  EXPECT_EQ(files(), Words{"p.ctab"});
}

TEST_F(Options, ThatAgreeWithATableAreObeyed) {
  output({"gen", "pocket", "-o", "p.ctab"});
  const Outcome outcome = run(
      {"solve", "--table", "p.ctab", "--puzzle", "2x2x2", "--metric", "htm", "--max-depth", "20", "R2 U2"});
  EXPECT_EQ(outcome.out, "U2 R2\n");
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(output({"solve", "--puzzle", "2x2x2", "--table", "corners", "R U"}), "U' R'\n");
}

TEST_F(Options, ThatAreHarmlessGetANoteEvenWhenQuiet) {
  output({"gen", "pocket"});
  const Outcome outcome = run({"solve", "--puzzle", "2x2x2", "--quiet", "--seed", "1", "--dir", "", "R"});
  EXPECT_EQ(outcome.out, "R'\n");
  EXPECT_EQ(outcome.err,
            "cubetab: --seed is ignored: only annealing is random\ncubetab: --dir is ignored: it is empty\n");
}

}  // namespace
}  // namespace cubetab::test
