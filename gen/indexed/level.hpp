// What each way to sweep a level is given, and how it shares the level out.
#pragma once

#include <stop_token>

#include "gen/blocks/bitmap_search.hpp"
#include "gen/indexed/placed_tables.hpp"

namespace cubetab {

/// What some part of a level has found, and the lines that it took.
struct SweepResult {
  /// Each counts for as many states as its page stands for pages.
  std::uint64_t new_states = 0;
  SweepWork work{};

  SweepResult& operator+=(const SweepResult& other);
};

struct IndexedLevel {
  const PlacedTables& tables;
  const SearchOptions& options;
  SeenBitmaps& bitmaps;
  /// It may be null.
  LevelSink* sink;
  /// Of the level to be found.
  std::size_t depth;
  /// Whether most states have been seen, so that lines are likely to fill up after a few moves.
  bool is_nearly_done;
  const std::stop_token& stop;
  /// The shares of the level that are done before and after this part of it.
  double done_before = 0;
  double done_after = 1;

  /// The same level, in part `number` of so many equal ones.
  [[nodiscard]] IndexedLevel part(std::size_t number, std::size_t parts) const;
  /// The threads move through their work together, so the first speaks for all.
  void report(Team::Seat seat, std::size_t done, std::size_t total) const;
  /// Has the threads of each node take its `runs(node)` runs in turn, until a stop is requested.
  SweepResult share_out(const std::function<std::size_t(std::size_t node)>& runs,
                        const std::function<SweepResult(Team::Seat, std::size_t run)>& sweep) const;
};

}  // namespace cubetab
