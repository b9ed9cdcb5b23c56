#include "gen/indexed/search.hpp"

#include <algorithm>

namespace cubetab {
namespace {

/// From this share of the states on, most lines fill up after a few moves, so it pays to look for full ones
/// between moves. Earlier, the looking is wasted. Tuned on kociemba-2 and first-layer.
constexpr double kNearlyDone = 0.95;
/// A level is dense if the last one changed this share of the lines.
constexpr double kDenseShare = 0.12;
/// With fewer runs of batches, threads would wait for each other's pages.
constexpr std::size_t kLeastRunsPerThread = 4;
/// Less work on masks than this does not repay waking the threads.
constexpr std::size_t kLinesForThreads = 1 << 20U;

}  // namespace

// A store takes the pages in their order, so they cannot be partitioned.
IndexedSearch::IndexedSearch(const SweepTables& tables, const SearchOptions& options, IndexedSetting setting)
    : options_(options),
      setting_(setting),
      tables_(tables, options, setting.store != nullptr ? NumaPolicy::kInterleave : options.numa),
      bitmaps_(tables_.homes(), tables.layout.lines(),
               setting.store != nullptr ? NextLevel::kElsewhere : NextLevel::kLaggingBitmap),
      sweepers_(options.threads),
      may_list_(starts_with_lists()),
      may_batch_(setting.way != Way::kPatches && setting.store == nullptr) {
  if (setting.members->size() > 1) arrivals_.emplace(*setting.members, tables_, bitmaps_);
  for_each_block([&](std::size_t block) { bitmaps_.open_all(block); });
}

std::vector<std::span<Line>> IndexedSearch::open_for_seeds() {
  if (!was_dense()) return {};
  for_each_block([&](std::size_t block) { bitmaps_.mark_all(block, /*changed=*/true); });
  return bitmaps_.lend_lagging();
}

void IndexedSearch::seed(std::span<const Address> addresses) {
  const Layout& layout = tables_.whole().layout;
  const PageRange own_pages = tables_.homes().pages();
  const std::size_t lanes = layout.lanes();
  const std::size_t stride = layout.stride();
  std::uint64_t added = 0;
  // Their misses of the cache overlap within a batch, if nothing stands between the prefetches.
  constexpr std::size_t kBatch = 128;
  struct Seed {
    std::uint64_t* word;
    std::uint32_t block;
    std::uint16_t line;
    std::uint8_t bit;
  };
  std::array<Seed, kBatch> seeds;
  for (auto at = addresses.begin(); at != addresses.end();) {
    std::size_t count = 0;
    for (; at != addresses.end() && count < kBatch; ++at) {
      if (!own_pages.contains(at->page)) continue;
      const std::size_t lane = at->bit < stride ? 0 : at->bit / stride;
      const std::size_t block = at->page * lanes + lane;
      const std::size_t offset = at->bit - lane * stride;
      std::uint64_t* const word = &bitmaps_.current(block)[at->line].words[offset / kWordBits];
      seeds[count++] = {.word = word,
                        .block = static_cast<std::uint32_t>(block),
                        .line = at->line,
                        .bit = static_cast<std::uint8_t>(offset % kWordBits)};
    }
    const std::span batch = std::span(seeds).first(count);
    for (const Seed& seed : batch) prefetch_memory<2>(seed.word);
    for (const Seed& seed : batch) bitmaps_.prefetch_mark(seed.block, seed.line);
    for (const Seed& seed : batch) {
      if (!mark_shared(seed.word, seed.bit)) continue;
      bitmaps_.mark_changed(seed.block, seed.line);
      added += tables_.weight(seed.block / lanes);
    }
  }
  seeded_ += added;
}

bool IndexedSearch::was_dense() const {
  const Layout& layout = tables_.whole().layout;
  const auto lines = static_cast<double>(tables_.homes().pages().size() * layout.lanes() * layout.lines());
  return static_cast<double>(bitmaps_.changed_lines()) >= kDenseShare * lines;
}

bool IndexedSearch::starts_with_lists() const {
  return setting_.way == Way::kQuickest && setting_.members->size() == 1;
}

bool IndexedSearch::prepare_lists() {
  if (may_list_ && !lists_) {
    std::vector<std::span<Line>> memory =
        setting_.store != nullptr ? std::vector{setting_.store->idle_memory()} : bitmaps_.lend_lagging();
    lists_.emplace(tables_, memory).gather(bitmaps_);
  }
  may_list_ = lists_ && lists_->is_worthwhile();
  if (!may_list_) lists_.reset();
  return may_list_;
}

bool IndexedSearch::prepare_batches(const IndexedLevel& level) {
  if (!may_batch_) return false;
  const std::size_t pages = tables_.homes().pages().size();
  const bool is_dense = !level.is_nearly_done && was_dense();
  if (!is_dense && setting_.way != Way::kBatches) return false;
  if (batches_) return true;
  const std::size_t least = setting_.way != Way::kBatches ? kLeastRunsPerThread * options_.threads : 0;
  std::vector<Batches> batches = pages >= least ? make_batches(tables_) : std::vector<Batches>();
  std::size_t runs = 0;
  for (const Batches& of_node : batches) runs += of_node.runs.size();
  may_batch_ = !batches.empty() && runs >= least;
  if (may_batch_) batches_.emplace(tables_, std::move(batches));
  return may_batch_;
}

std::optional<SweepResult> IndexedSearch::sweep(const IndexedLevel& level) {
  if (!level.stop.stop_requested() && prepare_lists()) return lists_->push(level);
  SweepResult result = arrivals_ ? arrivals_->pull(level.part(0, 2), sweepers_) : SweepResult();
  const IndexedLevel rest = arrivals_ ? level.part(1, 2) : level;
  result += prepare_batches(level) ? batches_->sweep(rest) : sweep_patches(rest, sweepers_, setting_.store);
  if (setting_.members->any(level.stop.stop_requested())) return std::nullopt;
  if (setting_.store != nullptr) setting_.store->end_level(bitmaps_);
  for_each_block([&](std::size_t block) { bitmaps_.close(block); });
  bitmaps_.advance();
  return result;
}

std::optional<std::uint64_t> IndexedSearch::step(const std::stop_token& stop) {
  count_ = count();
  // Seeds are in no list.
  if (seeded_.exchange(0) != 0) lists_.reset();
  LevelSink* const sink = setting_.sink;
  if (sink != nullptr) sink->begin_level(depth_ + 1);
  const std::optional<SweepResult> result =
      sweep({.tables = tables_,
             .options = options_,
             .bitmaps = bitmaps_,
             .sink = sink,
             .depth = depth_ + 1,
             .is_nearly_done = static_cast<double>(count_) > kNearlyDone * tables_.whole().states,
             .stop = stop});
  if (sink != nullptr) sink->end_level();
  if (!result) return std::nullopt;

  report(result->work);
  const std::uint64_t found = setting_.members->sum(result->new_states);
  ++depth_;
  count_ += found;
  return found;
}

void IndexedSearch::report(SweepWork work) const {
  const SweepTables& tables = tables_.whole();
  work.is_dense =
      2 * work.pulled >= tables.steps.all().size() * tables.layout.lanes() * tables.layout.lines();
  if (options_.on_sweep) options_.on_sweep(work);
  if (!arrivals_) return;
  const std::uint64_t bytes = setting_.members->sum(arrivals_->sent_bytes());
  if (options_.on_traffic) options_.on_traffic(bytes);
}

void IndexedSearch::reset() {
  for_each_block([&](std::size_t block) { bitmaps_.clear(block); });
  lists_.reset();
  may_list_ = starts_with_lists();
  depth_ = 0;
  count_ = 0;
  seeded_ = 0;
}

void IndexedSearch::resume_from(const Histogram& histogram) {
  depth_ = histogram.depth();
  count_ = histogram.states();
}

void IndexedSearch::for_each_block(const std::function<void(std::size_t)>& visit) const {
  const Homes& homes = tables_.homes();
  const std::size_t lines = homes.pages().size() * homes.blocks_per_page() * tables_.whole().layout.lines();
  homes.for_each_block(homes.team().awake_if(lines > kLinesForThreads), visit);
}

}  // namespace cubetab
