// Checkpoints, signals, tight memory and MPI, through the built programs. Every way must end in the same
// bytes.
#include <gtest/gtest.h>

#include <random>

#include "tests/cli/in_folder.hpp"

namespace cubetab::test {
namespace {

/// Waits until the last job in the background has a checkpoint, or has ended.
constexpr auto kAwaitCheckpoint =
    " & while kill -0 $! && ! compgen -G '*.checkpoint' >/dev/null; do sleep 0.005; done; ";

class Resume : public InFolder {
 protected:
  /// In `line`, `gen` and `hist` stand for those commands on the corners.
  Outcome corners(const std::string& line) const {
    return shell(R"(gen="$0 gen corners"; hist="$0 hist corners --format json"; )" + line);
  }
  [[nodiscard]] Words checkpoints() const {
    Words names = files();
    std::erase_if(names, [](const std::string& name) { return !name.ends_with(".checkpoint"); });
    return names;
  }
  /// Leaves the checkpoint of some level, since the later ones and the table do not fit.
  void fill_the_disk(const std::string& command = "$gen") const {
    const Outcome outcome = corners("ulimit -f 600; " + command + " --checkpoint-every 0");
    ASSERT_EQ(outcome.exit_code, 1) << outcome;
    ASSERT_TRUE(outcome.says("going on without a new checkpoint")) << outcome;
    ASSERT_FALSE(checkpoints().empty());
  }
  void expect_the_table(const Outcome& outcome, const std::string& note = {}) const {
    static const std::vector<std::uint8_t> expected = [] {
      const TempFolder plain;
      output_of({"gen", "corners", "--dir", plain.path()});
      return read_bytes(plain.path() / "corners.ctab");
    }();
    ASSERT_EQ(outcome.exit_code, 0) << outcome;
    EXPECT_TRUE(outcome.says(note)) << outcome;
    EXPECT_TRUE(read_bytes(path("corners.ctab")) == expected);
    EXPECT_EQ(checkpoints(), Words{});
    std::filesystem::remove(path("corners.ctab"));
  }
  void expect_resumed_counts(const Outcome& outcome) const {
    EXPECT_TRUE(outcome.says("resuming at depth")) << outcome;
    EXPECT_EQ(json_numbers(outcome.out, "counts"), reference_counts("corners"));
    EXPECT_EQ(checkpoints(), Words{});
  }
};

TEST_F(Resume, AfterAFullDiskWithOtherThreads) {
  fill_the_disk();
  expect_the_table(corners("$gen --threads 3"), "resuming at depth ");
}

TEST_F(Resume, InARankedSearch) {
  const std::string ranked = "$gen --search ranked";
  ASSERT_EQ(corners(ranked + " && mv corners.ctab whole").exit_code, 0);
  fill_the_disk(ranked);
  const Outcome resumed = corners(ranked + " --threads 3 && cmp corners.ctab whole");
  EXPECT_EQ(resumed.exit_code, 0) << resumed;
  EXPECT_TRUE(resumed.says("resuming at depth ")) << resumed;
}

TEST_F(Resume, AfterKillsAtRandomMoments) {
  std::mt19937_64 random(1);
  // Each run is killed a moment after it has resumed, or has saved its first level.
  for (int kill = 0; kill < 6; ++kill) {
    const bool resumes = !checkpoints().empty();
    const Outcome killed = corners(
        "$gen --checkpoint-every 0 --isa portable -j 1 2>log" + std::string(kAwaitCheckpoint) + "until " +
        (resumes ? "grep -q resuming log || ! kill -0 $!" : "true") + "; do :; done; sleep 0.00" +
        std::to_string(random() % 10) + "; kill -KILL $!; wait $!; cat log >&2; rm log");
    EXPECT_EQ(killed.says("resuming at depth"), resumes) << killed;
  }
  if (checkpoints().empty()) fill_the_disk();
  expect_the_table(corners("$gen"), "resuming at depth ");
}

TEST_F(Resume, AfterSignalsInQuickSuccession) {
  for (const char* signals :
       {"kill -TERM $!", "kill -HUP $!", "kill -TERM $!; kill -INT $!; kill -TERM $!"}) {
    const Outcome stopped = corners("$hist --checkpoint-every 0 --symmetry off --isa portable" +
                                    std::string(kAwaitCheckpoint) + signals + "; wait $!");
    EXPECT_EQ(stopped.exit_code, 1);
    EXPECT_TRUE(stopped.says("goes on from depth")) << stopped;
    expect_resumed_counts(corners("$hist --symmetry off"));
    EXPECT_EQ(files(), Words{});
  }
}

/// Stops the job as soon as it has begun to write its table, signals it, and lets it go on.
constexpr auto kSignalWhileWriting =
    R"( & writing() { find -L /proc/$!/fd -links 0 -size +64k 2>/dev/null | grep -q .; }
  while kill -STOP $! && ! writing; do kill -CONT $!; sleep 0.002; done; kill -TERM $!; kill -CONT $!; wait $!)";

TEST_F(Resume, ASignalWhileTheFileIsWrittenLetsItBeFinished) {
  const Outcome outcome = corners("$gen pocket --symmetry off -j 1" + std::string(kSignalWhileWriting));
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_TRUE(outcome.says("stopped before pocket")) << outcome;
  EXPECT_EQ(files(), Words{"corners.ctab"});
  EXPECT_EQ(run({"verify", "corners.ctab"}).exit_code, 0);
}

TEST_F(Resume, ASignalWhileAScratchTableIsWrittenSavesTheWholeSearch) {
  const std::string command = "$hist --antipodes 2 --symmetry off -j 1 --checkpoint-every 1000";
  const Outcome stopped = corners(command + kSignalWhileWriting);
  EXPECT_TRUE(stopped.says("goes on from depth 11")) << stopped;
  const Outcome resumed = corners(command);
  expect_resumed_counts(resumed);
  EXPECT_EQ(resumed.out, corners(command).out);
}

TEST_F(Resume, AfterASignalWhileTheStatesAreCounted) {
  // The report waits for its sample, so it is past the search once it has opened the pipe.
  const std::string command = "$hist --checkpoint-every 1000 --input ";
  const Outcome stopped =
      corners("mkfifo cubes; " + command + "cubes & exec 3>cubes; kill -TERM $!; wait $!");
  EXPECT_NE(stopped.exit_code, 0);
  const Outcome resumed = corners("echo R | " + command + "-");
  EXPECT_TRUE(resumed.says("resuming at depth 11")) << resumed;
  expect_resumed_counts(resumed);
}

TEST_F(Resume, InAReportThatLooksAtStates) {
  fill_the_disk("$hist --antipodes 1");
  expect_resumed_counts(corners("$hist --antipodes 1"));
}

TEST_F(Resume, NeverFromADamagedCheckpoint) {
  fill_the_disk();
  const std::filesystem::path checkpoint = path(checkpoints().front());
  std::vector<std::uint8_t> bytes = read_bytes(checkpoint);
  bytes[bytes.size() / 2] ^= 1U;
  write_bytes(checkpoint, bytes);
  expect_the_table(corners("$gen"), "damaged checkpoint");
}

TEST_F(Resume, OtherJobsLeaveACheckpointAlone) {
  fill_the_disk();
  const std::string own = checkpoints().front();
  copy(data_folder() / "fixtures/v1-cross.checkpoint", path("corners.checkpoint"));
  for (const char* other : {"$gen --encoding mod3", "$gen --symmetry off", "$hist", "$hist --antipodes 1",
                            "$0 gen pocket -o corners.ctab"}) {
    const Outcome outcome = corners(other + std::string(" --checkpoint-every 0"));
    EXPECT_EQ(outcome.exit_code, 0) << outcome;
    EXPECT_FALSE(outcome.says("resuming")) << outcome;
    EXPECT_EQ(checkpoints().size(), 2U) << other;
  }
  EXPECT_EQ(read_bytes(path("corners.checkpoint")),
            read_bytes(data_folder() / "fixtures/v1-cross.checkpoint"));
  std::filesystem::remove(path("corners.checkpoint"));
  EXPECT_EQ(checkpoints(), Words{own});
  expect_the_table(corners("$gen"), "resuming at depth ");
}

TEST_F(Resume, WithTheFinishedLevelsOnDisk) {
  const auto memory = [&](const std::string& options) {
    return std::stoull(json_text(corners("$gen --dry-run --format json " + options).out, "memory_bytes"));
  };
  const std::string tight = "--memory " + std::to_string(memory("--memory 1"));
  EXPECT_LT(memory(tight), memory(""));
  expect_the_table(corners("$gen " + tight));
  fill_the_disk();
  expect_the_table(corners("$gen --checkpoint-every 0 " + tight), "resuming at depth ");
}

#ifdef CUBETAB_MPIRUN
/// Open MPI 4 and 5 name these settings differently, and 5 needs a home.
constexpr auto kMpirun =
    "export HOME=$PWD OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 "
    "OMPI_MCA_rmaps_base_oversubscribe=1 "
    "PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe OMPI_MCA_btl=self,vader OMPI_MCA_pml=ob1 "
    "OMPI_MCA_mpi_yield_when_idle=1; timeout 120 " CUBETAB_MPIRUN " -n ";

std::string on_ranks(int ranks) {
  return kMpirun + std::to_string(ranks) + " $0-mpi ";
}

TEST_F(Resume, RanksWriteTheSameBytes) {
  for (const int ranks : {1, 2, 3}) expect_the_table(shell(on_ranks(ranks) + "gen corners"));
  // This table has one page of four lanes, so two ranks own nothing.
  EXPECT_EQ(json_numbers(shell(on_ranks(3) + "hist thistlethwaite-2 --format json").out, "counts"),
            reference_counts("thistlethwaite-2"));
  EXPECT_EQ(shell(on_ranks(2) + "hist nothing").exit_code, 2);
}

TEST_F(Resume, RanksWriteNoColoursIntoAPipe) {
  EXPECT_EQ(shell("export TERM=xterm; " + on_ranks(2) + "hist pocket").out, shell("$0 hist pocket").out);
}

TEST_F(Resume, RanksShareOutCosets) {
  const std::string job =
      "coset --puzzle 2x2x2 --subgroup U,R2,F2 --random 40 --exact-depth 8 --format json --ledger ";
  const Outcome shared = shell(on_ranks(3) + job + "shared");
  EXPECT_EQ(shared.out, shell("$0 " + job + "own").out) << shared;
  EXPECT_EQ(json_text(shared.out, "cosets"), "40");
}

TEST_F(Resume, RanksWithDifferentJobsAreRefused) {
  const Outcome outcome = shell(on_ranks(1) + "hist corners : -n 1 $0-mpi hist corners --metric qtm");
  EXPECT_EQ(outcome.exit_code, 2) << outcome;
  EXPECT_EQ(outcome.out, "");
}

TEST_F(Resume, RanksOfOneMachineShareItsMemory) {
  const auto allowed = [&](int ranks) {
    return std::stod(
        json_text(shell(on_ranks(ranks) + "hist corners --dry-run --format json").out, "memory_limit"));
  };
  EXPECT_NEAR(allowed(3) / allowed(1), 1.0 / 3, 0.1);
}

TEST_F(Resume, OnAnotherNumberOfRanksAfterOneDies) {
  const Outcome died = shell(kMpirun + std::string(R"(2 bash -c 'echo $$ > rank; exec "$@"' - )") +
                             "$0-mpi hist corners --symmetry off --isa portable --checkpoint-every 0" +
                             kAwaitCheckpoint + "kill -KILL $(<rank); wait $!");
  EXPECT_NE(died.exit_code, 0);
  EXPECT_NE(died.exit_code, 124) << "it hung";
  expect_resumed_counts(shell(on_ranks(3) + "hist corners --symmetry off --format json"));

  fill_the_disk();
  expect_the_table(shell(on_ranks(3) + "gen corners --checkpoint-every 0"), "resuming at depth ");
}
#endif

}  // namespace
}  // namespace cubetab::test
