// The indexed search, driven by its caller.
#include "gen/indexed/search.hpp"

#include <gtest/gtest.h>

#include "core/builtin/cube.hpp"
#include "core/describe/description.hpp"
#include "gen/parallel.hpp"
#include "gen/plan/planner.hpp"
#include "tests/support/plain_search.hpp"

namespace cubetab::test {
namespace {

class DrivenSearch : public testing::Test {
 protected:
  static Problem towards(const std::vector<std::string>& targets) {
    return describe(make_cube(3), {.name = "", .pieces = {"UFR FR DF"}, .targets = targets});
  }
  [[nodiscard]] std::vector<Address> address_after(const Path& path) const {
    return {
        index_.locate(space_.board.restrict(problem_.after(identity(problem_.puzzle.points()), path)).value())
            .value()};
  }
  [[nodiscard]] std::string text_of(const Path& path) const { return path_text(problem_, path); }
  IndexedSearch new_search() { return {tables_, options_}; }

  static Counts levels_of(IndexedSearch& search) {
    Counts counts{search.count()};
    while (const std::uint64_t found = search.step({}).value()) counts.push_back(found);
    return counts;
  }

 private:
  Problem problem_ = towards({});
  Space space_ = make_space(problem_);
  Index index_{classified(
      std::get<PlannedLayout>(plan_search(space_, {.kind = SearchKind::kIndexed, .symmetry = false})).layout,
      parallel_for_each(1))};
  SearchOptions options_{.threads = 2, .isa = supported_isas().back()};
  SweepTables tables_{space_, index_, index_.all_pages(), options_, parallel_for_each(1)};
};

TEST_F(DrivenSearch, StartsFromAnySeedsAndAgainAfterAReset) {
  IndexedSearch search = new_search();
  for (const std::vector<Path>& seeds : {std::vector<Path>{{0, 3}, {6}}, std::vector<Path>{{4, 7, 9}}}) {
    std::vector<std::string> targets;
    for (const Path& path : seeds) {
      search.seed(address_after(path));
      targets.push_back(text_of(path));
    }
    EXPECT_EQ(levels_of(search), PlainSearch(towards(targets)).histogram().counts);
    search.reset();
    EXPECT_EQ(search.count(), 0U);
  }
}

TEST_F(DrivenSearch, TakesSeedsBetweenLevelsAndSharesItsSteps) {
  IndexedSearch late = new_search();
  IndexedSearch plain = new_search();
  for (IndexedSearch* search : {&late, &plain}) {
    search->seed(address_after({}));
    search->step({});
  }
  late.seed(address_after({3}));
  EXPECT_EQ(late.count(), plain.count()) << "that state was seen";
  late.seed(address_after({4, 7, 9, 0, 3}));
  EXPECT_EQ(late.count(), plain.count() + 1);
  EXPECT_GT(late.step({}), plain.step({}));
  EXPECT_EQ(Histogram{levels_of(late)}.states(), Histogram{levels_of(plain)}.states());
}

TEST_F(DrivenSearch, GivesALevelUpOnRequest) {
  IndexedSearch search = new_search();
  search.seed(address_after({}));
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(search.step(stop.get_token()), std::nullopt);
  EXPECT_EQ(search.count(), 1U);
}

}  // namespace
}  // namespace cubetab::test
