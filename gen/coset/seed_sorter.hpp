// Sets the seeds of a dense level page by page.
//
// A bit at random in gigabytes waits for its memory, and for the translation of its address. But the search's
// second bitmap is idle while a level is listed, and has room for hundreds of millions of seeds. So they are
// dealt into buckets there, and each bucket is later sorted by page: a radix sort in two passes. A page is then
// fetched once for all its seeds, and by one thread, which needs no atomic operations.
#pragma once

#include "gen/indexed/search.hpp"

namespace cubetab {

class SeedSorter {
 public:
  /// Of one bucket from all threads. Each thread sorts that many, in memory of its own.
  static constexpr std::size_t kMostPerBucket = 3 << 20U;
  static constexpr double kBytesPerThread = kMostPerBucket * sizeof(std::uint32_t);

  /// It lasts for the seeds of one level. The layout has no symmetries.
  SeedSorter(IndexedSearch& search, const Layout& layout);

  /// All threads of the search may call it at once.
  void add(std::size_t thread, std::span<const Address> addresses);
  /// All that it has been given.
  [[nodiscard]] std::uint64_t seeds() const;
  /// Whether it is time to flush. A seed that finds no room is set at once, and slowly.
  [[nodiscard]] bool is_crowded() const;
  /// Sets all that are held back. No thread may add meanwhile.
  void flush();

 private:
  /// The ends of so many stay in L1.
  static constexpr std::size_t kBuckets = 256;

  /// The number of its page within its bucket, above its place in that page.
  using Seed = std::uint32_t;
  struct alignas(64) Hand {
    /// Each bucket has `room_` of them.
    Seed* seeds = nullptr;
    std::array<std::uint32_t, kBuckets> counts{};
    std::uint64_t given = 0;
  };

  /// Returns how many were new.
  std::uint64_t set_bucket(std::size_t bucket, UnsetVector<Seed>& sorted) const;

  IndexedSearch& search_;
  std::size_t lanes_;
  /// For each bit, its place in a page if its line is the first.
  std::vector<Seed> bit_places_;
  std::size_t page_words_;
  unsigned place_bits_;
  unsigned page_bits_;
  /// It is 0 where sorting would not pay.
  std::size_t room_ = 0;
  /// One for each thread.
  std::vector<Hand> hands_;
};

}  // namespace cubetab
