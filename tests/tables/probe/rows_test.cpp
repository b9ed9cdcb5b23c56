// The ranker of rows against Index, and the entries of a table of bounds against exact distances.
#include <gtest/gtest.h>

#include <deque>
#include <random>

#include "gen/build/table_builder.hpp"
#include "tables/catalogue.hpp"
#include "tables/probe/paged_entries.hpp"
#include "tables/probe/row_ranker.hpp"
#include "tests/solver/fresh_tables.hpp"
#include "tests/support/random_problem.hpp"

namespace cubetab::test {
namespace {

std::vector<Permutation> random_walk(const Table& table, std::size_t steps) {
  std::mt19937_64 random(1);
  std::vector<Permutation> states{identity(table.header().board.size())};
  while (states.size() < steps && !table.moves().empty())
    states.push_back(compose(states.back(), table.moves()[random() % table.moves().size()]));
  return states;
}

/// False if the table takes no rows.
bool expect_same_entries(const Table& table) {
  if (table.paged() == nullptr) return false;
  const PagedEntries& paged = *table.paged();
  const Index& index = paged.index();
  const std::unique_ptr<const RowRanker> ranker = RowRanker::compile(index, table.moves());
  if (!ranker) return false;
  const std::size_t points = table.header().board.size();
  const Row same = row_of(identity(points));
  const RowRanker::Frame frame(*ranker, identity(points));
  const std::vector<Permutation> states = random_walk(table, 100);
  std::deque<Row> rows;
  std::vector<RowQuery> queries;
  queries.reserve(states.size());
  for (const Permutation& state : states) {
    queries.push_back(
        {.state = {.first = &rows.emplace_back(row_of(state)), .second = &same}, .frame = &frame.rows()});
  }
  for (const Isa isa : supported_isas()) {
    std::vector<std::uint64_t> entries(queries.size());
    ranker->entries_of(kernels_for(isa), points, queries, entries.data());
    for (std::size_t number = 0; number < states.size(); ++number) {
      // A page that is its own image has several entries for one state.
      const std::uint64_t expected = index.entry(index.cursor_of(states[number]).value().address);
      EXPECT_EQ(entries[number] / index.entry({.page = 1}), expected / index.entry({.page = 1}))
          << isa_name(isa);
      EXPECT_EQ(paged.entry(entries[number]), paged.entry(expected)) << isa_name(isa);
    }
  }
  return true;
}

TEST(RowRanker, AgreesWithTheIndex) {
  for (const char* name : {"pocket", "thistlethwaite-2", "thistlethwaite-3", "cross", "pyraminx"})
    EXPECT_TRUE(expect_same_entries(make_table(catalogue_problem(name)))) << name;
  std::size_t tried = 0;
  for (std::size_t seed = 0; seed < seed_count(60); ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    tried += expect_same_entries(make_table(random_problem(seed, 3000))) ? 1 : 0;
  }
  EXPECT_GT(tried, 30U);
}

void expect_bounds(const Table& bounds, const Table& exact) {
  const std::size_t base = bounds.header().encoding.base;
  for (const Permutation& state : random_walk(exact, 200)) {
    const std::size_t distance = exact.probe(state).value();
    ASSERT_EQ(bounds.probe(state), std::clamp(distance, base, base + 3) - base);
  }
}

TEST(Bounds, AreTheDistancesAboveTheBase) {
  for (const SearchKind kind : {SearchKind::kIndexed, SearchKind::kRanked}) {
    for (const char* name : {"thistlethwaite-1", "cross", "pocket"}) {
      SCOPED_TRACE(name);
      const Problem problem = catalogue_problem(name);
      const Table bounds = make_table(problem, {.search_kind = kind}, {.kind = DistanceKind::kBound});
      EXPECT_EQ(bounds.header().format_version(), 2U);
      EXPECT_EQ(bounds.header().histogram.depth(), bounds.header().encoding.base + 2);
      EXPECT_THROW(bounds.require_distances(), InputError);
      expect_bounds(bounds, make_table(problem));
    }
  }
}

TEST(Bounds, HaveTheSameBytesAfterAStopAtAnyLevel) {
  const Problem problem = catalogue_problem("cross");
  const TempFolder folder;
  const FileOptions file{.kind = DistanceKind::kBound};
  const Histogram whole = TableBuilder(problem, {}).generate(folder.path() / "whole", file);
  for (std::size_t depth = 1; depth < whole.depth(); ++depth) {
    std::stop_source stop;
    BuildOptions options{.checkpoints = {.stem = folder.path() / "cross", .seconds = 1000}};
    options.search.on_level = [&](const Histogram& histogram) {
      if (histogram.depth() == depth) stop.request_stop();
    };
    options.stopping.token = stop.get_token();
    EXPECT_THROW(static_cast<void>(TableBuilder(problem, options).generate(folder.path() / "t", file)),
                 Stopped);
    options.stopping = {};
    static_cast<void>(TableBuilder(problem, options).generate(folder.path() / "t", file));
    EXPECT_EQ(read_bytes(folder.path() / "t"), read_bytes(folder.path() / "whole")) << depth;
  }
}

}  // namespace
}  // namespace cubetab::test
