// Searches with their bitmaps on disk, against the plain search and against the same table made in memory.
#include <gtest/gtest.h>

#include <set>

#include "gen/build/seeding.hpp"
#include "gen/indexed/search.hpp"
#include "gen/parallel.hpp"
#include "gen/plan/make_ranking.hpp"
#include "gen/plan/planner.hpp"
#include "gen/spill/disk_level_store.hpp"
#include "gen/spill/streamed_search.hpp"
#include "tables/catalogue.hpp"
#include "tests/gen/spill/limits.hpp"
#include "tests/support/plain_search.hpp"
#include "tests/support/random_problem.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {
namespace {

/// A random problem is far too small to be planned for the disk, so these are told how to use it.
class SmallSpill {
 public:
  explicit SmallSpill(std::size_t seed)
      : problem_(random_problem(seed, seed % 3 == 0 ? 30'000 : 4000)),
        space_(make_space(problem_)),
        options_{.threads = seed % 5 == 0 ? 3U : 1U, .isa = supported_isas().back()},
        rounds_(1 + seed % 3) {}

  [[nodiscard]] Counts expected() const { return PlainSearch(problem_).histogram().counts; }

  [[nodiscard]] Counts lines(SpillPlan::Kind kind) const {
    const Plan plan = plan_search(space_, {.kind = SearchKind::kIndexed});
    const Index index(classified(std::get<PlannedLayout>(plan).layout, parallel_for_each(1)));
    const SweepTables tables(space_, index, index.all_pages(), options_, parallel_for_each(1));
    if (kind == SpillPlan::Kind::kEverything) return streamed(index, make_spreader(tables, options_.threads));
    DiskLevelStore store(
        folder_.path(),
        {.kind = kind, .waves = waves(index, index.shape().lines), .list_lines = 8 * (rounds_ - 1)},
        index.shape(), options_.threads);
    IndexedSearch search(tables, options_, {.store = &store});
    return levels_of(search, index);
  }

  /// Nothing if it cannot be ranked.
  [[nodiscard]] std::optional<Counts> ranks() const {
    const std::optional<RankingPlan> plan = plan_ranking(space_, SymmetryGroup(space_));
    if (!plan) return std::nullopt;
    const RankedIndex index(classified(make_ranking(*plan), parallel_for_each(1)));
    const RankedTables tables(index, space_.moves, parallel_for_each(1));
    return streamed(index, make_spreader(tables, options_.threads));
  }

 private:
  /// About six.
  static WaveShape waves(const PageIndex& index, std::size_t record_lines) {
    return {.blocks = index.blocks(),
            .wave_blocks = (index.stored_pages() + 5) / 6 * index.shape().blocks_per_page,
            .record_lines = record_lines};
  }

  [[nodiscard]] Counts streamed(const PageIndex& index, std::unique_ptr<Spreader> spreader) const {
    const WaveShape shape = waves(index, BlockRecord::most_lines(index.shape().lines, spreader->frontiers()));
    const SpillPlan plan{.kind = SpillPlan::Kind::kEverything,
                         .waves = shape,
                         .resident_blocks = 6 / rounds_ * shape.wave_blocks};
    StreamedSearch search(index, std::move(spreader), plan, folder_.path(), options_, nullptr);
    return levels_of(search, index);
  }

  [[nodiscard]] Counts levels_of(BitmapSearch& search, const PageIndex& index) const {
    search.fill([&] { seed_goals(space_, index, search, parallel_for_each(options_.threads)); });
    Counts counts{search.count()};
    while (const std::uint64_t found = search.step({}).value()) counts.push_back(found);
    return counts;
  }

  Problem problem_;
  Space space_;
  SearchOptions options_;
  std::size_t rounds_;
  TempFolder folder_;
};

TEST(Spill, AgreesOnRandomProblems) {
  for (std::size_t seed = 0; seed < seed_count(60); ++seed) {
    SCOPED_TRACE(seed);
    const SmallSpill spill(seed);
    const Counts expected = spill.expected();
    EXPECT_EQ(spill.lines(SpillPlan::Kind::kNewLevel), expected);
    EXPECT_EQ(spill.lines(SpillPlan::Kind::kEverything), expected);
    EXPECT_EQ(spill.ranks().value_or(expected), expected);
  }
}

struct Sample {
  std::string name;
  std::string table;
  BuildOptions options;
  DistanceKind kind = DistanceKind::kExact;
};

class SpilledTable : public testing::TestWithParam<Sample> {
 protected:
  SpilledTable() {
    options_.search.threads = 2;
    options_.search.isa = supported_isas().back();
    options_.spill = folder_.path() / "spill";
  }

  [[nodiscard]] std::vector<std::uint8_t> bytes_of(const BuildOptions& options) const {
    const std::filesystem::path path = folder_.path() / "table";
    static_cast<void>(TableBuilder(problem_, options).generate(path, {.kind = GetParam().kind}));
    return read_bytes(path);
  }

  TempFolder folder_;
  Problem problem_ = catalogue_problem(GetParam().table);
  BuildOptions options_ = GetParam().options;
};

TEST_P(SpilledTable, HasTheSameBytesUnderEachLimit) {
  const std::vector<std::uint8_t> expected = bytes_of(options_);
  const std::vector<std::uint64_t> limits = spilling_limits(problem_, options_, GetParam().kind);
  EXPECT_GE(limits.size(), 2U);
  for (const std::uint64_t memory : limits) {
    options_.memory = memory;
    EXPECT_TRUE(bytes_of(options_) == expected) << memory;
  }
  EXPECT_TRUE(is_empty(options_.spill));
}

TEST_P(SpilledTable, GoesOnFromACheckpointOfAnyOtherLimit) {
  const std::vector<std::uint8_t> expected = bytes_of(options_);
  std::vector<std::uint64_t> limits = spilling_limits(problem_, options_, GetParam().kind);
  limits.insert(limits.begin() + 1, options_.memory);
  options_.checkpoints = {.stem = folder_.path() / "table", .seconds = 1000};
  std::size_t resumed = 0;
  options_.on_note = [&](const std::string& note) { resumed += note.starts_with("resuming") ? 1 : 0; };
  for (std::size_t turn = 0; turn < limits.size(); ++turn) {
    std::stop_source stop;
    BuildOptions stopped = options_;
    stopped.memory = limits[turn];
    stopped.stopping.token = stop.get_token();
    stopped.search.on_level = [&](const Histogram& histogram) {
      if (histogram.depth() == turn + 1) stop.request_stop();
    };
    EXPECT_THROW(static_cast<void>(bytes_of(stopped)), Stopped);
  }
  options_.memory = limits.front();
  EXPECT_TRUE(bytes_of(options_) == expected);
  EXPECT_EQ(resumed, limits.size());
}

INSTANTIATE_TEST_SUITE_P(
    , SpilledTable,
    testing::Values(Sample{"Symmetric", "edge-permutation", {.search = {.max_depth = 7}}},
                    Sample{"Whole", "two-gen", {.symmetry = false}},
                    Sample{"Mod3", "corners", {.symmetry = false}, DistanceKind::kMod3},
                    Sample{
                        "Ranked",
                        "corners",
                        {.search = {.max_depth = 6}, .symmetry = false, .search_kind = SearchKind::kRanked}}),
    [](const auto& sample) { return sample.param.name; });

TEST(SpillPlan, StaysWithinItsMemoryAndTakesFewerRoundsWithMore) {
  for (const Frontiers frontiers : {Frontiers::kLeftOut, Frontiers::kKept}) {
    constexpr double kBitmapBytes = 10'000.0 * 2 * 2048 * sizeof(Line);
    std::size_t last_rounds = 1000;
    std::set<SpillPlan::Kind> kinds;
    for (const double share : {0.01, 0.1, 0.25, 0.6, 1.1, 1.9}) {
      const SpillPlan plan = plan_spill({.pages = 10'000,
                                         .shape = {.blocks_per_page = 2, .lines = 2048, .stride = 128},
                                         .frontiers = frontiers,
                                         .threads = 2,
                                         .memory = share * kBitmapBytes})
                                 .value();
      EXPECT_LE(plan.memory_bytes, share * kBitmapBytes);
      EXPECT_LE(plan.rounds, last_rounds);
      last_rounds = plan.rounds;
      kinds.insert(plan.kind);
    }
    EXPECT_EQ(last_rounds, 1U);
    EXPECT_EQ(kinds.contains(SpillPlan::Kind::kNewLevel), frontiers == Frontiers::kLeftOut);
  }
}

}  // namespace
}  // namespace cubetab::test
