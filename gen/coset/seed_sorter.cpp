#include "gen/coset/seed_sorter.hpp"

#include <bit>
#include <numeric>

#include "core/prefetch.hpp"
#include "gen/coset/fetch.hpp"

namespace cubetab {
namespace {

constexpr std::size_t kSeedsPerCacheLine = 16;
/// Enough that two threads seldom want the same.
constexpr std::size_t kSeedLocksPerThread = 256;

/// Of numbers below `count`.
unsigned width_for(std::size_t count) {
  return static_cast<unsigned>(std::bit_width(count - 1));
}

}  // namespace

SeedSorter::SeedSorter(IndexedSearch& search, const SweepTables& tables, const TwinMoves& twins)
    : search_(search),
      tables_(tables),
      twins_(twins),
      widths_{.page = width_for((tables.layout.pages() + kBuckets - 1) / kBuckets),
              .twin = width_for(twins.size()),
              .line = width_for(tables.layout.lines()),
              .bit = width_for(tables.layout.bits())},
      hands_(search.homes()->team().threads()) {
  if (widths_.page == 0 || widths_.page + widths_.twin + widths_.line + widths_.bit > sizeof(Seed) * 8)
    return;
  const std::vector<std::span<Line>> memory = search.open_for_seeds();
  if (memory.empty()) return;
  locks_ = std::vector<std::mutex>(kSeedLocksPerThread * hands_.size());

  const Team& team = search.homes()->team();
  std::size_t room = kMostPerBucket / team.threads();
  for (std::size_t node = 0; node < team.nodes(); ++node)
    room = std::min(room, memory[node].size_bytes() / sizeof(Seed) / team.threads_of(node) / kBuckets);
  // An odd number of cache lines, or the ends of all buckets would compete for the same few sets of the
  // cache.
  const std::size_t pairs = room / kSeedsPerCacheLine / 2;
  room_ = pairs == 0 ? 0 : (2 * pairs - 1) * kSeedsPerCacheLine;
  for (std::size_t thread = 0; thread < hands_.size(); ++thread) {
    const Team::Seat seat = team.seat(thread);
    hands_[thread].seeds = reinterpret_cast<Seed*>(memory[seat.node].data()) + seat.number * kBuckets * room_;
  }
}

void SeedSorter::set_at_once(Hand& hand, Landings landings) {
  landings.spell_out(twins_, tables_.steps, hand.spelled_out);
  search_.seed(hand.spelled_out);
}

void SeedSorter::add(std::size_t thread, Landings landings) {
  Hand& hand = hands_[thread];
  hand.given += 2 * landings.twins.size() - static_cast<std::size_t>(std::ranges::count(landings.twins, 0));
  if (room_ == 0) return set_at_once(hand, landings);
  // A store of a seed could alias the member.
  const Widths widths = widths_;
  for (std::size_t number = 0; number < landings.addresses.size(); ++number) {
    const Address& address = landings.addresses[number];
    const std::uint32_t bucket = address.page >> widths.page;
    if (hand.counts[bucket] == room_) [[unlikely]] {
      set_at_once(hand, {.addresses = {&address, 1}, .twins = landings.twins.subspan(number, 1)});
      continue;
    }
    const Seed key = (address.page - (bucket << widths.page)) << widths.twin | landings.twins[number];
    Seed* const seed = hand.seeds + bucket * room_ + hand.counts[bucket]++;
    *seed = (key << widths.line | address.line) << widths.bit | address.bit;
    prefetch_memory(seed + kSeedsPerCacheLine);
  }
}

std::uint64_t SeedSorter::seeds() const {
  std::uint64_t sum = 0;
  for (const Hand& hand : hands_) sum += hand.given;
  return sum;
}

bool SeedSorter::is_crowded() const {
  return std::ranges::any_of(hands_,
                             [&](const Hand& hand) { return std::ranges::max(hand.counts) > room_ / 8 * 7; });
}

void SeedSorter::flush() {
  if (room_ == 0) return;
  std::atomic<std::size_t> next = 0;
  search_.homes()->team().run([&](Team::Seat /*seat*/) {
    UnsetVector<Seed> sorted;
    for (std::size_t bucket = next++; bucket < kBuckets; bucket = next++)
      search_.count_seeds(set_bucket(bucket, sorted));
  });
  for (Hand& hand : hands_) hand.counts.fill(0);
}

template <class AddressOf>
std::uint64_t SeedSorter::set_page(std::size_t page, std::span<const Seed> seeds, AddressOf address_of) {
  const Widths widths = widths_;
  const std::span words = search_.bitmaps().words_of_page(page);
  const std::scoped_lock lock(locks_[page % locks_.size()]);
  if (2 * seeds.size() * kCacheLineBytes > words.size_bytes()) fetch_all<std::uint64_t>(words);
  std::uint64_t added = 0;
  for (const Seed seed : seeds) {
    const Address at = address_of(static_cast<std::uint16_t>(seed >> widths.bit & ((1U << widths.line) - 1)),
                                  static_cast<std::uint16_t>(seed & ((1U << widths.bit) - 1)));
    const std::size_t place = tables_.place_of(at.line, at.bit);
    std::uint64_t& word = words[place / kWordBits];
    added += ~word >> place % kWordBits & 1U;
    word |= std::uint64_t{1} << place % kWordBits;
  }
  return added;
}

std::uint64_t SeedSorter::set_bucket(std::size_t bucket, UnsetVector<Seed>& sorted) {
  // A counting sort by page and Twin.
  const unsigned below_key = widths_.line + widths_.bit;
  const auto seeds_of = [&](const Hand& hand) {
    return std::span(hand.seeds + bucket * room_, hand.counts[bucket]);
  };
  std::vector<std::size_t> starts((std::size_t{1} << (widths_.page + widths_.twin)) + 1);
  for (const Hand& hand : hands_) {
    for (const Seed seed : seeds_of(hand)) ++starts[seed >> below_key];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  sorted.resize(starts.back());
  for (const Hand& hand : hands_) {
    for (const Seed seed : seeds_of(hand)) sorted[--starts[seed >> below_key]] = seed;
  }

  std::uint64_t added = 0;
  const auto keyed = [&](std::size_t key, std::size_t count) {
    return std::span(sorted).subspan(starts[key], starts[key + count] - starts[key]);
  };
  for (std::size_t number = 0; number < std::size_t{1} << widths_.page; ++number) {
    const std::size_t page = (bucket << widths_.page) + number;
    const std::size_t key = number << widths_.twin;
    if (keyed(key, twins_.size()).empty()) continue;
    added += set_page(page, keyed(key, twins_.size()), [](std::uint16_t line, std::uint16_t bit) {
      return Address{.line = line, .bit = bit};
    });
    for (std::size_t twin = 1; twin < twins_.size(); ++twin) {
      const TwinMoves::PageStep step = twins_.step(tables_.steps, page, static_cast<Twin>(twin));
      added += set_page(step.page, keyed(key + twin, 1), step);
    }
  }
  return added;
}

}  // namespace cubetab
