#include "gen/indexed/state_lists.hpp"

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

}  // namespace

/// One thread's working space.
class StateLists::Pusher {
 public:
  Pusher(const SweepTables& tables, SeenBitmaps& bitmaps)
      : tables_(tables), bitmaps_(bitmaps), lanes_(tables.layout.lanes()) {}

  /// Returns the new states of `page`.
  List fill(std::size_t page, std::span<const List> last) {
    std::uint64_t* const words = bitmaps_.words_of_page(page).data();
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
  /// Lists the states that `step` takes to `sources`, and fetches their bits for keep_new.
  void undo(const Step& step, List sources, const std::uint64_t* words, InPage* out) const {
    const std::uint16_t* const line_move = tables_.inverse_lines.move(step.line_map);
    const std::uint16_t* const line_symmetry = tables_.inverse_lines.symmetry(step.symmetry);
    const std::uint16_t* const bit_move = tables_.inverse_bits.move(step.bit_map);
    const std::uint16_t* const bit_symmetry = tables_.inverse_bits.symmetry(step.symmetry);
    for (const InPage& source : sources) {
      const InPage state{.line = line_symmetry[line_move[source.line]],
                         .bit = bit_symmetry[bit_move[source.bit]]};
      prefetch_memory(words + tables_.place_of(state.line, state.bit) / kWordBits);
      *out++ = state;
    }
  }

  /// Sets the bits of `states`, and moves the new ones to the front.
  List keep_new(std::span<InPage> states, std::uint64_t* words) const {
    std::size_t count = 0;
    for (const InPage state : states) {
      const std::size_t place = tables_.place_of(state.line, state.bit);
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
  std::vector<InPage> fresh_;
};

StateLists::StateLists(const PlacedTables& tables, std::span<const std::span<Line>> memory)
    : tables_(tables), rooms_(memory.size()), last_(tables.homes().pages().size()), next_(last_.size()) {
  const auto lines = static_cast<double>(tables.whole().index.blocks() * tables.whole().layout.lines());
  most_states_ = static_cast<std::size_t>(kMostStatesPerLine * lines);
  for (std::size_t node = 0; node < rooms_.size(); ++node) {
    const std::span all(reinterpret_cast<InPage*>(memory[node].data()),
                        memory[node].size_bytes() / sizeof(InPage));
    const std::size_t half = std::min(all.size() / 2, most_states_);
    rooms_[node].halves = {all.first(half), all.subspan(half, half)};
  }
}

double StateLists::bytes(double pages) {
  return pages * 2 * sizeof(List);
}

std::size_t StateLists::last_size() const {
  std::size_t states = 0;
  for (const Room& room : rooms_) states += room.last_size;
  return states;
}

bool StateLists::is_worthwhile() const {
  return last_size() <= most_states_ && std::ranges::all_of(rooms_, [](const Room& room) {
           return room.last_size <= room.halves[0].size();
         });
}

StateLists::List StateLists::store(List states, Room& room) {
  if (states.empty()) return {};
  const std::size_t first = room.next_size.fetch_add(states.size(), std::memory_order_relaxed);
  if (first + states.size() > room.halves[1].size()) return {};
  std::ranges::copy(states, &room.halves[1][first]);
  return room.halves[1].subspan(first, states.size());
}

void StateLists::turn_over() {
  std::swap(last_, next_);
  for (Room& room : rooms_) {
    std::swap(room.halves[0], room.halves[1]);
    room.last_size = room.next_size.exchange(0);
  }
}

void StateLists::share_out(std::size_t work,
                           const std::function<void(Team::Seat, std::size_t, std::size_t)>& visit) const {
  tables_.team()
      .awake_if(work > kPushesForThreads)
      .share_out_ranges([&](std::size_t node) { return tables_.homes().pages_of(node).size(); }, visit);
}

void StateLists::list_page(const SeenBitmaps& bitmaps, std::size_t page, std::vector<InPage>& states) const {
  const Layout& layout = tables_.whole().layout;
  states.clear();
  for (std::size_t lane = 0; lane < layout.lanes(); ++lane) {
    const SourceBlock block = bitmaps.block(page * layout.lanes() + lane);
    for_each_marked(block.changed, block.changed_lines != 0 ? layout.lines() : 0, [&](std::size_t line) {
      if (states.size() > most_states_) return;
      for_each_marked(block.lines[line].words.data(), kLineBits, [&](std::size_t offset) {
        // A checkpoint of a finished search has the spare bits set too.
        if (offset >= tables_.whole().index.used_bits(lane)) return;
        states.push_back({.line = static_cast<std::uint16_t>(line),
                          .bit = static_cast<std::uint16_t>(lane * layout.stride() + offset)});
      });
    });
  }
}

void StateLists::gather(const SeenBitmaps& bitmaps) {
  share_out(last_.size() + bitmaps.changed_lines(), [&](Team::Seat seat, std::size_t first, std::size_t end) {
    Room& room = rooms_[seat.node];
    std::vector<InPage> states;
    for (const std::size_t page : tables_.homes().pages_of(seat.node).subspan(first, end - first)) {
      if (room.next_size.load(std::memory_order_relaxed) > room.halves[1].size()) return;
      list_page(bitmaps, page, states);
      next_[page] = store(states, room);
    }
  });
  turn_over();
}

SweepResult StateLists::push(const IndexedLevel& level) {
  const Steps& steps = tables_.whole().steps;
  std::vector<std::unique_ptr<Pusher>> pushers(level.options.threads);
  std::atomic<std::uint64_t> total = 0;
  share_out(last_size() * steps.moves() + steps.all().size(),
            [&](Team::Seat seat, std::size_t first, std::size_t end) {
              std::unique_ptr<Pusher>& pusher = pushers[seat.thread];
              if (!pusher) pusher = std::make_unique<Pusher>(tables_.of(seat.node), level.bitmaps);
              const std::span<const std::uint32_t> pages = tables_.homes().pages_of(seat.node);
              std::uint64_t found = 0;
              for (const std::size_t page : pages.subspan(first, end - first)) {
                const List fresh = pusher->fill(page, last_);
                next_[page] = store(fresh, rooms_[seat.node]);
                found += fresh.size() * tables_.weight(page);
                if (level.sink != nullptr && !fresh.empty()) level.sink->record(page, fresh);
              }
              total += found;
              level.report(seat, first, pages.size());
            });
  turn_over();
  return {.new_states = total};
}

}  // namespace cubetab
