#include "gen/indexed/patch_sweeper.hpp"

#include <algorithm>

#include "core/prefetch.hpp"
#include "gen/blocks/line_mask.hpp"

namespace cubetab {
namespace {

// The three ratios were tuned on the kociemba-1 and corners benchmarks.
/// A pushed line costs as much as this many pulled ones.
constexpr std::size_t kPushCost = 5;
/// A line pulled into a list costs as much as this many pulled in place.
constexpr std::size_t kListCost = 2;
/// A line copied alone costs as much as this many copied in a run.
constexpr std::size_t kCopyCost = 6;

/// Brings the lagging bitmap level with the current one.
void catch_up(const Patch& patch) {
  if (patch.was_changed == nullptr ||
      count_marked(patch.was_changed, patch.lines) * kCopyCost > patch.lines) {
    std::copy_n(patch.before, patch.lines, patch.after);
  } else {
    for_each_marked(patch.was_changed, patch.lines,
                    [&](std::size_t line) { patch.after[line] = patch.before[line]; });
  }
}

bool same(const Line& a, const Line& b) {
  return ((a.words[0] ^ b.words[0]) | (a.words[1] ^ b.words[1])) == 0;
}

}  // namespace

PatchSweeper::PatchSweeper(const SweepTables& tables)
    : tables_(tables),
      lines_(tables.layout.lines()),
      lanes_(tables.layout.lanes()),
      list_(lines_),
      order_(lines_),
      gathered_(lines_) {}

std::size_t PatchSweeper::bytes(std::size_t lines) {
  return lines * 2 * (sizeof(std::uint16_t) + sizeof(Line));
}

bool PatchSweeper::begin(const Patch& patch) {
  patch_ = patch;
  work_ = {};
  pushes_.clear();
  pulls_.clear();
  if (!patch.is_begun) {
    if (patch.after != nullptr) catch_up(patch);
    // Until the count, `changed` marks the lines that were written to.
    std::fill_n(patch.changed, words_for(patch.lines), 0);
  }
  open_lines_ = count_marked(patch.open, patch.lines);
  return open_lines_ != 0;
}

void PatchSweeper::add(const Task& task) {
  if (task.source.changed_lines == 0) return;
  const bool is_many =
      task.source.changed_lines * kPushCost > std::min(patch_.lines, open_lines_ * kListCost);
  (is_many ? pulls_ : pushes_).push_back(task);
}

void PatchSweeper::run(bool nearly_done) {
  if (pushes_.empty() && pulls_.empty()) return;
  // A line is read before and after, and written.
  work_ += {.read = 2 * patch_.lines, .written = patch_.lines};
  if (patch_.after == nullptr) {
    room_.assign(patch_.before, patch_.before + patch_.lines);
    patch_.after = room_.data();
  }
  for (const Task& task : pushes_) {
    for (const std::uint16_t line : std::span(list_.data(), push(task))) mark(patch_.changed, line);
  }
  if (pulls_.empty()) return;
  if (open_lines_ * kListCost > patch_.lines) {
    pull_all(nearly_done);
  } else {
    pull_listed(pulls_);
  }
}

std::uint64_t PatchSweeper::count() {
  std::uint64_t new_states = 0;
  for_each_marked_run(patch_.changed, patch_.lines, [&](std::size_t first, std::size_t lines) {
    new_states += tables_.tally(patch_, first, lines);
  });
  return new_states;
}

void PatchSweeper::note_pulled(const Task& task, std::size_t lines) {
  work_ += {.pulled = lines, .read = lines, .remote = task.is_remote ? lines : 0};
}

void PatchSweeper::apply(const Task& task, Line* block) {
  patch_.first_line = 0;
  patch_.lines = lines_;
  patch_.after = block;
  if (task.source.changed_lines * kPushCost > lines_) {
    pull(task, nullptr);
  } else {
    push(task);
  }
}

void PatchSweeper::pull(const Task& task, const Line* prefetch) {
  const Maps& maps = tables_.steps.lines();
  // The first symmetry's map is the identity.
  const bool is_plain = task.step->symmetry == 0;
  tables_.pull({.out = patch_.after,
                .base = patch_.after,
                .source = task.source.lines,
                .line_map = maps.move(task.step->line_map) + (is_plain ? patch_.first_line : 0),
                .order = is_plain ? nullptr : maps.symmetry(task.step->symmetry) + patch_.first_line,
                .count = patch_.lines,
                .prefetch = {prefetch, nullptr}},
               *task.bits);
  note_pulled(task, patch_.lines);
}

void PatchSweeper::pull_gathered(const Task& task, std::size_t count) {
  tables_.pull({.out = gathered_.data(),
                .base = gathered_.data(),
                .source = task.source.lines,
                .line_map = order_.data(),
                .order = nullptr,
                .count = count},
               *task.bits);
  note_pulled(task, count);
}

std::size_t PatchSweeper::push(const Task& task) {
  const std::uint16_t* undo_move = tables_.inverse_lines.move(task.step->line_map);
  const std::uint16_t* undo_symmetry = tables_.inverse_lines.symmetry(task.step->symmetry);
  std::size_t count = 0;
  for_each_marked(task.source.changed, lines_, [&](std::size_t from) {
    prefetch_memory(task.source.lines + from);
    const std::size_t line = undo_symmetry[undo_move[from]] - patch_.first_line;
    order_[count] = static_cast<std::uint16_t>(from);
    list_[count] = static_cast<std::uint16_t>(line);
    count += line < patch_.lines ? 1 : 0;
  });
  for (std::size_t i = 0; i < count; ++i) gathered_[i] = patch_.after[list_[i]];
  pull_gathered(task, count);
  for (std::size_t i = 0; i < count; ++i) patch_.after[list_[i]] = gathered_[i];
  return count;
}

// Each move has a pass of its own: pulling two moves in one pass over the patch is slower.
void PatchSweeper::pull_all(bool nearly_done) {
  for (std::size_t done = 0; done < pulls_.size();) {
    const Task& task = pulls_[done++];
    const Line* next = done < pulls_.size() ? pulls_[done].source.lines + patch_.first_line : nullptr;
    pull(task, next);
    if (!nearly_done || done == pulls_.size() || (done > 2 && done % 2 == 1)) continue;
    tables_.tally(patch_, 0, patch_.lines);
    if (count_marked(patch_.open, patch_.lines) * kListCost <= patch_.lines) {
      return pull_listed(std::span(pulls_).subspan(done));
    }
  }
  std::fill_n(patch_.changed, words_for(patch_.lines), ~std::uint64_t{0});
}

void PatchSweeper::pull_listed(std::span<const Task> tasks) {
  const Line full = tables_.full[patch_.block % lanes_];
  const Maps& maps = tables_.steps.lines();
  std::size_t count = 0;
  for_each_marked(patch_.open, patch_.lines, [&](std::size_t line) {
    list_[count] = static_cast<std::uint16_t>(line);
    gathered_[count++] = patch_.after[line];
  });
  for (std::size_t word = 0; word < words_for(patch_.lines); ++word)
    patch_.changed[word] |= patch_.open[word];
  for (const Task& task : tasks) {
    if (count == 0) return;
    const std::uint16_t* symmetry = maps.symmetry(task.step->symmetry) + patch_.first_line;
    const std::uint16_t* move = maps.move(task.step->line_map);
    for (std::size_t i = 0; i < count; ++i) {
      order_[i] = move[symmetry[list_[i]]];
      prefetch_memory(task.source.lines + order_[i]);
    }
    pull_gathered(task, count);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const Line line = gathered_[i];
      patch_.after[list_[i]] = line;
      gathered_[kept] = line;
      list_[kept] = list_[i];
      kept += same(line, full) ? 0 : 1;
    }
    count = kept;
  }
}

}  // namespace cubetab
