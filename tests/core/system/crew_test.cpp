#include "core/system/crew.hpp"

#include <gtest/gtest.h>

#include <latch>
#include <stdexcept>
#include <vector>

namespace cubetab::test {
namespace {

TEST(Crew, RunsEachTaskOnceOnAllIdleCores) {
  const Crew crew(3);
  std::vector<std::atomic<int>> runs(100);
  // The first three end only if they run at once.
  std::latch together(3);
  Crew::Worker worker = [&](std::size_t task) {
    ++runs[task];
    if (task < 3) together.arrive_and_wait();
  };
  Crew::Shift(crew).run(runs.size(), worker, [&] { return worker; });
  for (const std::atomic<int>& count : runs) EXPECT_EQ(count, 1);
}

TEST(Crew, HiresNoHelperWhileOtherCallersKeepTheCoresBusy) {
  const Crew crew(2);
  const Crew::Shift other(crew);
  std::size_t own = 0;
  const auto make_helper = [] { return [](std::size_t /*task*/) { ADD_FAILURE() << "a helper came"; }; };
  Crew::Shift(crew).run(
      50, [&](std::size_t /*task*/) { ++own; }, make_helper);
  EXPECT_EQ(own, 50U);
}

TEST(Crew, ThrowsWhatAHelperThrew) {
  const Crew crew(2);
  std::latch thrown(1);
  const auto make_helper = [&] {
    return [&](std::size_t /*task*/) {
      thrown.count_down();
      throw std::logic_error("the helper");
    };
  };
  EXPECT_THROW(Crew::Shift(crew).run(
                   10, [&](std::size_t /*task*/) { thrown.wait(); }, make_helper),
               std::logic_error);
}

}  // namespace
}  // namespace cubetab::test
