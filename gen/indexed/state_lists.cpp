#include "gen/indexed/state_lists.hpp"

#include <omp.h>

#include <algorithm>
#include <utility>

#include "core/prefetch.hpp"
#include "gen/blocks/line_mask.hpp"

namespace cubetab {
namespace {

/// With this many states for each line, pushing a level takes as long as pulling it.
constexpr double kMostStatesPerLine = 0.3;
/// Fewer pushes and steps than this do not repay waking the threads.
constexpr std::size_t kPushesForThreads = 30'000;
constexpr std::size_t kPagesPerReport = 1024;

}  // namespace

/// One thread's working space.
class StateLists::Pusher {
 public:
  Pusher(const SweepTables& tables, SeenBitmaps& bitmaps)
      : tables_(tables), bitmaps_(bitmaps), lanes_(tables.layout.lanes()) {
    const std::size_t stride = tables.layout.stride();
    for (std::size_t bit = 0; bit < tables.layout.bits(); ++bit)
      places_.push_back(
          static_cast<std::uint32_t>(bit / stride * tables.layout.lines() * kLineBits + bit % stride));
  }

  /// Returns the new states of `page`.
  List fill(std::size_t page, std::span<const List> last) {
    auto* const words = reinterpret_cast<std::uint64_t*>(bitmaps_.current(page * lanes_));
    const std::span<const Step> steps = tables_.steps.of_page(page);
    for (const Step& step : steps) prefetch_memory(last[step.page].data());
    std::size_t reached = 0;
    for (const Step& step : steps) {
      const List sources = last[step.page];
      if (sources.empty()) continue;
      if (fresh_.size() < reached + sources.size()) fresh_.resize(2 * (reached + sources.size()));
      undo(step, sources, words, &fresh_[reached]);
      reached += sources.size();
    }
    const List fresh = keep_new({fresh_.data(), reached}, words);
    for (std::size_t lane = 0; lane < lanes_; ++lane) bitmaps_.mark_all(page * lanes_ + lane, !fresh.empty());
    return fresh;
  }

 private:
  [[nodiscard]] std::size_t place_of(InPage state) const {
    return state.line * kLineBits + places_[state.bit];
  }

  /// Lists the states that `step` takes to `sources`, and fetches their bits for keep_new.
  void undo(const Step& step, List sources, const std::uint64_t* words, InPage* out) const {
    const std::uint16_t* const line_move = tables_.inverse_lines.move(step.line_map);
    const std::uint16_t* const line_symmetry = tables_.inverse_lines.symmetry(step.symmetry);
    const std::uint16_t* const bit_move = tables_.inverse_bits.move(step.bit_map);
    const std::uint16_t* const bit_symmetry = tables_.inverse_bits.symmetry(step.symmetry);
    for (const InPage& source : sources) {
      const InPage state{.line = line_symmetry[line_move[source.line]],
                         .bit = bit_symmetry[bit_move[source.bit]]};
      prefetch_memory(words + place_of(state) / kWordBits);
      *out++ = state;
    }
  }

  /// Sets the bits of `states`, and moves the new ones to the front.
  List keep_new(std::span<InPage> states, std::uint64_t* words) const {
    std::size_t count = 0;
    for (const InPage state : states) {
      const std::size_t place = place_of(state);
      const std::uint64_t before = words[place / kWordBits];
      const std::uint64_t after = before | std::uint64_t{1} << place % kWordBits;
      words[place / kWordBits] = after;
      // Whether a state is new is a toss of a coin, so it must not be a branch.
      states[count] = state;
      count += static_cast<std::size_t>(after != before);
    }
    return states.first(count);
  }

  const SweepTables& tables_;
  SeenBitmaps& bitmaps_;
  std::size_t lanes_;
  /// For each bit of the first line, its place among the bits of a page.
  std::vector<std::uint32_t> places_;
  std::vector<InPage> fresh_;
};

StateLists::StateLists(const SweepTables& tables, std::span<Line> memory)
    : tables_(tables), last_(tables.index.stored_pages()), next_(last_.size()) {
  const std::span all(reinterpret_cast<InPage*>(memory.data()), memory.size_bytes() / sizeof(InPage));
  const auto lines = static_cast<double>(tables.index.blocks() * tables.layout.lines());
  most_states_ = std::min(all.size() / 2, static_cast<std::size_t>(kMostStatesPerLine * lines));
  halves_ = {all.first(most_states_), all.subspan(most_states_, most_states_)};
}

double StateLists::bytes(double pages) {
  return pages * 2 * sizeof(List);
}

bool StateLists::is_worthwhile() const {
  return last_size_ <= most_states_;
}

StateLists::List StateLists::store(List states) {
  if (states.empty()) return {};
  const std::size_t first = next_size_.fetch_add(states.size(), std::memory_order_relaxed);
  if (first + states.size() > most_states_) return {};
  std::ranges::copy(states, &halves_[1][first]);
  return halves_[1].subspan(first, states.size());
}

void StateLists::turn_over() {
  std::swap(halves_[0], halves_[1]);
  std::swap(last_, next_);
  last_size_ = next_size_.exchange(0);
}

void StateLists::gather(const SeenBitmaps& bitmaps) {
  const Layout& layout = tables_.layout;
  std::vector<InPage> states;
  for (std::size_t page = 0; page < next_.size() && next_size_ <= most_states_; ++page) {
    states.clear();
    for (std::size_t lane = 0; lane < layout.lanes(); ++lane) {
      const SourceBlock block = bitmaps.block(page * layout.lanes() + lane);
      for_each_marked(block.changed, block.changed_lines != 0 ? layout.lines() : 0, [&](std::size_t line) {
        if (states.size() > most_states_) return;
        for_each_marked(block.lines[line].words.data(), kLineBits, [&](std::size_t offset) {
          // A checkpoint of a finished search has the spare bits set too.
          if (offset >= tables_.index.used_bits(lane)) return;
          states.push_back({.line = static_cast<std::uint16_t>(line),
                            .bit = static_cast<std::uint16_t>(lane * layout.stride() + offset)});
        });
      });
    }
    next_[page] = store(states);
  }
  turn_over();
}

SweepResult StateLists::push(const IndexedLevel& level) {
  const std::size_t pages = last_.size();
  const std::size_t pushes = last_size_ * tables_.moves.size() + tables_.steps.all().size();
  const std::size_t run = std::clamp<std::size_t>(pages / level.options.threads / 64, 1, 64);
  std::uint64_t found = 0;
#pragma omp parallel num_threads(level.options.threads) reduction(+ : found) if (pushes > kPushesForThreads)
  {
    Pusher pusher(tables_, level.bitmaps);
#pragma omp for schedule(static, run)
    for (std::size_t page = 0; page < pages; ++page) {
      const List fresh = pusher.fill(page, last_);
      next_[page] = store(fresh);
      found += fresh.size() * level.weight(page);
      if (level.sink != nullptr && !fresh.empty()) level.sink->record(page, fresh);
      if (omp_get_thread_num() == 0 && page % kPagesPerReport == 0) level.report(page, pages);
    }
  }
  turn_over();
  return {.new_states = found};
}

}  // namespace cubetab
