// Sets the seeds of a dense level page by page.
//
// A bit at random in gigabytes waits for its memory, and for the translation of its address. But the search's
// second bitmap is idle while a level is listed, and has room for hundreds of millions of seeds. So they are
// dealt into buckets there, and each bucket is later sorted by page: a radix sort in two passes. A page is
// then fetched once for all its seeds, and their twins lie in a few other pages.
#pragma once

#include <mutex>

#include "gen/coset/twins.hpp"
#include "gen/indexed/search.hpp"

namespace cubetab {

class SeedSorter {
 public:
  /// Of one bucket from all threads. Each thread sorts that many, in memory of its own.
  static constexpr std::size_t kMostPerBucket = 3 << 20U;
  static constexpr double kBytesPerThread = kMostPerBucket * sizeof(std::uint32_t);

  /// It lasts for the seeds of one level. The tables are those of the search, and have no symmetries.
  SeedSorter(IndexedSearch& search, const SweepTables& tables, const TwinMoves& twins);

  /// All threads of the search may call it at once.
  void add(std::size_t thread, Landings landings);
  /// All that it has been given, with their twins.
  [[nodiscard]] std::uint64_t seeds() const;
  /// Whether it is time to flush. A seed that finds no room is set at once, and slowly.
  [[nodiscard]] bool is_crowded() const;
  /// Sets all that are held back. No thread may add meanwhile.
  void flush();

 private:
  /// The ends of so many stay in L1.
  static constexpr std::size_t kBuckets = 256;

  /// From the highest bits down: its page within its bucket, its Twin, its line and its bit.
  using Seed = std::uint32_t;
  /// The widths of those.
  struct Widths {
    unsigned page;
    unsigned twin;
    unsigned line;
    unsigned bit;
  };
  struct alignas(64) Hand {
    /// Each bucket has `room_` of them.
    Seed* seeds = nullptr;
    std::array<std::uint32_t, kBuckets> counts{};
    std::uint64_t given = 0;
    std::vector<Address> spelled_out{};
  };

  void set_at_once(Hand& hand, Landings landings);
  // Both return how many were new.
  std::uint64_t set_bucket(std::size_t bucket, UnsetVector<Seed>& sorted);
  /// `address_of(line, bit)` gives the address of each on `page`.
  template <class AddressOf>
  std::uint64_t set_page(std::size_t page, std::span<const Seed> seeds, AddressOf address_of);

  IndexedSearch& search_;
  const SweepTables& tables_;
  const TwinMoves& twins_;
  Widths widths_;
  /// It is 0 where sorting would not pay.
  std::size_t room_ = 0;
  /// One for each thread.
  std::vector<Hand> hands_;
  /// A page has the one that its number gives, modulo their count.
  std::vector<std::mutex> locks_;
};

}  // namespace cubetab
