#include "gen/indexed/batch_sweep.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gen/blocks/line_mask.hpp"

namespace cubetab {
namespace {

using BatchTask = Batches::Task;
using BatchTasks = std::span<const BatchTask>;

/// Enough that two threads seldom want the same.
constexpr std::size_t kLocksPerThread = 256;
/// How far prefetching may get ahead. Unions are made faster than memory supplies them, and taken slower.
constexpr std::size_t kPrefetchedBytes = 160 << 10U;

bool unites(const BatchTask& task) {
  return task.action == Batches::Action::kUnite;
}

}  // namespace

/// Looks ahead through some tasks, and hands out the blocks that they will need from memory.
class BatchSweep::Lookahead {
 public:
  Lookahead(const SeenBitmaps& bitmaps, const SweepTables& tables, BatchTasks tasks)
      : bitmaps_(bitmaps),
        steps_(tables.steps),
        lanes_(tables.layout.lanes()),
        lead_(
            std::clamp<std::size_t>(kPrefetchedBytes / (tables.layout.lines() * sizeof(Line)), 1, kRing / 4)),
        next_(tasks.data()),
        end_(next_ + tasks.size()) {}

  /// What to prefetch during one pull of `task`.
  std::array<const Line*, 2> during(const BatchTask& task) {
    while (begun_ != listed_ && at(begun_).task <= &task) ++begun_;
    fetched_ = std::max(fetched_, begun_);
    while (next_ != end_ && listed_ < begun_ + lead_ + 1) list(*next_++, task);
    std::array<const Line*, 2> blocks{};
    if (fetched_ != listed_ && fetched_ < begun_ + lead_) blocks[0] = at(fetched_++).lines;
    const bool is_behind = fetched_ != listed_ && at(fetched_).task <= &task + 1;
    if (is_behind) blocks[1] = at(fetched_++).lines;
    return blocks;
  }

 private:
  /// A task needs up to three pages, of up to 16 blocks.
  static constexpr std::size_t kRing = 128;
  struct Need {
    const BatchTask* task;
    const Line* lines;
  };

  Need& at(std::size_t number) { return ring_[number % kRing]; }

  void list(const BatchTask& task, const BatchTask& present) {
    if (&task <= &present) return;
    for (std::size_t lane = 0; lane < lanes_; ++lane) {
      if (task.has_cold_source) {
        const SourceBlock source = bitmaps_.block(steps_.of_page(task.page)[task.move].page * lanes_ + lane);
        if (unites(task) || source.changed_lines != 0) at(listed_++) = {&task, source.lines};
      }
      if (task.starts && !unites(task)) at(listed_++) = {&task, bitmaps_.lagging(task.page * lanes_ + lane)};
    }
  }

  const SeenBitmaps& bitmaps_;
  const Steps& steps_;
  std::size_t lanes_;
  std::size_t lead_;
  const BatchTask* next_;
  const BatchTask* end_;
  std::array<Need, kRing> ring_{};
  /// How many needs have been listed, handed out, and reached by their tasks.
  std::size_t listed_ = 0;
  std::size_t fetched_ = 0;
  std::size_t begun_ = 0;
};

/// Does a run of batches.
class BatchSweep::Worker {
 public:
  Worker(Node& node, Team::Seat seat, const IndexedLevel& level, BatchTasks tasks)
      : node_(node),
        node_number_(seat.node),
        level_(level),
        tables_(level.tables.of(seat.node)),
        lines_(tables_.layout.lines()),
        lanes_(tables_.layout.lanes()),
        unions_(node.unions.data() + seat.number * node.batches.unions * lanes_ * lines_),
        tasks_(tasks),
        lookahead_(level.bitmaps, tables_, tasks) {}

  SweepResult run() {
    for (BatchTasks rest = tasks_; !rest.empty();) {
      std::size_t count = 1;
      while (count < rest.size() && !rest[count].starts) ++count;
      if (unites(rest.front())) {
        unite(rest.first(count));
      } else {
        visit(rest.first(count));
      }
      rest = rest.subspan(count);
    }
    return result_;
  }

 private:
  /// The lines that pulls go into, and where their states are so far.
  struct Target {
    Line* out;
    const Line* base;
  };

  [[nodiscard]] Line* union_of(const BatchTask& task, std::size_t lane) const {
    return unions_ + (task.union_number * lanes_ + lane) * lines_;
  }

  void unite(BatchTasks tasks) {
    for (std::size_t lane = 0; lane < lanes_; ++lane) {
      Target target{.out = union_of(tasks.front(), lane),
                    .base = level_.bitmaps.current(tasks.front().page * lanes_ + lane)};
      for (const BatchTask& task : tasks) pull(task, lane, target);
    }
  }

  void visit(BatchTasks tasks) {
    const std::size_t page = tasks.front().page;
    const std::size_t number = level_.tables.homes().of_page(page).number;
    const std::lock_guard lock(node_.locks[number % node_.locks.size()]);
    const std::size_t earlier = node_.visited[number]++;
    const bool is_last = earlier + 1 == node_.batches.visits[number].load(std::memory_order_relaxed);
    for (std::size_t lane = 0; lane < lanes_; ++lane) {
      const Patch patch = level_.bitmaps.whole(page * lanes_ + lane);
      Target target{.out = patch.after, .base = earlier == 0 && !patch.is_begun ? patch.before : patch.after};
      if (any_marked(patch.open, lines_)) {
        for (const BatchTask& task : tasks) pull(task, lane, target);
      }
      if (target.base != target.out) std::copy_n(target.base, lines_, target.out);
      result_.work += {.read = lines_, .written = lines_};
      if (!is_last) continue;
      const std::uint64_t found = tables_.tally(patch, 0, lines_);
      if (level_.sink != nullptr && found != 0) level_.sink->record(patch);
      result_.new_states += found * level_.tables.weight(page);
    }
  }

  void pull(const BatchTask& task, std::size_t lane, Target& target) {
    const Maps& maps = tables_.steps.lines();
    const auto job = [&](const Line* source, const std::uint16_t* line_map, const std::uint16_t* order) {
      return Pull{.out = target.out,
                  .base = std::exchange(target.base, target.out),
                  .source = source,
                  .line_map = line_map,
                  .order = order,
                  .count = lines_,
                  .prefetch = lookahead_.during(task)};
    };

    if (task.action == Batches::Action::kLook) return;
    if (task.action == Batches::Action::kTakeOwn)
      return tables_.kernels.pull(job(union_of(task, lane), nullptr, nullptr));
    const Step& step = tables_.steps.of_page(task.page)[task.move];
    if (task.has_cold_source)
      result_.work +=
          {.read = lines_, .remote = level_.tables.homes().is_on(node_number_, step.page) ? 0 : lines_};
    for (const LaneShuffle& bits : tables_.shuffles.of(step, lane)) {
      const SourceBlock seen = level_.bitmaps.block(step.page * lanes_ + bits.source_lane);
      if (task.action == Batches::Action::kPull && seen.changed_lines == 0) continue;
      const Line* source =
          task.action == Batches::Action::kTake ? union_of(task, bits.source_lane) : seen.lines;
      tables_.pull(
          job(source, maps.move(step.line_map), step.symmetry != 0 ? maps.symmetry(step.symmetry) : nullptr),
          bits);
      result_.work.pulled += lines_;
    }
  }

  Node& node_;
  std::size_t node_number_;
  const IndexedLevel& level_;
  const SweepTables& tables_;
  std::size_t lines_;
  std::size_t lanes_;
  Line* unions_;
  BatchTasks tasks_;
  Lookahead lookahead_;
  SweepResult result_;
};

BatchSweep::BatchSweep(const PlacedTables& tables, std::vector<Batches> batches) : nodes_(batches.size()) {
  tables.team().for_each_node([&](std::size_t number) {
    const std::size_t pages = batches[number].visits.size();
    const std::size_t threads = tables.team().threads_of(number);
    const std::size_t union_lines = batches[number].unions * tables.whole().page_bytes() / sizeof(Line);
    nodes_[number] = {.batches = std::move(batches[number]),
                      .visited = std::vector<std::uint8_t>(pages),
                      .locks = std::vector<std::mutex>(std::min(pages, kLocksPerThread * threads)),
                      .unions = Buffer<Line>(threads * union_lines)};
  });
}

SweepResult BatchSweep::sweep(const IndexedLevel& level) {
  for (Node& node : nodes_) std::ranges::fill(node.visited, 0);
  return level.share_out([&](std::size_t node) { return nodes_[node].batches.runs.size(); },
                         [&](Team::Seat seat, std::size_t run) {
                           Node& node = nodes_[seat.node];
                           return Worker(node, seat, level, node.batches.runs[run]).run();
                         });
}

}  // namespace cubetab
