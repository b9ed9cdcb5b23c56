// Loops searches over most of the memory, to find a faulty machine.
//
// The memory is filled with the bitmaps of many searches of one rung. Three at a time go through the levels
// together, and are compared bit by bit after each. The one that differs from the other two is wrong, so a
// mismatch has a place. Their counts must match the rung's too.
#pragma once

#include "cli/bench/workloads.hpp"
#include "gen/blocks/seen_bitmaps.hpp"

namespace cubetab::bench {

struct StressPlan {
  /// The three searches in hand are finished first.
  double seconds = 0;
  std::uint64_t memory = 0;
  SearchOptions search{};
  std::function<void(const std::string&)> on_progress{};
  /// Is called with each search before the level of this depth. A test may spoil it.
  std::function<void(std::size_t search, std::size_t depth, const SeenBitmaps&)> before_level{};
};

/// The first bit that is wrong.
struct Mismatch {
  /// From 0 on, in the order in which they got their memory.
  std::size_t search = 0;
  /// The level that its bitmap ends with.
  std::size_t depth = 0;
  /// True if the bit was right when that level ended, so that it has changed in memory since.
  bool was_right = false;
  std::size_t page = 0;
  std::size_t line = 0;
  std::size_t bit = 0;
  /// What it wrongly is.
  bool value = false;
  /// Of its byte. The kernel tells the physical one only to root.
  std::uint64_t address = 0;
  std::optional<std::uint64_t> physical_address{};
  /// Where its page was meant to lie, if the pages are partitioned.
  std::optional<unsigned> node{};
};

struct StressResult {
  std::string workload;
  unsigned threads = 0;
  /// Those in memory at once, and their bitmaps.
  std::size_t searches = 0;
  std::uint64_t bytes = 0;
  std::size_t finished_searches = 0;
  double seconds = 0;
  /// In words; empty if all was right.
  std::string fault{};
  /// Nothing if all three searches had the same fault.
  std::optional<Mismatch> mismatch{};
};

/// Throws Error if the memory does not hold three searches of the first rung.
StressResult run_stress(const StressPlan& plan);

std::string stress_text(const StressResult& result);
std::string stress_json(const StressResult& result);

}  // namespace cubetab::bench
