// Sizes as users write them, and the memory that the system and its cgroups leave.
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

TEST(Memory, TheTightestCgroupCounts) {
  const TempFolder root;
  const auto write = [&](const std::string& name, const std::string& text) {
    create_directories((root.path() / name).parent_path());
    std::ofstream(root.path() / name) << text;
  };
  write("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable: 8000 kB\n");
  EXPECT_EQ(available_memory(root.path()), 8000U * 1024);

  write("proc/self/cgroup", "0::/job/step\n");
  write("sys/fs/cgroup/job/step/memory.max", "max\n");
  write("sys/fs/cgroup/job/memory.max", "5000\n");
  write("sys/fs/cgroup/job/memory.current", "2000\n");
  write("sys/fs/cgroup/job/memory.stat", "anon 1500\ninactive_file 400\nactive_file 100\n");
  EXPECT_EQ(available_memory(root.path()), 3500U);

  write("proc/self/cgroup", "5:cpu:/\n4:memory:/job\n");
  write("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "700\n");
  EXPECT_EQ(available_memory(root.path()), 700U);
}

}  // namespace
}  // namespace cubetab::test
