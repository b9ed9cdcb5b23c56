// An order for the pulls of a dense level that reads far less memory, and shuffles far fewer lines.
//
// Page by page, 18 moves read 18 other pages. But the turns of one axis keep a set of 16 pages among
// themselves, and such a *batch* fits the cache. So a level goes batch by batch, and visits each page once
// for each axis: it is read three times as a source, and three times to be written.
//
// Within a batch, the turns of a face are a group, and keep a set of 4 pages. A state is next to a seen one
// if any of its 4 images is seen, which is the same question in all 4 pages. So the *union* of the answers is
// made once, in the order of one of them, and the others take it from there: 6 shuffles of a page in place
// of 12.
//
// Moves that gain nothing by this are pulled on a page's first visit. A batch writes the pages of one NUMA
// node alone, and leaves out the steps whose sources are with other members of a cluster.
#pragma once

#include <atomic>

#include "gen/indexed/placed_tables.hpp"

namespace cubetab {

/// Those of one node.
struct Batches {
  enum class Action : std::uint8_t {
    /// The union gets the seen states of `page`, and what `move` pulls into that page.
    kUnite,
    /// `page` gets a union that was made in its own order; one that `move` leads to; or seen states.
    kTakeOwn,
    kTake,
    kPull,
    /// `page` gets nothing here, but must be counted.
    kLook,
  };
  struct Task {
    std::uint32_t page;
    Action action;
    std::uint8_t move = 0;
    /// Among the unions of its batch.
    std::uint8_t union_number = 0;
    /// Whether it is the first of a union or of a visit.
    bool starts : 1 = false;
    /// Whether it reads the seen states of a page that its batch has not read yet.
    bool has_cold_source : 1 = false;
  };
  /// Some whole batches, which one thread does. A batch makes its unions first, and then has a *visit* of
  /// one or more tasks for each of its pages.
  using Run = std::vector<Task>;

  /// The short ones come last, where they even out the threads.
  std::vector<Run> runs;
  /// For each page of the node.
  std::vector<std::atomic<std::uint8_t>> visits;
  /// The most that a batch has.
  std::size_t unions = 0;

  /// At most, for a table of this many steps.
  static double bytes(double steps) { return steps * sizeof(Task); }
  /// At most, for pages of this size.
  static double union_bytes(double page_bytes);
};

/// For each node; none if the moves cannot be sorted into faces. Threads make them side by side, so they
/// differ from one call to the next. What a level finds does not.
std::vector<Batches> make_batches(const PlacedTables& tables);

}  // namespace cubetab
