// Sets of processors, also on a kernel that has thousands.
#include "core/system/cpu_set.hpp"

#include <gtest/gtest.h>
#include <sched.h>

#include <cerrno>

namespace {

bool& has_large_kernel() {
  static bool is_large = false;
  return is_large;
}

}  // namespace

// The linker routes the call here.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
int __real_sched_getaffinity(pid_t thread, std::size_t bytes, cpu_set_t* cpus);

int __wrap_sched_getaffinity(pid_t thread, std::size_t bytes, cpu_set_t* cpus) {
  if (!has_large_kernel()) return __real_sched_getaffinity(thread, bytes, cpus);
  errno = EINVAL;
  if (bytes < 8192 / 8) return -1;
  for (const std::size_t cpu : {3, 1024, 8191}) CPU_SET_S(cpu, bytes, cpus);
  return 0;
}
}
// NOLINTEND(readability-identifier-naming)

namespace cubetab::test {
namespace {

TEST(CpuSet, KeepsProcessorsFrom1024On) {
  has_large_kernel() = true;
  CpuSet cpus = CpuSet::of_this_thread();
  has_large_kernel() = false;
  EXPECT_EQ(cpus.list(), (std::vector<std::size_t>{3, 1024, 8191}));
  CpuSet other;
  other.add(1024);
  other.add(5);
  EXPECT_EQ((cpus & other).list(), std::vector<std::size_t>{1024});
  cpus |= other;
  cpus.remove(8191);
  cpus.remove(100'000);
  EXPECT_EQ(cpus.list(), (std::vector<std::size_t>{3, 5, 1024}));
}

TEST(CpuSet, ConfinesAThreadForAWhile) {
  const CpuSet before = CpuSet::of_this_thread();
  CpuSet last;
  last.add(before.list().back());
  {
    const Confinement confinement(last);
    const Confinement nothing{CpuSet()};
    EXPECT_EQ(CpuSet::of_this_thread(), last);
  }
  EXPECT_EQ(CpuSet::of_this_thread(), before);
}

}  // namespace
}  // namespace cubetab::test
