#include "solver/pruner.hpp"

#include <algorithm>

#include "tables/format/problem_fields.hpp"

namespace cubetab {
namespace {

/// Below this a table costs no less, as planning it takes most of the time.
constexpr double kLeastStates = 1 << 22U;
/// Smaller steps fit the search more closely, but more of them are planned or made in vain.
constexpr double kStatesPerRung = 4;
/// No machine holds a table of more.
constexpr double kMostStates = 1e14;

// What tables cost, in the work that a search does in the same time.
constexpr double kWorkPerTable = 2e6;
constexpr double kWorkPerByteMade = 0.6;
constexpr double kWorkPerByteLoaded = 0.15;
/// Two states to a byte, and the most symmetries that are usual. A rung that would cost too much even so is
/// not planned.
constexpr double kMostStatesPerByte = 2 * 16;

}  // namespace

Pruner::Pruner(const Problem& aim, PruningTables tables, Hardware hardware)
    : hardware_(hardware),
      bounds_(std::make_shared<const Bounds>(Bounds::in_all_frames(aim, std::move(tables), hardware))),
      is_at_top_(true) {}

Pruner::Pruner(Problem aim, std::shared_ptr<const TableSource> source, double memory, Hardware hardware)
    : aim_(std::move(aim)),
      hardware_(hardware),
      source_(std::move(source)),
      memory_(memory),
      bounds_(std::make_shared<const Bounds>(Bounds::in_all_frames(aim_, {}, hardware))) {}

std::optional<Pruner::Rung> Pruner::next_rung() {
  if (!choice_) choice_.emplace(aim_);
  std::vector<Problem> problems;
  do {
    states_ = std::max(kLeastStates, states_ * kStatesPerRung);
    if (states_ > kMostStates) return std::nullopt;
    problems = choice_->tables_of_size(states_);
  } while (std::ranges::equal(problems, last_problems_, {}, fingerprint, fingerprint));
  last_problems_ = problems;

  Rung rung;
  for (Problem& problem : problems) {
    const std::optional<TableSource::Estimate> estimate = source_->estimate_pruning(problem);
    if (!estimate) continue;
    rung.problems.push_back(std::move(problem));
    rung.bytes += estimate->bytes;
    rung.most_making_bytes = std::max(rung.most_making_bytes, estimate->making_bytes);
    const bool is_kept = estimate->making_bytes == 0;
    rung.cost +=
        is_kept ? kWorkPerByteLoaded * estimate->bytes : kWorkPerTable + kWorkPerByteMade * estimate->bytes;
  }
  return rung;
}

// The tables in hand stay until the new ones are ready, and each new one is made before any is loaded.
bool Pruner::fits(const Rung& rung) const {
  return bytes_ + std::max(rung.bytes, rung.most_making_bytes) <= memory_;
}

std::shared_ptr<const Bounds> Pruner::bounds_for(double work, const std::stop_token& stop) {
  const std::scoped_lock guard(lock_);
  work_ += work;
  std::optional<Rung> best;
  while (!is_at_top_) {
    const double least_cost =
        kWorkPerTable + kWorkPerByteLoaded * states_ * kStatesPerRung / kMostStatesPerByte;
    if (!waiting_ && work_ < least_cost) break;
    if (!waiting_) waiting_ = next_rung();
    is_at_top_ = !waiting_ || !fits(*waiting_);
    if (is_at_top_ || waiting_->cost > work_) break;
    if (!waiting_->problems.empty()) best = std::move(waiting_);
    waiting_.reset();
  }
  if (!best) return bounds_;

  PruningTables tables;
  for (const Problem& problem : best->problems)
    tables.push_back(
        std::make_shared<const PruningTable>(source_->pruning_table(problem, stop), hardware_.threads));
  bounds_ = std::make_shared<const Bounds>(Bounds::in_all_frames(aim_, std::move(tables), hardware_));
  bytes_ = best->bytes;
  work_ = 0;
  return bounds_;
}

}  // namespace cubetab
