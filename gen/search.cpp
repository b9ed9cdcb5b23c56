#include "gen/search.hpp"

#include <omp.h>

#include "core/error.hpp"
#include "gen/parallel.hpp"
#include "gen/pinning.hpp"
#include "gen/schedule.hpp"
#include "gen/sweep.hpp"

namespace cubetab {
namespace {

/// From this share of the states on, most lines fill up after a few moves (kociemba-1 and corners
/// benchmarks).
constexpr double kNearlyDone = 0.7;
constexpr std::size_t kPatchesPerReport = 128;

class Search {
 public:
  Search(const Space& space, const Index& index, const SearchOptions& options)
      : index_(index),
        lanes_(index.layout().lanes()),
        threads_(options.threads),
        on_sweep_(options.on_sweep),
        for_each_(parallel_for_each(threads_)),
        steps_(index, space.moves, for_each_),
        inverse_lines_(steps_.lines().inverted(for_each_)),
        shuffles_(index.layout(), steps_, for_each_),
        schedule_(make_schedule(index.blocks(), index.layout().lines(), threads_)),
        levels_(index.blocks(), index.layout().lines()),
        weights_(index.stored_pages()),
        sweepers_(threads_) {
    const SweepTables tables{index.layout(), steps_, inverse_lines_, shuffles_, kernels_for(options.isa)};
    for_each_(weights_.size(),
              [&](std::size_t page) { weights_[page] = static_cast<std::uint8_t>(index.class_size(page)); });
    for_each_(sweepers_.size(),
              [&](std::size_t thread) { sweepers_[thread] = std::make_unique<Sweeper>(tables); });
  }

  /// Level 0. Returns the number of goal states.
  std::uint64_t seed(const Space& space) {
    const std::size_t stride = index_.layout().stride();
    std::uint64_t count = 0;
    for_each_goal_state(space, [&](const Permutation& state) {
      const Address at = index_.locate(state).value();
      if (levels_.set(at.page * lanes_ + at.bit / stride, at.line, at.bit % stride))
        count += weights_[at.page];
    });
#pragma omp parallel for num_threads(threads_) schedule(static, schedule_.run)
    for (std::size_t block = 0; block < index_.blocks(); ++block) {
      levels_.open_all(block);
      levels_.close(block);
    }
    levels_.advance();
    return count;
  }

  /// Finds the next level. Returns the number of its states.
  std::uint64_t advance(bool nearly_done, LevelSink* sink,
                        const std::function<void(double share)>& on_progress) {
    std::uint64_t count = 0;
    std::uint64_t lines_pulled = 0;
#pragma omp parallel num_threads(threads_) reduction(+ : count, lines_pulled)
    {
      Sweeper& sweeper = *sweepers_[static_cast<std::size_t>(omp_get_thread_num())];
#pragma omp for schedule(static, schedule_.run)
      for (std::size_t number = 0; number < schedule_.patches; ++number) {
        const Patch patch = levels_.patch(number / schedule_.patches_per_block,
                                          number % schedule_.patches_per_block * schedule_.patch_lines,
                                          schedule_.patch_lines);
        const Sweeper::Result result = sweeper.sweep(patch, levels_, nearly_done);
        if (sink != nullptr && result.new_states != 0) sink->record(patch);
        // The threads move through the table together, so the first speaks for all.
        if (number % kPatchesPerReport == 0 && omp_get_thread_num() == 0)
          on_progress(static_cast<double>(number) / static_cast<double>(schedule_.patches));
        lines_pulled += result.lines_pulled;
        count += result.new_states * weights_[patch.block / lanes_];
      }
#pragma omp for schedule(static, schedule_.run) nowait
      for (std::size_t block = 0; block < index_.blocks(); ++block) levels_.close(block);
    }
    levels_.advance();
    if (on_sweep_) on_sweep_(lines_pulled, steps_.all().size() * lanes_ * index_.layout().lines());
    return count;
  }

  [[nodiscard]] const Levels& levels() const {
    return levels_;
  }

 private:
  const Index& index_;
  std::size_t lanes_;
  unsigned threads_;
  decltype(SearchOptions::on_sweep) on_sweep_;
  ForEach for_each_;
  Steps steps_;
  Maps inverse_lines_;
  Shuffles shuffles_;
  Schedule schedule_;
  Levels levels_;
  /// For each stored page, the number of pages that it stands for.
  std::vector<std::uint8_t> weights_;
  std::vector<std::unique_ptr<Sweeper>> sweepers_;
};

}  // namespace

Histogram search(const Space& space, const Index& index, const SearchOptions& options, LevelSink* sink) {
  const std::uint64_t states = space.states.narrow().value();
  const PinnedCaller pinned;
  Search search(space, index, options);
  Histogram histogram;
  std::uint64_t seen = 0;
  for (std::uint64_t count = search.seed(space); count != 0;) {
    seen += count;
    histogram.counts.push_back(count);
    if (options.on_level) options.on_level(histogram);
    if (seen >= states) break;
    if (histogram.depth() == options.max_depth) {
      histogram.partial = true;
      if (sink != nullptr) sink->cut_off(search.levels(), histogram.depth() + 1);
      return histogram;
    }
    if (sink != nullptr) sink->begin_level(histogram.depth() + 1);
    const auto total = static_cast<double>(states);
    count = search.advance(static_cast<double>(seen) > kNearlyDone * total, sink, [&](double share) {
      if (options.on_progress) options.on_progress(histogram.depth() + 1, share * total, total);
    });
  }
  if (seen != states) {
    throw Error("the search counted " + std::to_string(seen) + " states where there are " +
                std::to_string(states) + ": this machine or this program is faulty");
  }
  return histogram;
}

}  // namespace cubetab
