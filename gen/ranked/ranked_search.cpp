#include "gen/ranked/ranked_search.hpp"

#include <omp.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "gen/blocks/line_mask.hpp"
#include "gen/pinning.hpp"

namespace cubetab {
namespace {

// Work is counted in pulls: moving one state by one move, and reading its bit.

/// A push reads both bitmaps. Setting a new state takes a line that other threads may hold.
constexpr double kPushWork = 1.3;
constexpr double kNewStateWork = 3;
/// Listing a state, and writing it back if it is not found.
constexpr double kListWork = 1.5;
/// A word of a bitmap that is passed over.
constexpr double kWordWork = 0.3;
/// A state that is pulled in slices: to transpose it, and for each symmetry.
constexpr double kTransposeWork = 0.008;
constexpr double kSliceWork = 0.004;
/// Less than this does not repay waking the threads.
constexpr double kWorkForThreads = 20'000;
constexpr std::size_t kPartsPerReport = 8;

constexpr std::size_t kWordsPerLine = kLineBits / kWordBits;

std::uint64_t* words_of(const Buffer<Line>& bitmap) {
  return reinterpret_cast<std::uint64_t*>(bitmap.data());
}

}  // namespace

template <class Visit>
void RankedSearch::share_out(std::size_t count, double work, Visit visit) const {
  if (work < kWorkForThreads || options_.threads == 1) {
    for (std::size_t number = 0; number < count; ++number) visit(number, std::size_t{0});
    return;
  }
  const Confinement in_place(first_place());
  const std::size_t run = std::clamp<std::size_t>(count / options_.threads / 64, 1, 64);
#pragma omp parallel for num_threads(options_.threads) schedule(dynamic, run)
  for (std::size_t number = 0; number < count; ++number)
    visit(number, static_cast<std::size_t>(omp_get_thread_num()));
}

RankedSearch::RankedSearch(const RankedTables& tables, const SearchOptions& options, LevelSink* sink,
                           Direction direction)
    : tables_(tables),
      options_(options),
      sink_(sink),
      direction_(direction),
      kernels_(kernels_for(options.isa)),
      shape_(tables.index().shape()),
      seen_(tables.index().blocks() * shape_.lines),
      other_(tables.index().blocks() * shape_.lines),
      may_slice_(RankMaps::suit(tables)),
      touched_(tables.index().blocks()),
      frontiers_(tables.index().stored_pages()),
      open_entries_(tables.index().stored_pages() * tables.index().ranks()),
      branching_(static_cast<double>(tables.forward().steps.moves())) {
  // A push writes anywhere, so no node can have pages of its own.
  interleave(options, seen_.bytes());
  interleave(options, other_.bytes());
  while (sweepers_.size() < options.threads) sweepers_.push_back(std::make_unique<RankSweeper>(tables));
  const std::uint64_t ranks = tables.index().ranks();
  const std::size_t page_words = shape_.blocks_per_page * shape_.lines * kWordsPerLine;
  share_out(frontiers_.size(), static_cast<double>(frontiers_.size() * page_words),
            [&](std::size_t page, std::size_t) {
              for (std::size_t word = ranks / kWordBits; word < page_words; ++word) {
                const std::uint64_t padding = ~std::uint64_t{0}
                                              << (word == ranks / kWordBits ? ranks % kWordBits : 0);
                words_of(seen_)[page * page_words + word] = words_of(other_)[page * page_words + word] =
                    padding;
              }
            });
}

double RankedSearch::bytes(double pages, const BlockShape& shape) {
  // A block is also in two lists, and has a flag and a count.
  const std::size_t block_bytes = 2 * shape.lines * sizeof(Line) + 3 * sizeof(std::uint32_t) + 1;
  return pages * static_cast<double>(shape.blocks_per_page * block_bytes + sizeof(std::uint64_t));
}

const Line* RankedSearch::seen(std::size_t block, std::vector<Line>& /*scratch*/) const {
  return seen_.data() + block * shape_.lines;
}

void RankedSearch::add_to_frontier(std::size_t block, std::uint64_t entries) {
  if (entries == 0) return;
  if (std::exchange(touched_[block], 1) == 0) frontier_blocks_.push_back(static_cast<std::uint32_t>(block));
  const std::size_t page = block / shape_.blocks_per_page;
  frontiers_[page] += entries;
  frontier_entries_ += entries;
  open_entries_ -= entries;
  count_ += entries * tables_.weight(page);
}

void RankedSearch::seed(std::span<const Address> addresses) {
  for (auto at = addresses.begin(); at != addresses.end();) {
    const std::size_t block = at->page;
    std::uint64_t added = 0;
    for (; at != addresses.end() && at->page == block; ++at)
      added += mark_shared(seen_[block * shape_.lines + at->line].words.data(), at->bit) ? 1 : 0;
    const std::scoped_lock lock(seeding_);
    add_to_frontier(block, added);
  }
}

void RankedSearch::load(std::size_t block, const Line* seen) {
  // The padding stays set, whatever the file has there.
  for (std::size_t line = 0; line < shape_.lines; ++line) {
    Line& own = seen_.data()[block * shape_.lines + line];
    for (std::size_t word = 0; word < kWordsPerLine; ++word) own.words[word] |= seen[line].words[word];
  }
}

// A checkpoint does not say which states are of the last level, so all count as that.
void RankedSearch::resume_from(const Histogram& histogram) {
  const std::size_t words = shape_.lines * kWordsPerLine;
  for (std::size_t block = 0; block < touched_.size(); ++block) {
    std::uint64_t entries = 0;
    for (std::size_t word = block * words; word < (block + 1) * words; ++word)
      entries += static_cast<std::uint64_t>(std::popcount(words_of(seen_)[word] & ~words_of(other_)[word]));
    add_to_frontier(block, entries);
  }
  depth_ = histogram.depth();
  count_ = histogram.states();
}

// An unseen state has no neighbours but in the last level and among the unseen.
RankedSearch::Direction RankedSearch::next_direction() const {
  if (direction_ != Direction::kCheaper)
    return direction_ == Direction::kSlices && !may_slice_ ? Direction::kPull : direction_;
  const auto moves = static_cast<double>(tables_.forward().steps.moves());
  const double idle = moves * tables_.forward().steps.idle_share();
  const auto frontier = static_cast<double>(frontier_entries_);
  const auto open = static_cast<double>(open_entries_);
  const double block_work = static_cast<double>(shape_.lines * kWordsPerLine) * (1 + idle) * kWordWork;
  const double found = open * -std::expm1(-branching_ * frontier / open);
  const double push = frontier * (kListWork + (moves - idle) * kPushWork) + found * kNewStateWork +
                      static_cast<double>(frontier_blocks_.size()) * block_work;

  const double chance = -std::expm1(-branching_ * frontier / (open * moves));
  const double tries = (1 - std::pow(1 - chance, moves - idle)) / chance;
  const double pull = open * std::pow(1 - chance / 2, idle) * (kListWork + tries) +
                      static_cast<double>(touched_.size()) * block_work;

  const auto slices = static_cast<double>(slice_groups() * SliceSweeper::kPages * tables_.index().ranks());
  const auto symmetries = static_cast<double>(tables_.index().paging().symmetries.size());
  if (may_slice_ && slices * (moves + 1) * (kTransposeWork + symmetries * kSliceWork) < std::min(push, pull))
    return Direction::kSlices;
  return pull < push ? Direction::kPull : Direction::kPush;
}

void RankedSearch::sweep(Direction direction, const std::stop_token& stop) {
  const RankedLevel level{.seen = words_of(seen_),
                          .other = words_of(other_),
                          .frontiers = frontiers_.data(),
                          .touched = touched_.data()};
  std::size_t parts = direction == Direction::kPush ? frontier_blocks_.size() : touched_.size();
  const auto entries = static_cast<double>(direction == Direction::kPush ? frontier_entries_ : open_entries_);
  const double work = static_cast<double>(parts * shape_.lines * kWordsPerLine) +
                      entries * static_cast<double>(tables_.forward().steps.moves());
  if (direction == Direction::kSlices) {
    parts = slice_groups();
    if (!rank_maps_) rank_maps_.emplace(tables_);
    while (slicers_.size() < options_.threads)
      slicers_.push_back(std::make_unique<SliceSweeper>(tables_, *rank_maps_));
  }
  share_out(parts, work, [&](std::size_t part, std::size_t thread) {
    if (stop.stop_requested()) return;
    RankSweeper& sweeper = *sweepers_[thread];
    if (direction == Direction::kPush) {
      sweeper.push(level, frontier_blocks_[part]);
    } else if (direction == Direction::kPull) {
      sweeper.pull(level, part);
    } else {
      slicers_[thread]->pull(level, part * SliceSweeper::kPages, sweeper.touched);
    }
    if (thread == 0 && part % kPartsPerReport == kPartsPerReport - 1 && options_.on_progress)
      options_.on_progress(depth_ + 1, entries * static_cast<double>(part) / static_cast<double>(parts),
                           entries);
  });
}

std::uint32_t RankedSearch::settle(std::size_t block) {
  const Line* const before = seen_.data() + block * shape_.lines;
  Line* const after = other_.data() + block * shape_.lines;
  for (std::size_t line = 0; line < shape_.lines; ++line) {
    for (std::size_t word = 0; word < kWordsPerLine; ++word)
      after[line].words[word] |= before[line].words[word];
  }
  std::array<std::uint64_t, words_for(kMaxBlockRanks / kLineBits)> changed{};
  auto open = changed;
  const std::uint64_t found =
      kernels_.tally({before, after, shape_.lines, Line{}, changed.data(), open.data()});
  if (sink_ != nullptr && found != 0)
    sink_->record({block, 0, shape_.lines, before, after, nullptr, changed.data(), open.data()});
  return static_cast<std::uint32_t>(found);
}

std::optional<std::uint64_t> RankedSearch::step(const std::stop_token& stop) {
  sweep(next_direction(), stop);
  if (stop.stop_requested()) return std::nullopt;

  // The bitmaps differ in the blocks of the last level, and in those that were touched.
  std::vector<std::uint32_t> changed = std::exchange(frontier_blocks_, {});
  for (const std::unique_ptr<RankSweeper>& sweeper : sweepers_) {
    changed.insert(changed.end(), sweeper->touched.begin(), sweeper->touched.end());
    sweeper->touched.clear();
  }
  std::ranges::sort(changed);
  if (sink_ != nullptr) sink_->begin_level(depth_ + 1);
  std::vector<std::uint32_t> found(changed.size());
  share_out(changed.size(), static_cast<double>(changed.size() * shape_.lines * kWordsPerLine),
            [&](std::size_t number, std::size_t) { found[number] = settle(changed[number]); });
  if (sink_ != nullptr) sink_->end_level();
  std::swap(seen_, other_);

  for (const std::uint32_t block : changed) {
    touched_[block] = 0;
    frontiers_[block / shape_.blocks_per_page] = 0;
  }
  const auto last_level = static_cast<double>(std::exchange(frontier_entries_, 0));
  const auto open = static_cast<double>(open_entries_);
  const std::uint64_t before = count_;
  for (std::size_t number = 0; number < changed.size(); ++number)
    add_to_frontier(changed[number], found[number]);
  // Some of its hits fell on one state twice, and the share that was missed says how many there were.
  if (frontier_entries_ != 0 && open_entries_ != 0)
    branching_ = open * std::log(open / static_cast<double>(open_entries_)) / last_level;
  ++depth_;
  return count_ - before;
}

}  // namespace cubetab
