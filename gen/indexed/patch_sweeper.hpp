// Finds the next level in one patch. A state is new if some move takes it to a state already seen.
//
// Each step is done in the cheapest of three ways, all with the same kernel and the same result: pushed from
// the few source lines that changed, pulled into every line, or pulled into a list of the lines still open.
// This is the direction-optimizing search of Beamer, Asanović and Patterson (2012), with the direction chosen
// for each page and move and not for each level.
#pragma once

#include <memory>

#include "gen/indexed/sweep_tables.hpp"

namespace cubetab {

/// One thread's working space.
class PatchSweeper {
 public:
  struct Task {
    const Step* step;
    const LaneShuffle* bits;
    SourceBlock source;
    /// Whether the source is on another NUMA node.
    bool is_remote = false;
  };

  explicit PatchSweeper(const SweepTables& tables);
  static std::size_t bytes(std::size_t lines);

  /// Takes a patch in hand, and returns whether it lacks any state. One without `after` gets room here.
  bool begin(const Patch& patch);
  void add(const Task& task);
  /// Does the tasks that were added. `nearly_done` says that most states have been seen, so that lines are
  /// likely to fill up after a few moves.
  void run(bool nearly_done);
  /// Sets the masks of the patch, and returns its new states.
  std::uint64_t count();
  [[nodiscard]] const Patch& patch() const { return patch_; }
  [[nodiscard]] const SweepWork& work() const { return work_; }

  /// Adds what `task` brings to the lines of a whole block.
  void apply(const Task& task, Line* block);

 private:
  /// Leaves the lines that it wrote to in `list_`, and returns their number.
  std::size_t push(const Task& task);
  void pull(const Task& task, const Line* prefetch);
  void pull_all(bool nearly_done);
  void pull_listed(std::span<const Task> tasks);
  void note_pulled(const Task& task, std::size_t lines);
  /// out[i] |= shuffled source[order[i]], for the first `count` of gathered_ and order_.
  void pull_gathered(const Task& task, std::size_t count);

  const SweepTables& tables_;
  std::size_t lines_;
  std::size_t lanes_;
  std::vector<Task> pushes_;
  std::vector<Task> pulls_;
  std::vector<std::uint16_t> list_;
  std::vector<std::uint16_t> order_;
  std::vector<Line> gathered_;
  std::vector<Line> room_;

  // The patch in hand.
  Patch patch_{};
  std::size_t open_lines_ = 0;
  SweepWork work_;
};

/// One for each thread, made by that thread so that it lies in its node's memory.
class PatchSweepers {
 public:
  explicit PatchSweepers(unsigned threads) : sweepers_(threads) {}

  PatchSweeper& of(std::size_t thread, const SweepTables& tables) {
    if (!sweepers_[thread]) sweepers_[thread] = std::make_unique<PatchSweeper>(tables);
    return *sweepers_[thread];
  }

 private:
  std::vector<std::unique_ptr<PatchSweeper>> sweepers_;
};

}  // namespace cubetab
