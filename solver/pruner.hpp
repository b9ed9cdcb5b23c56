// Keeps the bounds for one aim of a search. They come from tables that were given, or else from tables that
// it has made: none at first, and larger ones whenever they would save the search more time than they take.
#pragma once

#include <deque>

#include "core/system/deadline.hpp"
#include "solver/pruning_choice.hpp"
#include "solver/search/bounds.hpp"
#include "solver/table_source.hpp"

namespace cubetab {

class Pruner {
 public:
  /// Throws InputError if one of `tables` cannot prune.
  Pruner(const Problem& aim, PruningTables tables, Hardware hardware);
  /// Its tables take at most `memory` bytes, also while they are made.
  Pruner(Problem aim, std::shared_ptr<const TableSource> source, double memory, Hardware hardware);

  /// For a search that is about to do this much, as PrunedSearch::work counts it. It starts no table that
  /// would not be ready by the deadline. Any threads may call it at once.
  [[nodiscard]] std::shared_ptr<const Bounds> bounds_for(double work, Deadline deadline,
                                                         const std::stop_token& stop);

 private:
  /// Tables that are used together.
  struct Rung {
    std::vector<Problem> problems;
    /// The most that one of them has.
    double states = 1;
    double bytes = 0;
    double most_making_bytes = 0;
    /// To get them all ready.
    double nanoseconds = 0;
  };

  /// The size of the tables that are to be planned next.
  [[nodiscard]] double next_states() const;
  /// Adds a rung, unless its tables are those of the last or cannot prune.
  void plan_next_rung();
  [[nodiscard]] bool fits(const Rung& rung) const;
  /// The rung with which a search that now takes this long is over soonest. Null for the one in hand.
  [[nodiscard]] const Rung* best_rung(double nanoseconds, double nanoseconds_left);

  Problem aim_;
  Hardware hardware_;
  std::shared_ptr<const TableSource> source_;
  double memory_ = 0;

  std::mutex lock_;
  std::shared_ptr<const Bounds> bounds_;
  /// That of those bounds.
  Rung in_hand_;
  /// Since they were made.
  double work_ = 0;

  std::optional<PruningChoice> choice_;
  /// Those that have been planned, smallest first.
  std::deque<Rung> rungs_;
  /// The size that was planned last, and its tables.
  double planned_states_ = 0;
  std::vector<Problem> planned_problems_;
  bool has_planned_all_ = false;
};

}  // namespace cubetab
