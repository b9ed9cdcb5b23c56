#include "gen/coset/seed_sorter.hpp"

#include <bit>
#include <numeric>

#include "core/prefetch.hpp"
#include "gen/coset/fetch.hpp"

namespace cubetab {
namespace {

constexpr std::size_t kSeedsPerCacheLine = 16;

}  // namespace

SeedSorter::SeedSorter(IndexedSearch& search, const Layout& layout)
    : search_(search),
      lanes_(layout.lanes()),
      page_words_(lanes_ * layout.lines() * kLaneBits / kWordBits),
      place_bits_(std::bit_width(page_words_ * kWordBits - 1)),
      page_bits_(std::bit_width((layout.pages() - 1) / kBuckets)),
      hands_(search.homes()->team().threads()) {
  if (page_bits_ == 0 || page_bits_ + place_bits_ > std::numeric_limits<Seed>::digits) return;
  const std::vector<std::span<Line>> memory = search.open_for_seeds();
  if (memory.empty()) return;
  for (std::size_t bit = 0; bit < layout.bits(); ++bit)
    bit_places_.push_back(static_cast<Seed>(bit / layout.stride() * layout.lines() * kLaneBits + bit % layout.stride()));

  const Team& team = search.homes()->team();
  std::size_t room = kMostPerBucket / team.threads();
  for (std::size_t node = 0; node < team.nodes(); ++node)
    room = std::min(room, memory[node].size_bytes() / sizeof(Seed) / team.threads_of(node) / kBuckets);
  // An odd number of cache lines, or the ends of all buckets would compete for the same few sets of the cache.
  const std::size_t pairs = room / kSeedsPerCacheLine / 2;
  room_ = pairs == 0 ? 0 : (2 * pairs - 1) * kSeedsPerCacheLine;
  for (std::size_t thread = 0; thread < hands_.size(); ++thread) {
    const Team::Seat seat = team.seat(thread);
    hands_[thread].seeds = reinterpret_cast<Seed*>(memory[seat.node].data()) + seat.number * kBuckets * room_;
  }
}

void SeedSorter::add(std::size_t thread, std::span<const Address> addresses) {
  Hand& hand = hands_[thread];
  hand.given += addresses.size();
  if (room_ == 0) return search_.seed(addresses);
  // A store of a seed could alias these.
  const unsigned page_bits = page_bits_;
  const unsigned place_bits = place_bits_;
  for (const Address& address : addresses) {
    const std::size_t bucket = address.page >> page_bits;
    if (hand.counts[bucket] == room_) [[unlikely]] {
      search_.seed({&address, 1});
      continue;
    }
    Seed* const seed = hand.seeds + bucket * room_ + hand.counts[bucket]++;
    *seed = static_cast<Seed>((address.page - (bucket << page_bits)) << place_bits) + address.line * Seed{kLaneBits} +
            bit_places_[address.bit];
    prefetch_memory(seed + kSeedsPerCacheLine);
  }
}

std::uint64_t SeedSorter::seeds() const {
  std::uint64_t sum = 0;
  for (const Hand& hand : hands_) sum += hand.given;
  return sum;
}

bool SeedSorter::is_crowded() const {
  return std::ranges::any_of(hands_, [&](const Hand& hand) { return std::ranges::max(hand.counts) > room_ / 8 * 7; });
}

void SeedSorter::flush() {
  if (room_ == 0) return;
  std::atomic<std::size_t> next = 0;
  search_.homes()->team().run([&](Team::Seat /*seat*/) {
    UnsetVector<Seed> sorted;
    for (std::size_t bucket = next++; bucket < kBuckets; bucket = next++) search_.count_seeds(set_bucket(bucket, sorted));
  });
  for (Hand& hand : hands_) hand.counts.fill(0);
}

std::uint64_t SeedSorter::set_bucket(std::size_t bucket, UnsetVector<Seed>& sorted) const {
  const unsigned place_bits = place_bits_;
  const auto seeds_of = [&](const Hand& hand) { return std::span(hand.seeds + bucket * room_, hand.counts[bucket]); };
  std::vector<std::size_t> ends((std::size_t{1} << page_bits_) + 1);
  for (const Hand& hand : hands_) {
    for (const Seed seed : seeds_of(hand)) ++ends[(seed >> place_bits) + 1];
  }
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  sorted.resize(ends.back());
  for (const Hand& hand : hands_) {
    for (const Seed seed : seeds_of(hand)) sorted[ends[seed >> place_bits]++] = seed & ((Seed{1} << place_bits) - 1);
  }

  std::uint64_t added = 0;
  for (std::size_t page = 0, first = 0; page + 1 < ends.size(); first = ends[page++]) {
    if (first == ends[page]) continue;
    Line* const lines = search_.bitmaps().current(((bucket << page_bits_) + page) * lanes_);
    if ((ends[page] - first) * kCacheLineBytes > page_words_ * sizeof(std::uint64_t))
      fetch_all(std::span<const Line>(lines, page_words_ * kWordBits / kLaneBits));
    for (const Seed place : std::span(sorted).subspan(first, ends[page] - first)) {
      std::uint64_t& word = lines[place / kLaneBits].words[place % kLaneBits / kWordBits];
      added += ~word >> place % kWordBits & 1U;
      word |= std::uint64_t{1} << place % kWordBits;
    }
  }
  return added;
}

}  // namespace cubetab
