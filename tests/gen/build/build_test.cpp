// Builds and the table store, as another program would call them: with no command line.
#include <gtest/gtest.h>
#include <sched.h>
#include <unistd.h>

#include "gen/build/several_tables.hpp"
#include "gen/build/table_store.hpp"
#include "gen/pinning.hpp"
#include "tables/catalogue.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {
namespace {

std::vector<std::string> environment() {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) entries.emplace_back(*entry);
  return entries;
}

TEST(Library, LeavesItsCallersAffinityAndEnvironmentAlone) {
  const Confinement everywhere(all_places());
  cpu_set_t before;
  ASSERT_EQ(sched_getaffinity(0, sizeof before, &before), 0);
  const std::vector<std::string> variables = environment();

  const TempFolder folder;
  static_cast<void>(
      TableBuilder(catalogue_problem("cross"), whole_machine()).generate(folder.path() / "t", {}));
  cpu_set_t after;
  ASSERT_EQ(sched_getaffinity(0, sizeof after, &after), 0);
  EXPECT_TRUE(CPU_EQUAL(&before, &after));
  EXPECT_EQ(environment(), variables);
}

TEST(Library, GivesACauseAndARemedyButNamesNoOption) {
  for (const SearchKind kind : {SearchKind::kIndexed, SearchKind::kSorted}) {
    try {
      static_cast<void>(
          TableBuilder(catalogue_problem("corners"), {.search_kind = kind, .memory = 1}).count());
      ADD_FAILURE() << "it fitted";
    } catch (const Error& error) {
      EXPECT_NE(error.remedy(), Remedy::kNone);
      EXPECT_EQ(std::string(error.what()).find("--"), std::string::npos) << error.what();
    }
  }
}

TEST(Build, StopsByItsTokenAndGoesOnFromThere) {
  const TempFolder folder;
  std::stop_source stop;
  std::vector<std::size_t> depths;
  BuildOptions options{.checkpoints = {.stem = folder.path() / "cross", .seconds = 1000}};
  options.search.on_level = [&](const Histogram& histogram) {
    depths.push_back(histogram.depth());
    if (histogram.depth() == 3) stop.request_stop();
  };
  options.stopping.token = stop.get_token();
  EXPECT_THROW(static_cast<void>(TableBuilder(catalogue_problem("cross"), options).count()), Stopped);
  options.stopping = {};
  EXPECT_EQ(TableBuilder(catalogue_problem("cross"), options).count().counts, reference_counts("cross"));
  EXPECT_EQ(depths, (std::vector<std::size_t>{0, 1, 2, 3, 3, 4, 5, 6, 7, 8}));
}

std::vector<TableBuilder> planned(const std::vector<std::string>& names, const BuildOptions& options) {
  std::vector<TableRequest> requests;
  requests.reserve(names.size());
  for (const std::string& name : names)
    requests.push_back({.problem = catalogue_problem(name), .options = options});
  return plan_tables(std::move(requests), options.search.threads);
}

TEST(SeveralTables, RunSideBySideOnlyIfAllAreSmallAndFitTogether) {
  BuildOptions options{.search = {.threads = 3}, .spares_threads = true};
  const std::vector<std::string> small{"pocket", "cross", "skewb", "thistlethwaite-3"};
  EXPECT_EQ(check_tables(planned(small, options), std::nullopt, 3), 3U);
  const std::vector<TableBuilder> mixed = planned({"pocket", "kociemba-1"}, options);
  EXPECT_EQ(mixed.front().options().search.threads, 1U);
  EXPECT_EQ(mixed.back().options().search.threads, 3U);
  EXPECT_EQ(check_tables(mixed, std::nullopt, 3), 1U);
  options.memory = 12 << 20U;
  EXPECT_EQ(check_tables(planned(small, options), std::nullopt, 3), 1U);
}

TEST(Store, MakesSmallTablesOnceAndLargeOnesNever) {
  const TempFolder folder;
  const TableStore store(folder.path());
  std::size_t made = 0;
  const BuildOptions options{.on_missing_table = [&](const std::filesystem::path&) { ++made; }};
  const NamedTable cross = store.resolve("cross", {.metric = kQuarterTurns}).front();
  for (int round = 0; round < 2; ++round)
    EXPECT_EQ(store.open(cross, options).problem().metric, kQuarterTurns);
  EXPECT_EQ(made, 1U);
  EXPECT_THROW(static_cast<void>(store.open(store.resolve("optimal", {}).front(), options)), TableMissing);
  EXPECT_EQ(store.files(), std::vector{folder.path() / "cross-qtm.ctab"});
}

}  // namespace
}  // namespace cubetab::test
