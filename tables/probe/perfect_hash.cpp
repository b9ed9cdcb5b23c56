#include "tables/probe/perfect_hash.hpp"

#include <algorithm>
#include <numeric>

#include "core/group/split_mix.hpp"

namespace cubetab {
namespace {

// Fuller buckets and tables take less of the cache, and more tries to fill.
constexpr std::size_t kKeysPerBucket = 3;
constexpr double kSlotsPerKey = 1.25;
/// Few sets of weights fail.
constexpr int kAttempts = 8;

/// Bucket b has the items from starts[b] up to starts[b + 1].
struct Buckets {
  Buckets(const RowHash& hash, std::span<const PerfectHash::Item> all)
      : starts(hash.buckets + 1), items(all.size()) {
    for (const PerfectHash::Item& item : all) ++starts[hash.bucket_of(item.sum)];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const PerfectHash::Item& item : all) items[--starts[hash.bucket_of(item.sum)]] = item;
  }
  [[nodiscard]] std::span<const PerfectHash::Item> operator[](std::size_t bucket) const {
    return std::span(items).subspan(starts[bucket], starts[bucket + 1] - starts[bucket]);
  }

  std::vector<std::uint32_t> starts;
  std::vector<PerfectHash::Item> items;
};

/// Takes the slots of `items` under this pilot, if all are free.
bool take_slots(const RowHash& hash, std::span<const PerfectHash::Item> items, std::uint16_t pilot,
                std::vector<bool>& taken) {
  for (std::size_t placed = 0; placed < items.size(); ++placed) {
    const std::size_t slot = hash.slot_of(items[placed].sum, pilot);
    if (taken[slot]) {
      for (const PerfectHash::Item& item : items.first(placed)) taken[hash.slot_of(item.sum, pilot)] = false;
      return false;
    }
    taken[slot] = true;
  }
  return true;
}

}  // namespace

bool PerfectHash::place(std::span<const Item> items) {
  hash_.buckets = items.size() / kKeysPerBucket + 1;
  hash_.slots = static_cast<std::size_t>(kSlotsPerKey * static_cast<double>(items.size())) + 1;
  pilots_ = Buffer<std::uint16_t>(hash_.buckets);
  values_ = Buffer<std::uint32_t>(hash_.slots);
  hash_.pilots = pilots_.data();
  hash_.values = values_.data();

  const Buckets buckets(hash_, items);
  std::size_t fullest = 0;
  for (std::size_t bucket = 0; bucket < hash_.buckets; ++bucket)
    fullest = std::max(fullest, buckets[bucket].size());
  std::vector<bool> taken(hash_.slots);
  // The fullest go first, while there is most room.
  for (std::size_t size = fullest; size > 0; --size) {
    for (std::size_t bucket = 0; bucket < hash_.buckets; ++bucket) {
      if (buckets[bucket].size() != size) continue;
      std::uint16_t& pilot = pilots_[bucket];
      while (!take_slots(hash_, buckets[bucket], pilot, taken)) {
        if (++pilot == 0) return false;
      }
      for (const Item& item : buckets[bucket]) values_[hash_.slot_of(item.sum, pilot)] = item.value;
    }
  }
  return true;
}

std::optional<PerfectHash> PerfectHash::of(const Lister& list) {
  SplitMix random = SplitMix::stream(0, 0);
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    PerfectHash result;
    std::ranges::generate(result.hash_.weights, std::ref(random));
    const std::optional<std::vector<Item>> items = list(result.hash_);
    if (items && result.place(*items)) return result;
  }
  return std::nullopt;
}

}  // namespace cubetab
