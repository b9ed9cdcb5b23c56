// Checkpoints, tight memory and MPI, through the built programs. Every way must end in the same bytes.
#include <gtest/gtest.h>

#include <random>

#include "tests/cli/run.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {
namespace {

class Resume : public testing::Test {
 protected:
  /// Runs a shell line, in which `gen` and `hist` stand for those commands on the corners, in the test's
  /// folder.
  Outcome shell(const std::string& line) const {
    return run_program(
        {"bash", "-c",
         R"(cd "$1"; gen="$0 gen corners --dir ."; hist="$0 hist corners --dir . --format json"; )" + line,
         cubetab_path(), folder_.path()});
  }
  /// Leaves the checkpoint of some level, since the later ones and the table do not fit.
  void fill_the_disk() const {
    const Outcome outcome = shell("ulimit -f 600; $gen --checkpoint-every 0");
    ASSERT_EQ(outcome.exit_code, 1) << outcome;
    ASSERT_NE(outcome.err.find("going on without a new checkpoint"), std::string::npos) << outcome;
    ASSERT_TRUE(exists(checkpoint_));
  }
  void expect_the_table(const Outcome& outcome, const std::string& note = {}) const {
    static const std::vector<std::uint8_t> expected = [] {
      const TempFolder plain;
      output_of({"gen", "corners", "--dir", plain.path()});
      return read_bytes(plain.path() / "corners.ctab");
    }();
    ASSERT_EQ(outcome.exit_code, 0) << outcome;
    EXPECT_NE(outcome.err.find(note), std::string::npos) << outcome;
    EXPECT_TRUE(read_bytes(folder_.path() / "corners.ctab") == expected);
    EXPECT_FALSE(exists(checkpoint_));
    std::filesystem::remove(folder_.path() / "corners.ctab");
  }

  TempFolder folder_;
  std::filesystem::path checkpoint_ = folder_.path() / "corners.checkpoint";
};

TEST_F(Resume, AfterAFullDiskWithOtherThreads) {
  fill_the_disk();
  expect_the_table(shell("$gen --threads 3"), "resuming at depth ");
}

TEST_F(Resume, AfterKillsAtRandomMoments) {
  std::mt19937_64 random(1);
  for (int kill = 0; kill < 6; ++kill)
    shell("timeout -s KILL 0.0" + std::to_string(20 + random() % 80) + " $gen --checkpoint-every 0");
  expect_the_table(shell("$gen"));
}

TEST_F(Resume, AfterASignalToStop) {
  const Outcome stopped = shell(
      "$hist --checkpoint-every 0 --symmetry off --isa portable & "
      "while kill -0 $! && [[ ! -e corners.hist.checkpoint ]]; do sleep 0.01; done; kill -TERM $!; wait $!");
  EXPECT_EQ(stopped.exit_code, 1);
  EXPECT_NE(stopped.err.find("goes on from depth"), std::string::npos) << stopped;
  const Outcome resumed = shell("$hist --symmetry off");
  EXPECT_NE(resumed.err.find("resuming at depth"), std::string::npos) << resumed;
  EXPECT_EQ(json_numbers(resumed.out, "counts"), reference_counts("corners"));
  EXPECT_TRUE(std::filesystem::is_empty(folder_.path()));
}

TEST_F(Resume, NeverFromADamagedOrForeignCheckpoint) {
  fill_the_disk();
  std::vector<std::uint8_t> bytes = read_bytes(checkpoint_);
  bytes[bytes.size() / 2] ^= 1U;
  write_bytes(checkpoint_, bytes);
  expect_the_table(shell("$gen"), "damaged checkpoint");
  shell("ulimit -f 600; $gen --encoding mod3 --checkpoint-every 0");
  expect_the_table(shell("$gen"), "another job");
}

TEST_F(Resume, FromTheFixtureOfVersionOne) {
  copy(data_folder() / "fixtures/v1-cross.checkpoint", folder_.path() / "cross.checkpoint");
  const Outcome outcome = shell("$0 gen cross --dir . && $0 verify --deep cross.ctab");
  EXPECT_EQ(outcome.exit_code, 0) << outcome;
  EXPECT_NE(outcome.err.find("resuming at depth"), std::string::npos) << outcome;
}

TEST_F(Resume, WithTheFinishedLevelsOnDisk) {
  const auto memory = [&](const std::string& options) {
    return std::stoull(json_text(shell("$gen --dry-run --format json " + options).out, "memory_bytes"));
  };
  const std::string tight = "--memory " + std::to_string(memory("--memory 1"));
  EXPECT_LT(memory(tight), memory(""));
  expect_the_table(shell("$gen " + tight));
  fill_the_disk();
  expect_the_table(shell("$gen --checkpoint-every 0 " + tight), "resuming at depth ");
}

#ifdef CUBETAB_MPIRUN
std::string on_ranks(int ranks) {
  return "export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 "
         "OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_btl=self,vader "
         "OMPI_MCA_pml=ob1 OMPI_MCA_mpi_yield_when_idle=1; timeout 120 " CUBETAB_MPIRUN " -n " +
         std::to_string(ranks) + " $0-mpi ";
}

TEST_F(Resume, RanksWriteTheSameBytes) {
  for (const int ranks : {1, 2, 3}) expect_the_table(shell(on_ranks(ranks) + "gen corners --dir ."));
  // This table has one page of four lanes, so two ranks own nothing.
  EXPECT_EQ(json_numbers(shell(on_ranks(3) + "hist thistlethwaite-2 --format json").out, "counts"),
            reference_counts("thistlethwaite-2"));
  EXPECT_EQ(shell(on_ranks(2) + "hist nothing").exit_code, 2);
}

TEST_F(Resume, OnAnotherNumberOfRanksAfterOneDies) {
  const Outcome died = shell(
      "(" + on_ranks(2) +
      R"(--version >/dev/null; timeout 120 )" CUBETAB_MPIRUN R"( -n 2 bash -c 'echo $$ > rank; exec "$@"' - )"
      "$0-mpi hist corners --symmetry off --isa portable --dir . --checkpoint-every 0) & "
      "while kill -0 $! && [[ ! -e corners.hist.checkpoint ]]; do sleep 0.01; done; kill -KILL $(<rank); "
      "wait $!");
  EXPECT_NE(died.exit_code, 0);
  EXPECT_NE(died.exit_code, 124) << "it hung";
  const Outcome resumed = shell(on_ranks(3) + "hist corners --symmetry off --dir . --format json");
  EXPECT_NE(resumed.err.find("resuming at depth"), std::string::npos) << resumed;
  EXPECT_EQ(json_numbers(resumed.out, "counts"), reference_counts("corners"));

  fill_the_disk();
  expect_the_table(shell(on_ranks(3) + "gen corners --dir . --checkpoint-every 0"), "resuming at depth ");
}
#endif

}  // namespace
}  // namespace cubetab::test
