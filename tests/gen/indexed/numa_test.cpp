// The decisions for machines of many nodes, on hwloc's synthetic ones.
#include <gtest/gtest.h>
#include <omp.h>
#include <sys/mman.h>

#include <map>
#include <mutex>
#include <set>

#include "gen/blocks/page_cut.hpp"
#include "gen/build/seeding.hpp"
#include "gen/build/table_builder.hpp"
#include "gen/indexed/search.hpp"
#include "gen/parallel.hpp"
#include "tables/catalogue.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {
namespace {

Topology made_up(const std::string& description) {
  return topology_of(load_hwloc(Detail::kNodes, description));
}

SearchOptions on_nodes(unsigned nodes, unsigned threads) {
  return {.threads = threads,
          .isa = supported_isas().back(),
          .topology = made_up("pack:" + std::to_string(nodes) + " numa:1 core:16 pu:2")};
}

std::vector<unsigned> threads_by_node(const Team& team) {
  std::vector<unsigned> threads;
  for (std::size_t node = 0; node < team.nodes(); ++node) threads.push_back(team.threads_of(node));
  return threads;
}

TEST(Topology, HasEachProcessorOnceHoweverMany) {
  const Topology large = made_up("pack:4 numa:2 core:128 pu:2");
  ASSERT_EQ(large.nodes.size(), 8U);
  EXPECT_EQ(large.nodes.back().cpus.count(), 256U);
  EXPECT_EQ(large.nodes.back().cpus.list().back(), 2047U);
  EXPECT_FALSE(large.is_real);
  // Each socket has a second kind of memory, and the machine a third.
  EXPECT_EQ(made_up("[numa] pack:2 [numa] [numa] pu:4").nodes.size(), 2U);
  EXPECT_THROW(made_up("nonsense"), InputError);
}

TEST(Team, SpreadsOverTheNodesByTheirProcessors) {
  EXPECT_EQ(threads_by_node(Team(2048, made_up("numa:2 pu:1024"))), (std::vector{1024U, 1024U}));
  EXPECT_EQ(threads_by_node(Team(3, made_up("numa:8 pu:4"))), (std::vector{1U, 1U, 1U}));
  Topology uneven = made_up("numa:2 pu:6");
  for (const std::size_t cpu : {0, 1, 2, 3}) uneven.nodes.front().cpus.remove(cpu);
  EXPECT_EQ(threads_by_node(Team(8, uneven)), (std::vector{2U, 6U}));
}

TEST(Team, HoldsEachThreadOnItsNodeAndThenLetsGo) {
  const CpuSet allowed = CpuSet::of_this_thread();
  if (allowed.count() < 2) GTEST_SKIP() << "it needs two processors";
  Topology real{.nodes = {{.number = 0, .cpus = {}}, {.number = 1, .cpus = {}}}};
  for (const std::size_t node : {0, 1}) real.nodes[node].cpus.add(allowed.list()[node]);
  std::atomic<int> tasks = 0;
  Team(4, real).share_out([](std::size_t node) { return 10 + node; },
                          [&](Team::Seat seat, std::size_t /*task*/) {
                            EXPECT_EQ(CpuSet::of_this_thread(), real.nodes[seat.node].cpus);
                            ++tasks;
                          });
  EXPECT_EQ(tasks, 21);
  Team(4).run([&](Team::Seat /*seat*/) { EXPECT_EQ(CpuSet::of_this_thread(), allowed); });
}

TEST(Team, FillsEverySeatWithFewerThreadsThanItAskedFor) {
  omp_set_max_active_levels(0);
  std::set<std::size_t> nodes;
  Team(8, made_up("numa:4 pu:2")).for_each_node([&](std::size_t node) { nodes.insert(node); });
  omp_set_max_active_levels(1);
  EXPECT_EQ(nodes.size(), 4U);
}

/// Notes which nodes write to each huge page of the bitmaps and their masks.
class Writers final : public LevelSink {
 public:
  explicit Writers(const SearchOptions& options) : team_(options.threads, options.topology) {}

  void watch(const SeenBitmaps& bitmaps, std::size_t lanes) {
    bitmaps_ = &bitmaps;
    lanes_ = lanes;
  }
  void begin_level(std::size_t /*depth*/) override {}
  void record(const Patch& patch) noexcept override {
    note(patch.after);
    note(patch.after + patch.lines - 1);
  }
  void record(std::size_t page, std::span<const InPage> /*states*/) noexcept override {
    note(bitmaps_->current(page * lanes_));
  }
  void end_level() override {}

  [[nodiscard]] const std::map<std::uintptr_t, std::set<std::size_t>>& by_huge_page() const { return nodes_; }

 private:
  void note(const Line* line) {
    const std::scoped_lock guard(lock_);
    nodes_[reinterpret_cast<std::uintptr_t>(line) / kHugePage].insert(
        team_.seat(static_cast<std::size_t>(omp_get_thread_num())).node);
  }

  Team team_;
  const SeenBitmaps* bitmaps_ = nullptr;
  std::size_t lanes_ = 0;
  std::mutex lock_;
  std::map<std::uintptr_t, std::set<std::size_t>> nodes_;
};

bool is_resident(const Line* line) {
  constexpr std::size_t kSmallPage = 4096;
  const auto* byte = reinterpret_cast<const std::uint8_t*>(line);
  unsigned char flags = 0;
  auto* const page = const_cast<std::uint8_t*>(byte - reinterpret_cast<std::uintptr_t>(byte) % kSmallPage);
  return mincore(page, kSmallPage, &flags) == 0 && (flags & 1U) != 0;
}

class OnNodes : public testing::TestWithParam<unsigned> {
 protected:
  static constexpr unsigned kThreads = 16;

  SearchOptions options_ = on_nodes(GetParam(), kThreads);
  TableBuilder builder_{catalogue_problem("kociemba-1"), {}};
  Index index_{classified(*builder_.layout(), parallel_for_each(2))};
  SweepTables tables_{builder_.space(), index_, index_.all_pages(), options_, parallel_for_each(2)};
};

TEST_P(OnNodes, EachHugePageIsWrittenByOneNode) {
  Writers writers(options_);
  IndexedSearch search(tables_, options_, {.sink = &writers});
  writers.watch(search.bitmaps(), index_.layout().lanes());
  // So it is too late for seeds or a checkpoint to place anything.
  for (std::size_t block = 0; block < index_.blocks(); ++block)
    ASSERT_TRUE(is_resident(search.bitmaps().current(block)) && is_resident(search.bitmaps().lagging(block)));

  seed_goals(builder_.space(), index_, search, parallel_for_each(2));
  Counts counts{search.count()};
  while (const std::uint64_t found = search.step({}).value()) counts.push_back(found);
  EXPECT_EQ(counts, reference_counts("kociemba-1"));
  std::set<std::size_t> all;
  for (const auto& [huge_page, nodes] : writers.by_huge_page()) {
    EXPECT_EQ(nodes.size(), 1U);
    all.insert(nodes.begin(), nodes.end());
  }
  EXPECT_EQ(all.size(), GetParam());
  EXPECT_GE(writers.by_huge_page().size(), 20U);
}

TEST_P(OnNodes, EachHasItsShareOfPagesAndItsOwnStepsAndBatches) {
  const PlacedTables placed(tables_, options_, NumaPolicy::kPartition);
  const std::vector<Batches> batches = make_batches(placed);
  for (std::size_t node = 0; node < GetParam(); ++node) {
    const std::span<const std::uint32_t> pages = placed.homes().pages_of(node);
    EXPECT_NEAR(pages.size(), static_cast<double>(index_.stored_pages()) / GetParam(), 1);
    EXPECT_EQ(placed.of(node).steps.all().size(), pages.size() * tables_.moves.size());
    EXPECT_NE(placed.of(node).steps.lines().move(0), tables_.steps.lines().move(0));
    for (const Batches::Run& run : batches.at(node).runs) {
      for (const Batches::Task& task : run) ASSERT_TRUE(placed.homes().is_on(node, task.page));
    }
  }
}

TEST_P(OnNodes, TheCutLeavesFewerStepsBetweenNodesThanTheOrderOfTheFile) {
  const std::vector<std::uint16_t> nodes = cut_pages(tables_.steps, Team(kThreads, options_.topology));
  const auto in_order = [&](std::size_t page) { return page * GetParam() / nodes.size(); };
  std::size_t across_cut = 0;
  std::size_t across_order = 0;
  for (std::size_t page = 0; page < nodes.size(); ++page) {
    for (const Step& step : tables_.steps.of_page(page)) {
      across_cut += nodes[page] != nodes[step.page] ? 1 : 0;
      across_order += in_order(page) != in_order(step.page) ? 1 : 0;
    }
  }
  EXPECT_LT(across_cut, across_order);
}

TEST_P(OnNodes, InterleavedMemoryIsPlacedAtOnceAndSweptByAll) {
  options_.numa = NumaPolicy::kInterleave;
  const IndexedSearch search(tables_, options_);
  EXPECT_EQ(search.homes()->team().nodes(), 1U);
  for (std::size_t block = 0; block < index_.blocks(); ++block)
    ASSERT_TRUE(is_resident(search.bitmaps().current(block)));
}

INSTANTIATE_TEST_SUITE_P(Numa, OnNodes, testing::Values(2U, 8U));

TEST(Numa, DenseLevelsAreEven) {
  for (const unsigned nodes : {2, 8}) {
    BuildOptions options{.search = on_nodes(nodes, 64)};
    std::size_t dense_levels = 0;
    options.search.on_sweep = [&](const SweepWork& work) {
      if (!work.is_dense) return;
      ++dense_levels;
      EXPECT_LT(64.0 * static_cast<double>(work.busiest) / static_cast<double>(work.effort()), 1.05);
      EXPECT_LT(static_cast<double>(work.remote) / static_cast<double>(work.read), 1 - 1.2 / nodes);
    };
    EXPECT_EQ(TableBuilder(catalogue_problem("edges-7"), options).count().counts,
              reference_counts("edges-7"));
    EXPECT_GT(dense_levels, 1U);
  }
}

TEST(Numa, ChangesNoByteOfAResumedTable) {
  const TempFolder folder;
  for (const SearchKind kind : {SearchKind::kIndexed, SearchKind::kRanked}) {
    const Problem problem = catalogue_problem("cross");
    static_cast<void>(TableBuilder(problem, {.symmetry = false, .search_kind = kind})
                          .generate(folder.path() / "plain", {}));
    for (const NumaPolicy policy : {NumaPolicy::kPartition, NumaPolicy::kInterleave}) {
      BuildOptions options{.search = on_nodes(3, 5), .symmetry = false, .search_kind = kind};
      options.search.numa = policy;
      options.checkpoints = {.stem = folder.path() / "placed", .seconds = 0};
      BuildOptions stopped = options;
      std::stop_source stop;
      stopped.stopping.token = stop.get_token();
      stopped.search.on_level = [&](const Histogram& histogram) {
        if (histogram.depth() == 5) stop.request_stop();
      };
      EXPECT_THROW(static_cast<void>(TableBuilder(problem, stopped).generate(folder.path() / "placed", {})),
                   Stopped);
      static_cast<void>(TableBuilder(problem, options).generate(folder.path() / "placed", {}));
      EXPECT_TRUE(read_bytes(folder.path() / "plain") == read_bytes(folder.path() / "placed"));
    }
  }
}

TEST(Threads, GoOnlyToTablesThatGainByThem) {
  const auto threads_of = [](const char* table, SearchKind kind) {
    const BuildOptions options{.search = {.threads = 256}, .spares_threads = true, .search_kind = kind};
    return TableBuilder(catalogue_problem(table), options).options().search.threads;
  };
  EXPECT_LE(threads_of("pocket", SearchKind::kAuto), 2U);
  EXPECT_LE(threads_of("corners", SearchKind::kAuto), 16U);
  EXPECT_LE(threads_of("thistlethwaite-3", SearchKind::kSorted), 8U);
  EXPECT_EQ(threads_of("kociemba-2", SearchKind::kAuto), 256U);
}

/// OpenMP reads its places when the program starts, so this runs in a child. Threads that compress start with
/// the processors that the caller has between levels.
TEST(PlacesDeathTest, LeaveAllProcessorsToTheWritersOfCheckpoints) {
  const auto check = [] {
    const CpuSet before = CpuSet::of_this_thread();
    bool has_all = true;
    {
      const TempFolder folder;
      BuildOptions options{.search = {.threads = 2},
                           .checkpoints = {.stem = folder.path() / "cross", .seconds = 0}};
      options.search.on_level = [&](const Histogram& /*histogram*/) {
        has_all =
            has_all && CpuSet::of_this_thread().count() == static_cast<std::size_t>(omp_get_num_places());
      };
      static_cast<void>(TableBuilder(catalogue_problem("cross"), options).count());
    }
    std::_Exit(has_all && CpuSet::of_this_thread() == before ? 0 : 1);
  };
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  setenv("OMP_PLACES", "threads", 1);
  // LLVM's runtime binds a thread when it first needs to.
  omp_get_num_places();
  EXPECT_EXIT(check(), testing::ExitedWithCode(0), "");
  unsetenv("OMP_PLACES");
}

}  // namespace
}  // namespace cubetab::test
