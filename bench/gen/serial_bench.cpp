// The share of a one-thread job that more threads cannot shorten. The linker routes the calls of interest
// through the wrappers here, which time them.
#include <benchmark/benchmark.h>
#include <sys/types.h>

#include <chrono>

#include "core/builtin/cube.hpp"
#include "core/describe/description.hpp"
#include "gen/build/table_builder.hpp"
#include "tests/support/temp_folder.hpp"

namespace {

enum Account : std::uint8_t { kParallel, kSync, kWrite, kTotal, kAccounts };

double& seconds(Account account) {
  static std::array<double, kAccounts> accounts{};
  return accounts[account];
}

class Timer {
 public:
  explicit Timer(Account account) : account_(account) {}
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;
  ~Timer() { seconds(account_) += std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Account account_;
  Clock::time_point start_ = Clock::now();
};

using cubetab::Description;

cubetab::TableBuilder on_one_thread(const Description& description, bool symmetry) {
  return {describe(cubetab::make_cube(3), description),
          {.search = {.isa = cubetab::choose_isa("auto")}, .symmetry = symmetry}};
}

/// The time of `job` goes into the account kTotal.
void time_afresh(const std::function<void()>& job) {
  for (const Account account : {kParallel, kSync, kWrite, kTotal}) seconds(account) = 0;
  const Timer timer(kTotal);
  job();
}

/// Serial is all outside OpenMP's regions, from planning to giving the memory back.
void hist(benchmark::State& state, const Description& description, bool symmetry = true) {
  while (state.KeepRunning()) {
    time_afresh([&] { benchmark::DoNotOptimize(on_one_thread(description, symmetry).count()); });
    const double serial = seconds(kTotal) - seconds(kParallel);
    state.counters = {{"serial_s", serial}, {"serial_percent", 100 * serial / seconds(kTotal)}};
  }
}

/// `sync` is the wait for the disk; `write` is the copy into the page cache, which one thread does at a time.
void gen(benchmark::State& state, const Description& description) {
  const cubetab::test::TempFolder folder;
  while (state.KeepRunning()) {
    time_afresh([&] {
      benchmark::DoNotOptimize(on_one_thread(description, true).generate(folder.path() / "table.ctab", {}));
    });
    state.counters = {{"sync_s", seconds(kSync)}, {"write_s", seconds(kWrite)}};
  }
}

void once(benchmark::internal::Benchmark* job) {
  job->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(hist, kociemba_2, Description{.name = "", .moves = "U,D,L2,R2,F2,B2"})->Apply(once);
BENCHMARK_CAPTURE(hist, edges, Description{.name = "", .pieces = {"edges"}})->Apply(once);
BENCHMARK_CAPTURE(hist, any_cross, Description{.name = "", .pieces = {"DF DR DB DL"}, .any_face = true})
    ->Apply(once);
BENCHMARK_CAPTURE(hist, nine_edges_plain, Description{.name = "", .pieces = {"UR UF UL UB DR DF DL DB FR"}},
                  false)
    ->Apply(once);
BENCHMARK_CAPTURE(gen, kociemba_2, Description{.name = "", .moves = "U,D,L2,R2,F2,B2"})->Apply(once);

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void __real_GOMP_parallel(void (*body)(void*), void* data, unsigned threads, unsigned flags);
int __real_fsync(int file);
int __real_sync_file_range(int file, off_t offset, off_t bytes, unsigned flags);
ssize_t __real_write(int file, const void* bytes, std::size_t count);

void __wrap_GOMP_parallel(void (*body)(void*), void* data, unsigned threads, unsigned flags) {
  const Timer timer(kParallel);
  __real_GOMP_parallel(body, data, threads, flags);
}
int __wrap_fsync(int file) {
  const Timer timer(kSync);
  return __real_fsync(file);
}
int __wrap_sync_file_range(int file, off_t offset, off_t bytes, unsigned flags) {
  const Timer timer(kSync);
  return __real_sync_file_range(file, offset, bytes, flags);
}
ssize_t __wrap_write(int file, const void* bytes, std::size_t count) {
  const Timer timer(kWrite);
  return __real_write(file, bytes, count);
}
}
// NOLINTEND(readability-identifier-naming)
