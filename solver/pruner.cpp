#include "solver/pruner.hpp"

#include <algorithm>

#include "tables/format/problem_fields.hpp"

namespace cubetab {
namespace {

/// Below this a table costs no less, as planning it takes most of the time.
constexpr double kLeastStates = 1 << 19U;
/// Smaller steps fit the search more closely, but more of them are planned or made in vain.
constexpr double kStatesPerRung = 4;
/// No machine holds a table of more.
constexpr double kMostStates = 1e14;

constexpr double kNanosecondsPerWork = 12;
/// To plan one and to open it.
constexpr double kNanosecondsPerTable = 1e7;
/// A rung is not planned if it would take too long even at this many times the last.
constexpr double kLeastGrowth = 2;

}  // namespace

Pruner::Pruner(const Problem& aim, PruningTables tables, Hardware hardware)
    : hardware_(hardware),
      bounds_(std::make_shared<const Bounds>(Bounds::in_all_frames(aim, std::move(tables), hardware))),
      has_planned_all_(true) {}

Pruner::Pruner(Problem aim, std::shared_ptr<const TableSource> source, double memory, Hardware hardware)
    : aim_(std::move(aim)),
      hardware_(hardware),
      source_(std::move(source)),
      memory_(memory),
      bounds_(std::make_shared<const Bounds>(Bounds::in_all_frames(aim_, {}, hardware))) {}

double Pruner::next_states() const {
  return std::max(kLeastStates, planned_states_ * kStatesPerRung);
}

void Pruner::plan_next_rung() {
  if (!choice_) choice_.emplace(aim_);
  planned_states_ = next_states();
  has_planned_all_ = next_states() > kMostStates;
  const std::vector<Problem> problems = choice_->tables_of_size(planned_states_);
  if (std::ranges::equal(problems, planned_problems_, {}, fingerprint, fingerprint)) return;
  planned_problems_ = problems;

  Rung rung;
  for (const Problem& problem : problems) {
    const std::optional<TableSource::Estimate> estimate = source_->estimate_pruning(problem);
    if (!estimate) continue;
    rung.problems.push_back(problem);
    rung.states = std::max(rung.states, estimate->states);
    rung.bytes += estimate->bytes;
    rung.most_making_bytes = std::max(rung.most_making_bytes, estimate->making_bytes);
    rung.nanoseconds += kNanosecondsPerTable + estimate->nanoseconds;
  }
  has_planned_all_ = has_planned_all_ || !fits(rung);
  if (!rung.problems.empty()) rungs_.push_back(std::move(rung));
}

// The tables in hand stay until the new ones are ready, and each new one is made before any is loaded.
bool Pruner::fits(const Rung& rung) const {
  return in_hand_.bytes + std::max(rung.bytes, rung.most_making_bytes) <= memory_;
}

// The time of a search is about inverse to the size of its tables: Korf's rule of thumb (1997).
const Pruner::Rung* Pruner::best_rung(double nanoseconds, double nanoseconds_left) {
  const Rung* best = nullptr;
  double least = nanoseconds;
  for (std::size_t number = 0;; ++number) {
    const double last = rungs_.empty() ? kNanosecondsPerTable : rungs_.back().nanoseconds;
    while (number == rungs_.size() && !has_planned_all_ &&
           kLeastGrowth * last < std::min(least, nanoseconds_left))
      plan_next_rung();
    if (number == rungs_.size()) return best;
    const Rung& rung = rungs_[number];
    const double total = rung.nanoseconds + nanoseconds * in_hand_.states / rung.states;
    if (total >= least || rung.nanoseconds > nanoseconds_left || !fits(rung)) continue;
    best = &rung;
    least = total;
  }
}

std::shared_ptr<const Bounds> Pruner::bounds_for(double work, Deadline deadline,
                                                 const std::stop_token& stop) {
  const std::scoped_lock guard(lock_);
  work_ += work;
  const std::chrono::duration<double, std::nano> left = deadline - std::chrono::steady_clock::now();
  const Rung* best = best_rung(work_ * kNanosecondsPerWork, left.count());
  if (best == nullptr) return bounds_;

  PruningTables tables;
  for (const Problem& problem : best->problems)
    tables.push_back(
        std::make_shared<const PruningTable>(source_->pruning_table(problem, stop), hardware_.threads));
  bounds_ = std::make_shared<const Bounds>(Bounds::in_all_frames(aim_, std::move(tables), hardware_));
  in_hand_ = *best;
  work_ = 0;
  return bounds_;
}

}  // namespace cubetab
