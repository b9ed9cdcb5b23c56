// Keeps the bounds for one aim of a search. They come from tables that were given, or else from tables that
// it has made: none at first, and larger ones whenever the search threatens to cost more than they would.
#pragma once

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

  /// For a search that is about to do this much, as PrunedSearch::work counts it. Any threads may call it at
  /// once.
  [[nodiscard]] std::shared_ptr<const Bounds> bounds_for(double work, const std::stop_token& stop);

 private:
  /// Tables that are used together.
  struct Rung {
    std::vector<Problem> problems;
    double bytes = 0;
    double most_making_bytes = 0;
    /// To get them all ready, as work of a search.
    double cost = 0;
  };

  /// Nothing once they no longer grow.
  [[nodiscard]] std::optional<Rung> next_rung();
  [[nodiscard]] bool fits(const Rung& rung) const;

  Problem aim_;
  Hardware hardware_;
  std::shared_ptr<const TableSource> source_;
  double memory_ = 0;

  std::mutex lock_;
  std::shared_ptr<const Bounds> bounds_;
  double bytes_ = 0;
  /// Since those bounds were made.
  double work_ = 0;
  std::optional<PruningChoice> choice_;
  /// The size of a table of the last rung that was looked at, and its tables.
  double states_ = 0;
  std::vector<Problem> last_problems_;
  /// A rung that was too costly so far.
  std::optional<Rung> waiting_;
  bool is_at_top_ = false;
};

}  // namespace cubetab
