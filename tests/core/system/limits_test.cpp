// Sizes as users write them, and the memory and cores that the system, its cgroups and ulimit leave.
#include <gtest/gtest.h>

#include "core/error.hpp"
#include "core/system/limits.hpp"
#include "core/units.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {
namespace {

TEST(Memory, ReadsSizes) {
  EXPECT_EQ(parse_bytes("1000"), 1000U);
  EXPECT_EQ(parse_bytes("1.5k"), 1536U);
  EXPECT_EQ(parse_bytes("2 GiB"), 2ULL << 30U);
  EXPECT_EQ(parse_bytes("2GB"), 2'000'000'000U);
  for (const char* text : {"", "G", "-1G", "0", "4X", "1,5G", "nan", "1e30"})
    EXPECT_THROW(parse_bytes(text), InputError) << text;
}

class Limits : public testing::Test {
 protected:
  void SetUp() override { write("proc/meminfo", "MemTotal: 900000 kB\nMemAvailable: 800000 kB\n"); }

  void write(const std::string& name, const std::string& text) const {
    create_directories((root_.path() / name).parent_path());
    std::ofstream(root_.path() / name) << text;
  }
  [[nodiscard]] std::uint64_t memory(unsigned threads = 1, Sharing sharing = {}) const {
    return available_memory(threads, sharing, root_.path());
  }
  [[nodiscard]] unsigned cores(Sharing sharing = {}) const {
    return usable_cores(2048, sharing, root_.path());
  }

 private:
  TempFolder root_;
};

TEST_F(Limits, TheTightestCgroupCounts) {
  EXPECT_EQ(memory(), 800'000U * 1024);

  write("proc/self/cgroup", "0::/job/step\n");
  write("sys/fs/cgroup/job/step/memory.max", "max\n");
  write("sys/fs/cgroup/job/memory.max", "5000\n");
  write("sys/fs/cgroup/job/memory.high", "max\n");
  write("sys/fs/cgroup/job/memory.current", "2000\n");
  write("sys/fs/cgroup/job/memory.stat", "anon 1500\ninactive_file 400\nactive_file 100\n");
  EXPECT_EQ(memory(), 3500U);
  write("sys/fs/cgroup/job/step/memory.high", "3000\n");
  EXPECT_EQ(memory(), 3000U);
  EXPECT_EQ(memory(1, {.machine = 4}), 750U);

  write("proc/self/cgroup", "5:cpu:/\n4:memory:/job\n");
  write("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
  write("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "700\n");
  EXPECT_EQ(memory(), 700U);
}

TEST_F(Limits, UlimitCountsForEachProcessAndLeavesRoomForThreads) {
  const auto limit = [&](const std::string& data, const std::string& space) {
    write("proc/self/limits",
          "Limit                     Soft Limit           Hard Limit           Units\n"
          "Max data size             " +
              data +
              "            unlimited            bytes\n"
              "Max address space         " +
              space + "            unlimited            bytes\n");
  };
  write("proc/self/status", "Name:\tcubetab\nVmSize:\t    1000 kB\nVmData:\t     100 kB\n");
  limit("unlimited", "unlimited");
  EXPECT_EQ(memory(), 800'000U * 1024);
  limit("unlimited", "201024000");
  EXPECT_EQ(memory(1, {.machine = 2}), 200'000'000U);
  EXPECT_EQ(memory(64), 100'000'000U);
  limit("unlimited", "401024000");
  EXPECT_EQ(memory(2), 400'000'000U - (144U << 20U));
  limit("1102400", "201024000");
  EXPECT_EQ(memory(), 1'000'000U);
}

TEST_F(Limits, AQuotaOfTimeIsRoundedUpToCores) {
  EXPECT_EQ(cores(), 2048U);
  EXPECT_EQ(cores({.machine = 4, .processors = 2}), 1024U);

  write("proc/self/cgroup", "0::/job/step\n");
  write("sys/fs/cgroup/job/step/cpu.max", "max 100000\n");
  write("sys/fs/cgroup/job/cpu.max", "750000 100000\n");
  EXPECT_EQ(cores(), 8U);
  EXPECT_EQ(cores({.machine = 4}), 2U);
  EXPECT_EQ(cores({.machine = 4000, .processors = 4000}), 1U);

  write("proc/self/cgroup", "6:cpuset:/other\n5:cpu,cpuacct:/job\n");
  for (const char* group : {"", "job/", "other/"})
    write(std::string("sys/fs/cgroup/cpu/") + group + "cpu.cfs_period_us", "50000\n");
  write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  write("sys/fs/cgroup/cpu/job/cpu.cfs_quota_us", "150000\n");
  write("sys/fs/cgroup/cpu/other/cpu.cfs_quota_us", "50000\n");
  EXPECT_EQ(cores(), 3U);
}

}  // namespace
}  // namespace cubetab::test
