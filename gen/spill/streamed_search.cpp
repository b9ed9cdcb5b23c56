#include "gen/spill/streamed_search.hpp"

#include <omp.h>

#include <algorithm>
#include <utility>

#include "gen/blocks/line_mask.hpp"
#include "gen/parallel.hpp"
#include "gen/pinning.hpp"

namespace cubetab {
namespace {

bool any_flag(const std::vector<std::uint8_t>& flags, BlockRange blocks) {
  return std::ranges::count(std::span(flags).subspan(blocks.first, blocks.size()), 1) != 0;
}

}  // namespace

StreamedSearch::StreamedSearch(const PageIndex& index, std::unique_ptr<Spreader> spreader,
                               const SpillPlan& plan, const std::filesystem::path& folder,
                               const SearchOptions& options, LevelSink* sink)
    : index_(index),
      spreader_(std::move(spreader)),
      plan_(plan),
      options_(options),
      kernels_(kernels_for(options.isa)),
      sink_(sink),
      weights_(index.stored_pages()),
      last_(std::make_unique<Level>(folder, plan.waves)),
      next_(std::make_unique<Level>(folder, plan.waves)),
      memory_(plan.resident_blocks * index.shape().lines),
      is_touched_(index.blocks()) {
  interleave(options, memory_.bytes());
  const std::size_t lines = index.shape().lines;
  while (rooms_.size() < options.threads) {
    rooms_.push_back({.record = BlockRecord(lines, spreader_->frontiers()),
                      .before = std::vector<Line>(lines),
                      .changed = std::vector<std::uint64_t>(words_for(lines)),
                      .open = std::vector<std::uint64_t>(words_for(lines))});
  }
  parallel_for_each(options.threads)(weights_.size(), [&](std::size_t page) {
    weights_[page] = static_cast<std::uint8_t>(index.class_size(page));
  });
}

void StreamedSearch::fill(const std::function<void()>& put) {
  count_ += advance(put, nullptr, {}).value();
}

void StreamedSearch::seed(std::span<const Address> addresses) {
  const BlockShape& shape = index_.shape();
  for (const Address& at : addresses) {
    const std::uint64_t entry = index_.entry(at);
    const std::size_t block = entry / shape.stride / shape.lines;
    if (resident_.wants(block))
      mark_shared(resident_.touch(block)[at.line].words.data(), entry % shape.stride);
  }
}

void StreamedSearch::load(std::size_t block, const Line* seen) {
  if (!resident_.wants(block)) return;
  // A checkpoint of a finished search has the spare bits set too.
  const Line full = full_line(block);
  std::transform(seen, seen + index_.shape().lines, resident_.touch(block), [&](const Line& line) {
    return Line{{line.words[0] & full.words[0], line.words[1] & full.words[1]}};
  });
}

void StreamedSearch::resume_from(const Histogram& histogram) {
  depth_ = histogram.depth();
  count_ = histogram.states();
}

const Line* StreamedSearch::seen(std::size_t block, std::vector<Line>& scratch) const {
  scratch.resize(index_.shape().lines);
  unpack(block, last_->file.read_record(block), scratch);
  return scratch.data();
}

void StreamedSearch::unpack(std::size_t block, std::span<const Line> record, std::span<Line> lines) const {
  if (last_->is_open[block] == 0) {
    std::ranges::fill(lines, full_line(block));
    return;
  }
  BlockRecord::read_seen(record, full_line(block), lines);
  if (record.empty()) spreader_->pad(block, lines.data());
}

std::optional<std::uint64_t> StreamedSearch::step(const std::stop_token& stop) {
  if (sink_ != nullptr) sink_->begin_level(depth_ + 1);
  const std::optional<std::uint64_t> found = advance([&] { spread_all(stop); }, sink_, stop);
  if (sink_ != nullptr) sink_->end_level();
  if (!found) return found;
  ++depth_;
  count_ += *found;
  return found;
}

std::optional<std::uint64_t> StreamedSearch::advance(const std::function<void()>& collect, LevelSink* sink,
                                                     const std::stop_token& stop) {
  const Confinement in_place(first_place());

  std::atomic<std::uint64_t> found = 0;
  next_->file.rewind();
  for (std::size_t first = 0; first < index_.blocks(); first += plan_.resident_blocks) {
    resident_ = {.blocks = {first, std::min(index_.blocks(), first + plan_.resident_blocks)},
                 .block_lines = index_.shape().lines,
                 .lines = memory_.data(),
                 .is_open = last_->is_open.data(),
                 .is_touched = is_touched_.data()};
    if (any_flag(last_->is_open, resident_.blocks)) collect();
    const auto merge_wave = [&](BlockRange wave) {
      for_each_block(wave, [&](std::size_t block, std::size_t thread) {
        found += merge(block, rooms_[thread], sink) * weights_[block / index_.shape().blocks_per_page];
      });
      next_->file.end_wave();
    };
    last_->file.read(resident_.blocks, merge_wave, stop);
    if (stop.stop_requested()) return std::nullopt;
  }
  next_->file.finish();
  std::swap(last_, next_);
  return found;
}

void StreamedSearch::spread_all(const std::stop_token& stop) {
  const auto has_changed = [&](BlockRange wave) { return any_flag(last_->is_changed, wave); };
  const auto entries = static_cast<double>(index_.entries() * index_.paging().symmetries.size());
  const auto spread_wave = [&](BlockRange wave) {
    for_each_block(wave, [&](std::size_t block, std::size_t thread) {
      if (last_->is_changed[block] == 0) return;
      spreader_->spread(thread, block,
                        rooms_[thread].record.read_changed(last_->file.record(block), full_line(block)),
                        resident_);
    });
    const auto blocks = static_cast<double>(index_.blocks());
    const double done = static_cast<double>(resident_.blocks.first) +
                        static_cast<double>(resident_.blocks.size() * wave.end) / blocks;
    if (options_.on_progress) options_.on_progress(depth_ + 1, entries * done / blocks, entries);
  };
  last_->file.read({0, index_.blocks()}, spread_wave, stop, has_changed);
}

std::uint64_t StreamedSearch::merge(std::size_t block, Room& room, LevelSink* sink) {
  const std::span<const Line> record = last_->file.record(block);
  next_->is_changed[block] = 0;
  next_->is_open[block] = last_->is_open[block];
  if (std::exchange(is_touched_[block], 0) == 0) {
    if (last_->is_open[block] != 0) std::ranges::copy(record, next_->file.allot(block, record.size()));
    return 0;
  }

  unpack(block, record, room.before);
  const Patch patch{.block = block,
                    .first_line = 0,
                    .lines = room.before.size(),
                    .before = room.before.data(),
                    .after = resident_.lines_of(block),
                    .was_changed = nullptr,
                    .changed = room.changed.data(),
                    .open = room.open.data()};
  kernels_.pull({.out = patch.after,
                 .base = patch.after,
                 .source = patch.before,
                 .line_map = nullptr,
                 .order = nullptr,
                 .count = patch.lines});
  const std::uint64_t found = kernels_.tally({.before = patch.before,
                                              .after = patch.after,
                                              .count = patch.lines,
                                              .full = full_line(block),
                                              .changed = patch.changed,
                                              .open = patch.open});
  if (sink != nullptr && found != 0) sink->record(patch);
  next_->is_changed[block] = found != 0 ? 1 : 0;
  next_->is_open[block] = any_marked(patch.open, patch.lines) ? 1 : 0;
  room.record.write(patch, next_->file.allot(block, room.record.measure(patch, kernels_)));
  std::fill_n(patch.after, patch.lines, Line{});
  return found;
}

void StreamedSearch::for_each_block(BlockRange blocks,
                                    const std::function<void(std::size_t, std::size_t)>& visit) const {
  parallel_for_each(options_.threads)(blocks.size(), [&](std::size_t number) {
    visit(blocks.first + number, static_cast<std::size_t>(omp_get_thread_num()));
  });
}

}  // namespace cubetab
