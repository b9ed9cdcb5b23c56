#include "solver/search/iteration.hpp"

#include <algorithm>
#include <iterator>

#include "solver/search/cursor_tracker.hpp"
#include "solver/search/row_tracker.hpp"

namespace cubetab {
namespace {

/// A task should fill some batches, and yet be over soon after another has found the solution.
constexpr double kWorkPerTask = 100'000;
/// Less than this is over before a thread has started.
constexpr double kWorkWorthHelp = 200'000;
/// A path is tested on whole permutations.
constexpr std::uint64_t kWorkPerGoalTest = 100;

std::unique_ptr<Tracker> make_tracker(const Bounds& bounds) {
  if (bounds.row_board()) return std::make_unique<RowTracker>(bounds);
  return std::make_unique<CursorTracker>(bounds);
}

struct Progress {
  /// For each task.
  std::vector<std::vector<Path>> solutions;
  /// Once there are enough, no further task starts. The earlier ones go on, since theirs come first.
  std::atomic<std::size_t> needed_tasks;
  std::atomic<std::size_t> started_tasks = 0;
  std::atomic<std::size_t> found = 0;
  std::atomic<std::uint64_t> work = 0;
  std::atomic<bool> has_searched = false;
  std::atomic<bool> is_out_of_time = false;
};

template <class Compare>
void update(std::atomic<std::size_t>& value, std::size_t other, Compare is_better) {
  std::size_t known = value;
  while (is_better(other, known) && !value.compare_exchange_weak(known, other)) {
  }
}

class TaskRunner {
 public:
  TaskRunner(const Iteration& iteration, Subtrees& subtrees, std::size_t roots_per_task, Progress& progress)
      : iteration_(iteration),
        subtrees_(subtrees),
        roots_per_task_(roots_per_task),
        progress_(progress),
        tracker_(make_tracker(iteration.bounds)),
        search_(iteration.bounds, iteration.branching, *tracker_, {.ends = iteration.ends}) {
    tracker_->set_origins({&iteration.state, 1});
  }

  void run(std::size_t task) {
    update(progress_.started_tasks, task + 1, std::greater<>());
    if (is_stopped(task)) return;
    const std::size_t first = task * roots_per_task_;
    const std::uint64_t work_before = search_.work();
    const std::span<const Root> roots = subtrees_.roots().subspan(first);
    if (!search_.start(roots.first(std::min(roots_per_task_, roots.size()))).empty())
      progress_.has_searched = true;
    search_.run({.found = [&](PrunedSearch::Leaf leaf) { test(task, leaf); },
                 .stopped = [&] { return is_stopped(task); }});
    subtrees_.record_sizes(first, search_.tree_sizes());
    progress_.work += search_.work() - work_before + std::exchange(goal_tests_, 0) * kWorkPerGoalTest;
  }

 private:
  [[nodiscard]] bool is_stopped(std::size_t task) const {
    if (task >= progress_.needed_tasks.load(std::memory_order_relaxed)) return true;
    if (!has_passed(iteration_.deadline) && !iteration_.stop.stop_requested()) return false;
    progress_.is_out_of_time = true;
    return true;
  }

  void test(std::size_t task, PrunedSearch::Leaf leaf) {
    std::vector<Path>& own = progress_.solutions[task];
    if (own.size() >= iteration_.wanted) return;
    ++goal_tests_;
    std::vector<Path> solutions = iteration_.solutions_of(search_.path_to(leaf));
    if (solutions.empty()) return;
    if ((progress_.found += solutions.size()) >= iteration_.wanted)
      update(progress_.needed_tasks, progress_.started_tasks, std::less<>());
    std::ranges::move(solutions, std::back_inserter(own));
    if (own.size() >= iteration_.wanted) update(progress_.needed_tasks, task, std::less<>());
  }

  const Iteration& iteration_;
  Subtrees& subtrees_;
  std::size_t roots_per_task_;
  Progress& progress_;
  std::unique_ptr<Tracker> tracker_;
  PrunedSearch search_;
  std::uint64_t goal_tests_ = 0;
};

}  // namespace

Iteration::Result Iteration::run(Subtrees& subtrees, double work, const Crew::Shift& shift) const {
  const double work_per_root = work / static_cast<double>(subtrees.size() + 1) + 1;
  const auto roots_per_task =
      static_cast<std::size_t>(std::clamp<double>(kWorkPerTask / work_per_root, 1, PrunedSearch::kBatch));
  const std::size_t tasks = (subtrees.size() + roots_per_task - 1) / roots_per_task;
  Progress progress{.solutions = std::vector<std::vector<Path>>(tasks), .needed_tasks = tasks};
  const auto make_worker = [&]() -> Crew::Worker {
    const auto runner = std::make_shared<TaskRunner>(*this, subtrees, roots_per_task, progress);
    return [runner](std::size_t task) { runner->run(task); };
  };
  shift.run(tasks, make_worker(), work < kWorkWorthHelp ? nullptr : std::function(make_worker));

  Result result{.solutions = {},
                .work = static_cast<double>(progress.work),
                .has_searched = progress.has_searched,
                .is_out_of_time = progress.is_out_of_time};
  for (std::vector<Path>& some : progress.solutions)
    std::ranges::move(some, std::back_inserter(result.solutions));
  result.solutions.resize(std::min(result.solutions.size(), wanted));
  return result;
}

}  // namespace cubetab
