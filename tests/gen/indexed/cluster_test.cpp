// Searches and files that several members share, against those of one process.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "core/index/layout.hpp"
#include "gen/build/shared_writer.hpp"
#include "gen/build/table_builder.hpp"
#include "tables/catalogue.hpp"
#include "tables/container/writer.hpp"
#include "tests/gen/thread_cluster.hpp"
#include "tests/support/plain_search.hpp"
#include "tests/support/random_problem.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {
namespace {

BuildOptions as_member(const Communicator& members, unsigned threads = 1) {
  return {.search = {.threads = threads, .isa = supported_isas().back()},
          .search_kind = SearchKind::kIndexed,
          .members = &members};
}

TEST(Cluster, AgreesWithThePlainSearchOnRandomProblems) {
  for (std::size_t seed = 0; seed < seed_count(40); ++seed) {
    const Problem problem = random_problem(seed, seed % 3 == 0 ? 30'000 : 4000);
    const Counts expected = PlainSearch(problem).histogram().counts;
    ThreadCluster(2 + seed % 3).run([&](const Communicator& members) {
      EXPECT_EQ(TableBuilder(problem, as_member(members)).count().counts, expected) << seed;
    });
  }
}

// Without symmetry, the 12 MiB of a bitmap take several rounds.
TEST(Cluster, SendsEachLineAtMostOnceToEachMemberAndMeanwhileSweeps) {
  ThreadCluster cluster(2);
  cluster.run([&](const Communicator& members) {
    BuildOptions options = as_member(members);
    options.symmetry = false;
    std::vector<std::uint64_t> traffic;
    options.search.on_traffic = [&](std::uint64_t bytes) { traffic.push_back(bytes); };
    const TableBuilder builder(catalogue_problem("corners"), options);
    EXPECT_EQ(builder.count().counts, reference_counts("corners"));
    const Layout& layout = *builder.layout();
    const std::uint64_t bitmap_bytes = layout.pages() * layout.lanes() * layout.lines() * 16;
    ASSERT_EQ(traffic.size(), 11U);
    EXPECT_LT(traffic.front(), bitmap_bytes / 1000);
    EXPECT_LT(std::ranges::max(traffic), bitmap_bytes + bitmap_bytes / 50);
  });
  EXPECT_GT(cluster.progress_calls(), 1000U);
}

TEST(Cluster, WritesTheSameTablesAndCheckpoints) {
  const TempFolder folder;
  const auto build = [&](const Communicator& members, const char* table, const std::string& name) {
    BuildOptions options = as_member(members, members.rank() == 1 ? 4 : 1);
    if (members.rank() == 1) options.search.topology = topology_of(load_hwloc(Detail::kNodes, "numa:2 pu:2"));
    options.checkpoints = {.stem = folder.path() / name, .seconds = 0};
    options.search.on_level = [&](const Histogram& histogram) {
      if (histogram.depth() != 7 || !members.leads()) return;
      for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
        if (file.path().extension() == ".checkpoint") copy(file, folder.path() / (name + ".kept"));
      }
    };
    static_cast<void>(TableBuilder(catalogue_problem(table), options).generate(folder.path() / name, {}));
  };
  for (const std::string table : {"cross", "thistlethwaite-4"}) {
    build(alone(), table.c_str(), table);
    ThreadCluster(2).run(
        [&](const Communicator& members) { build(members, table.c_str(), table + "-shared"); });
    for (const char* kind : {"", ".kept"}) {
      EXPECT_TRUE(read_bytes(folder.path() / (table + kind)) ==
                  read_bytes(folder.path() / (table + "-shared" + kind)))
          << table << kind;
    }
  }
}

class SharedFile : public testing::Test {
 protected:
  /// Some pages compress far better than others.
  void make_payload(std::size_t pages, std::size_t page_bytes) {
    std::mt19937 random(1);
    pages_ = pages;
    payload_.resize(pages * page_bytes);
    for (std::size_t at = 0; at < payload_.size(); ++at)
      payload_[at] = static_cast<std::uint8_t>(random() % (1 + at / page_bytes % 7 * 30));
  }

  void write(const std::filesystem::path& path, const Communicator& members,
             std::uint64_t spare_bytes) const {
    const PageRange own = members.own_pages(pages_);
    const std::size_t page_bytes = payload_.size() / pages_;
    const auto fill = [&](std::uint64_t offset, std::span<std::uint8_t> out) {
      EXPECT_TRUE(offset >= own.first * page_bytes && offset + out.size() <= own.end * page_bytes);
      if (members.rank() == failing_) throw Error("the disk is on fire");
      std::copy_n(&payload_[offset], out.size(), out.begin());
    };
    write_shared(path, blueprint_of(path, kTableFile, {}, payload_.size(), Codec::kZstd),
                 {.members = &members, .pages = pages_, .spare_bytes = spare_bytes}, 2, fill);
  }

  TempFolder folder_;
  std::optional<std::size_t> failing_;

 private:
  std::size_t pages_ = 0;
  std::vector<std::uint8_t> payload_;
};

TEST_F(SharedFile, HasTheSameBytesHoweverSharesAndFramesMeet) {
  for (const auto& [pages, page_bytes] :
       {std::pair(1, 100), {3, 70'000}, {8, 32'768}, {11, 5000}, {200, 9001}}) {
    make_payload(pages, page_bytes);
    write(folder_.path() / "one", alone(), 0);
    for (const std::size_t size : {2, 5}) {
      ThreadCluster(size).run([&](const Communicator& members) {
        // Members keep none of their frames, some, or all. The last does not see the leader's folder.
        const bool is_apart = size == 5 && members.rank() == 4;
        write(folder_.path() / (is_apart ? "elsewhere/shared" : "shared"), members,
              members.rank() % 3 * 200'000);
      });
      EXPECT_TRUE(read_bytes(folder_.path() / "one") == read_bytes(folder_.path() / "shared"))
          << pages << ' ' << size;
    }
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder_.path()), {}), 2);
}

TEST_F(SharedFile, FailsOnAllMembersIfOnOneAndLeavesNothing) {
  make_payload(30, 20'000);
  for (failing_ = 0; failing_ < 3U; ++*failing_) {
    ThreadCluster(3).run([&](const Communicator& members) {
      EXPECT_THAT([&] { write(folder_.path() / "shared", members, 0); },
                  testing::ThrowsMessage<Error>("the disk is on fire"));
    });
  }
  EXPECT_TRUE(is_empty(folder_.path()));
}

}  // namespace
}  // namespace cubetab::test
