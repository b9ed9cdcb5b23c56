// `cubetab bench`: what it runs, checks, saves and compares. Nothing here depends on a speed.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cli/bench/checker.hpp"
#include "cli/bench/compare.hpp"
#include "cli/bench/measure.hpp"
#include "cli/bench/stress.hpp"
#include "core/error.hpp"
#include "tests/cli/in_folder.hpp"

namespace cubetab::test {
namespace {

using namespace bench;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::uint64_t kMebibyte = 1U << 20U;
constexpr std::uint64_t kGibibyte = 1U << 30U;

Outcome run_tiny(const Words& more, const Words& environment = {}) {
  return run_cubetab(joined({"bench", "--size", "tiny", "--repeats", "1", "--isa", "portable"}, more), "",
                     environment);
}

BenchResult made_up(const std::string& isa, double states_per_second, unsigned rung = 3) {
  BenchResult result{.version = "1.1.0",
                     .machine = {},
                     .measurements = {},
                     .ladder = 1,
                     .rung = rung,
                     .score = states_per_second};
  result.measurements.push_back({.workload = "corners",
                                 .isa = isa,
                                 .threads = 2,
                                 .digest = {},
                                 .states_per_second = states_per_second,
                                 .spread = 0.1});
  return result;
}

using Bench = InFolder;

TEST_F(Bench, DigestsAreThoseOfTheKnownCounts) {
  for (const auto& [name, table] : {std::pair("pocket", "pocket"),
                                    {"corners", "corners"},
                                    {"kociemba-1-plain", "kociemba-1"},
                                    {"kociemba-2", "kociemba-2"},
                                    {"rung-1", "edges-6"},
                                    {"rung-2", "edges-7"},
                                    {"rung-3", "rung-3"},
                                    {"rung-4", "rung-4"},
                                    {"rung-5", "rung-5"},
                                    {"rung-6", "edges"}}) {
    const Workload workload = workloads_named(name).at(0);
    EXPECT_EQ(digest_of(reference_counts(table)), workload.digest) << name;
    EXPECT_EQ(Histogram{reference_counts(table)}.states(), workload.states) << name;
  }
  EXPECT_EQ(rung_numbered(kRungs).states, 8 * rung_numbered(5).states);
}

TEST_F(Bench, PicksARungWellBeyondTheCachesAndWithinMemory) {
  const auto rung_for = [](std::uint64_t caches, std::uint64_t memory) {
    return choose_rung(well_beyond(caches), memory).rung;
  };
  EXPECT_EQ(rung_for(0, 16 * kGibibyte), 3U);
  EXPECT_EQ(rung_for(36 * kMebibyte, 16 * kGibibyte), 3U);
  EXPECT_EQ(rung_for(36 * kMebibyte, kGibibyte), 2U);
  EXPECT_EQ(rung_for(900 * kMebibyte, 768 * kGibibyte), 4U);
  EXPECT_EQ(rung_for(2500 * kMebibyte, 768 * kGibibyte), 5U);
  EXPECT_EQ(choose_rung(~std::uint64_t{0}, 768 * kGibibyte).rung, 7U);
  for (unsigned rung = 2; rung <= kRungs; ++rung) {
    const Workload workload = rung_numbered(rung);
    const double needs = workload.builder({.threads = 64}, 0).footprint(std::nullopt).memory_bytes;
    EXPECT_LT(choose_rung(~std::uint64_t{0}, static_cast<std::uint64_t>(needs) - 1).rung, rung);
  }
}

TEST_F(Bench, AWrongAnswerFails) {
  BenchPlan plan{.workloads = workloads_named("pocket")};
  plan.workloads[0].digest = 1;
  try {
    run_benchmark(plan, {});
    ADD_FAILURE() << "it passed";
  } catch (const InputError&) {
    ADD_FAILURE() << "that would exit with 2";
  } catch (const Error& error) {
    EXPECT_THAT(error.what(), HasSubstr("digest"));
  }
}

TEST_F(Bench, WithoutADigestTheOrderAndTheFirstLevelsCount) {
  const Workload cross = workloads_named("cross").at(0);
  Checker checker(cross);
  Counts counts = reference_counts("cross");
  ++counts[3];
  EXPECT_EQ(checker.fault_of(counts), "190081 states, not 190080");
  --counts[4];
  EXPECT_EQ(checker.fault_of(counts), "1395 states at depth 3, not 1394");
  EXPECT_EQ(checker.fault_of(reference_counts("cross")), std::nullopt);
  EXPECT_THAT(checker.fault_of(counts).value(), HasSubstr("digest"));

  const std::string json = output({"bench", "thistlethwaite", "skewb-plain", "--size", "tiny", "-j", "1",
                                   "--repeats", "1", "--isa", "portable", "--format", "json"});
  EXPECT_EQ(json_text(json, "measurements/4/workload"), "skewb-plain");
  EXPECT_EQ(json_text(json, "measurements/4/checked_by"), "order and first levels");
  EXPECT_EQ(json_type(json, "score"), "null");
  EXPECT_EQ(parse_result(json, "output").rung, 0U);
}

TEST_F(Bench, SweepsPowersOfTwoAndCoreCounts) {
  Machine machine;
  EXPECT_EQ(thread_sweep(1, machine), std::vector{1U});
  machine.sockets = 2;
  machine.cores = 96;
  EXPECT_EQ(thread_sweep(192, machine), (std::vector<unsigned>{1, 2, 4, 8, 16, 32, 48, 64, 96, 128, 192}));
  EXPECT_EQ(thread_sweep(3, machine), (std::vector<unsigned>{1, 2, 3}));
}

TEST_F(Bench, AnOutlierMovesNeitherMedianNorSpread) {
  EXPECT_EQ(median({9, 1, 2}), 2);
  EXPECT_EQ(median({9, 1, 2, 4}), 3);
  EXPECT_DOUBLE_EQ(spread_of({99, 100, 400}), 0.02);
  EXPECT_DOUBLE_EQ(spread_of({80, 90, 100, 110, 4000}), 0.2);
}

TEST_F(Bench, ScoresARungAndSaysHowItWasRun) {
  const Outcome json = run_tiny({"--format", "json", "--label", "=a <b>"}, {"OMP_NUM_THREADS=3"});
  ASSERT_EQ(json.exit_code, 0) << json;
  const BenchResult result = parse_result(json.out, "output");
  ASSERT_EQ(result.measurements.size(), 6U);
  EXPECT_EQ(result.measurements[0].speedup, 1);
  EXPECT_EQ(result.measurements[2].states, 3'674'160U);
  EXPECT_GT(result.measurements[2].bandwidth_share, 0);
  EXPECT_GT(result.measurements[2].moved_share, 0);
  EXPECT_EQ(result.measurements[3].speedup, 1);

  const Measurement& scored = result.measurements.back();
  EXPECT_EQ(std::tuple(scored.workload, scored.threads), std::tuple("rung-1", 3U));
  EXPECT_EQ(std::tuple(result.ladder, result.rung, result.score_threads), std::tuple(1U, 1U, 3U));
  EXPECT_NEAR(result.score * (scored.setup_seconds + scored.seconds), 42'577'920 * 18 / 1e9, 1e-6);
  EXPECT_THAT(result.caveats, ElementsAre(HasSubstr("caches"), HasSubstr("runs")));
  EXPECT_EQ(result.label, "=a <b>");
  EXPECT_NE(result.machine.pinning, "none");
  EXPECT_THAT(result.machine.flags, HasSubstr("-O"));
  EXPECT_THAT(result.machine.kernel, HasSubstr("Linux"));
}

TEST_F(Bench, PrintsEachFormatWithTheLabelAsText) {
  const Words labelled{"-j", "1", "--label", "=a, <b>\x1b", "--plot", path("curves.svg")};
  const Words csv = lines_of(run_tiny(joined(labelled, {"--format", "csv"})).out);
  EXPECT_THAT(
      csv, ElementsAre(HasSubstr("label,ladder,rung,score"), HasSubstr(",\"'=a, <b>"), HasSubstr("rung-1")));
  EXPECT_THAT(read_text(path("curves.svg")), HasSubstr("=a, &#60;b&#62;"));
  const std::string table = run_tiny(labelled, {"OMP_PROC_BIND=false"}).out;
  EXPECT_THAT(table, HasSubstr("pinning     none"));
  EXPECT_THAT(table, HasSubstr(" billion moves a second, on rung 1 of ladder 1"));
  EXPECT_EQ(table.find('\x1b'), std::string::npos);
}

TEST_F(Bench, ReportsEachNodeOfSeveralSockets) {
  const Outcome json = run_cubetab({"bench", "--size", "score", "--rung", "1", "--repeats", "1", "-j", "4",
                                    "--memory", "100M", "--format", "json"},
                                   "", {"HWLOC_SYNTHETIC=pack:2 numa:1 core:2 pu:1"});
  const BenchResult result = parse_result(json.out, "output");
  ASSERT_EQ(result.nodes.size(), 2U) << json;
  EXPECT_EQ(result.nodes[1].threads, 2U);
  EXPECT_THAT(result.nodes[1].read_bytes_per_second, ElementsAre(testing::Gt(0), testing::Gt(0)));
  ASSERT_EQ(result.measurements.size(), 1U);
  EXPECT_NEAR(result.measurements[0].remote_share, 0.25, 0.2);
  EXPECT_THAT(result.caveats, testing::Contains("the topology is made up"));
  EXPECT_THAT(result_table(result), HasSubstr("GB/s from node"));
}

TEST_F(Bench, ReadsGovernorsAndPlacementFromTheKernel) {
  EXPECT_EQ(governors(path("")), "none");
  for (const char* folder :
       {"proc/self", "sys/devices/system/cpu/cpufreq/policy0", "sys/devices/system/cpu/cpufreq/policy1"})
    create_directories(path(folder));
  write("sys/devices/system/cpu/cpufreq/policy0/scaling_governor", "powersave\n");
  write("sys/devices/system/cpu/cpufreq/policy1/scaling_governor", "performance\n");
  EXPECT_EQ(governors(path("")), "performance, powersave");
  write("proc/self/numa_maps",
        "7f00 default anon=768 dirty=768 N0=512 N3=256 kernelpagesize_kB=4\n7f80 default\n"
        "7fc0 default huge anon=1 N3=1 kernelpagesize_kB=2048\n");
  EXPECT_THAT(resident_bytes_by_node(path("")),
              ElementsAre(std::pair(0U, 2 * kMebibyte), std::pair(3U, 3 * kMebibyte)));
}

TEST_F(Bench, ComparesLikeSettingsAndTheBest) {
  const Comparison alike = compare_results({{"a", made_up("avx2", 100)}, {"b", made_up("avx2", 105)}});
  ASSERT_EQ(alike.changes.size(), 2U);
  EXPECT_EQ(alike.changes[0].setting, "avx2 x 2");
  EXPECT_TRUE(alike.changes[0].within_spread);
  EXPECT_EQ(alike.score_ratio(alike.results[1].result), 1.05);
  EXPECT_THAT(alike.warnings, ElementsAre());
  EXPECT_THROW(compare_results({{"a", made_up("avx2", 100, 0)}, {"b", {}}}), InputError);
  BenchResult only_a_score = made_up("avx2", 100, 4);
  only_a_score.measurements.clear();
  only_a_score.caveats = {"why"};
  EXPECT_THAT(compare_results({{"a", made_up("avx2", 100)}, {"b", only_a_score}}).warnings,
              ElementsAre(HasSubstr("rung 3 and b of 4"), "b is not quotable: why", HasSubstr("in common")));

  BenchResult released = made_up("avx2", 200, 0);
  released.ladder = 0;
  released.measurements[0].spread = 3;
  EXPECT_FALSE(compare_results({{"a", released}, {"b", made_up("avx2", 100)}}).changes[0].within_spread);
}

TEST_F(Bench, ComparesSeveralAndWarnsOfVersionsAndRungs) {
  write("old.json", result_json(made_up("avx2", 100)));
  write("other.json", result_json(made_up("avx2", 50, 4)));
  copy(data_folder() / "fixtures/v1-bench.json", path("released.json"));
  std::string utf16 = "\xff\xfe";
  for (const char character : result_json(made_up("neon", 300))) utf16 += {character, '\0'};
  const Outcome outcome = run({"bench", "--compare", "old.json", "-", "released.json", "other.json",
                               "--format", "csv", "--plot", "all.svg"},
                              utf16);
  EXPECT_THAT(lines_of(outcome.out),
              ElementsAre(testing::_, HasSubstr("corners,best,100,300,3.0000,false,1,"),
                          "corners,avx2 x 2,100,50,0.5000,false,3,other.json", testing::_));
  EXPECT_THAT(lines_of(outcome.err),
              ElementsAre(HasSubstr("cubetab 1.1.0 and released.json of 1.0.0"),
                          HasSubstr("released.json has no score"), HasSubstr("no workload in common"),
                          HasSubstr("rung 3 and other.json of 4")));
  const Words svg = lines_of(read_text(path("all.svg")));
  EXPECT_THAT(svg, testing::Contains(HasSubstr("class=\"curve\"")).Times(4));
  expect_refusal({"bench", "--compare", "old.json", "other.json", "--plot", "old.json"},
                 "one of the results");
}

TEST_F(Bench, RefusesBadInput) {
  for (const std::string& text : Words{"", "[1]", "{}", R"({"cubetab_bench":2})", R"({"cubetab_bench":1})",
                                       result_json(made_up("avx2", 0))}) {
    const Outcome outcome = run_cubetab({"bench", "--compare", "-", "-"}, text);
    EXPECT_EQ(outcome.exit_code, 2) << text;
    EXPECT_THAT(outcome.err, HasSubstr("is not a result"));
  }
  std::string mistyped = result_json(made_up("avx2", 100));
  mistyped.replace(mistyped.find(R"("label":"")"), 10, R"("label":[])");
  EXPECT_THAT(run_cubetab({"bench", "--compare", "-", "-"}, mistyped).err, HasSubstr("/label"));
  expect_refusal({"bench", "nothing"}, "unknown workload");
  expect_refusal({"bench", "rung-1", "--rung", "1"}, "named twice");
  expect_refusal({"bench", "--repeats", "0"}, "--repeats");
  expect_refusal({"bench", "--compare", "one.json"}, "--compare");
  expect_refusal({"bench", "--stress", "1", "--rung", "2"}, "--rung cannot be used here");
  expect_refusal({"bench", "kociemba-2", "--memory", "10M"}, "memory", 1);
  expect_refusal({"bench", "--stress", "1", "--memory", "10M"}, "a stress test needs", 1);
}

TEST_F(Bench, StressFillsMostOfItsMemory) {
  const std::string json = output({"bench", "--stress", "0.001", "--memory", "400M", "--format", "json"});
  EXPECT_EQ(json_type(json, "fault"), "null");
  EXPECT_EQ(json_text(json, "finished_searches"), "3");
  EXPECT_GT(std::stod(json_text(json, "bytes")), 200 * kMebibyte);
}

/// Flips bit 77 of line 5 of block 100, in a search before one of its levels.
StressResult stress_with_a_flip(std::size_t victim, std::size_t level, bool in_lagging,
                                std::uintptr_t& address) {
  StressPlan plan{
      .seconds = 0, .memory = 128 * kMebibyte, .search = {.threads = 2, .isa = supported_isas().back()}};
  plan.before_level = [&](std::size_t search, std::size_t depth, const SeenBitmaps& bitmaps) {
    if (search != victim || depth != level) return;
    std::uint64_t& word = (in_lagging ? bitmaps.lagging(100) : bitmaps.current(100))[5].words[1];
    word ^= std::uint64_t{1} << 13U;
    address = reinterpret_cast<std::uintptr_t>(&word) + 1;
  };
  return run_stress(plan);
}

TEST_F(Bench, StressFindsAFlippedBitAndItsPlace) {
  for (const auto& [victim, level, in_lagging] :
       {std::tuple(0U, 2U, false), {2U, 9U, false}, {1U, 3U, true}}) {
    std::uintptr_t address = 0;
    const StressResult result = stress_with_a_flip(victim, level, in_lagging, address);
    ASSERT_TRUE(result.mismatch) << level;
    const Mismatch& found = result.mismatch.value();
    EXPECT_EQ(std::tuple(found.search, found.page, found.line, found.bit), std::tuple(victim, 100U, 5U, 77U));
    EXPECT_EQ(found.address, address);
    EXPECT_EQ(std::tuple(found.depth, found.was_right),
              std::tuple(in_lagging ? level : level - 1, !in_lagging));
    EXPECT_THAT(stress_text(result), HasSubstr("at page 100, line 5, bit 77"));
    EXPECT_EQ(json_text(stress_json(result), "mismatch/address"), std::to_string(address));
  }
}

}  // namespace
}  // namespace cubetab::test
