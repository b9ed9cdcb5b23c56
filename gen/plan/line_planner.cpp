#include "gen/plan/line_planner.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "gen/plan/byte_lines.hpp"
#include "gen/plan/candidate_layout.hpp"

namespace cubetab {
namespace {

// All costs are estimated nanoseconds, as in cost.hpp. Planning runs on one thread, so these constants trade
// the chance of a better layout against a delay that no number of cores shortens.

/// The longest that a user waits for a plan: a quarter of a second while no candidate has worked, since the
/// alternatives are far slower, and a fifth of a second once one has.
constexpr double kBudgetWithoutLayout = 2.5e8;
constexpr double kBudgetWithLayout = 2e8;
/// A line with fewer states leaves three quarters of a vector register idle.
constexpr std::size_t kPoorLineStates = kLaneBits / 4;
/// A layout that fills little of its lanes can often be beaten several times over. It earns a fixed
/// allowance, and a share of its own cost.
constexpr double kPoorAllowance = 1e7;
constexpr double kPoorShare = 0.1;
/// A good layout is seldom beaten by much. A job of milliseconds may spend the first share on looking. A
/// large one, which will run on many threads, gets the allowance and the second.
constexpr double kSmallJobShare = 0.06;
constexpr double kLargeJobAllowance = 5e6;
constexpr double kLargeJobShare = 0.003;
/// A choice is tried only if it promises this share of the best cost so far, or less. The estimates are no
/// finer.
constexpr double kWorthTrying = 0.92;

/// How much all candidates together may cost to try.
double work_budget(const std::optional<CandidateLayout>& best, double rival) {
  if (!best) return std::min(kPoorAllowance + kSmallJobShare * rival, kBudgetWithoutLayout);
  const bool poor = best->wasteful() || best->states_per_line() < kPoorLineStates;
  if (poor) return std::min(kPoorAllowance + kPoorShare * best->cost(), kBudgetWithLayout);
  return std::min(
      {kSmallJobShare * best->cost(), kLargeJobAllowance + kLargeJobShare * best->cost(), kBudgetWithLayout});
}

/// The order of a subgroup of the symmetries, and for each of its class orbits: the slot orbit, the pieces of
/// a class and the number of classes. Subgroups with the same signature offer the same choices, up to the
/// names of the pieces. The cube's 48 symmetries have 98 subgroups, so this saves most of the work.
using Signature = std::pair<int, std::vector<std::tuple<std::size_t, std::size_t, std::size_t>>>;

Signature signature_of(const PieceClasses& classes, SymmetrySet subgroup) {
  Signature signature{std::popcount(subgroup), {}};
  for (const ClassSet& class_orbit : classes.class_orbits(subgroup)) {
    const PieceClass& first = classes.first_of(class_orbit);
    signature.second.emplace_back(first.slot_orbit, first.pieces.size(), class_orbit.count());
  }
  std::ranges::sort(signature.second);
  return signature;
}

/// Hands out choices, cheapest first. Fewer symmetries mean more pages to store, so the choices of a small
/// subgroup are made only once one of them could be next.
class ChoiceQueue {
 public:
  ChoiceQueue(const Space& space, const PieceClasses& classes, const SymmetryGroup& symmetries)
      : classes_(classes), choices_(space, classes, symmetries), subgroups_(symmetries.subgroups()) {
    push({choices_.plain()});
  }

  std::optional<LineChoice> pop() {
    for (; next_subgroup_could_win(); subgroups_ = subgroups_.subspan(1)) {
      const bool is_new = signatures_.insert(signature_of(classes_, subgroups_.front())).second;
      if (is_new) push(choices_.best_for(subgroups_.front()));
    }
    if (queue_.empty()) return std::nullopt;
    return std::move(queue_.extract(queue_.begin()).mapped());
  }

  void retry_with_parity(const LineChoice& choice) { push(choices_.with_implied_factor(choice)); }

 private:
  [[nodiscard]] bool next_subgroup_could_win() const {
    return !subgroups_.empty() &&
           (queue_.empty() || choices_.least_cost(subgroups_.front()) < queue_.begin()->first);
  }

  void push(const std::vector<LineChoice>& choices) {
    for (const LineChoice& choice : choices) queue_.emplace(choice.cost, choice);
  }

  const PieceClasses& classes_;
  LineChoices choices_;
  /// Those not yet looked at, largest first.
  std::span<const SymmetrySet> subgroups_;
  std::set<Signature> signatures_;
  std::multimap<double, LineChoice> queue_;
};

PlannedLayout planned(const CandidateLayout& candidate) {
  return {.layout = candidate.layout(), .size = candidate.size(), .cost = candidate.cost()};
}

}  // namespace

std::optional<PlannedLayout> plan_layout(const Space& space, const SymmetryGroup& symmetries, double rival) {
  const SlotOrbits& slot_orbits = space.slot_orbits;
  if (!space.group || piece_classes(slot_orbits, space.tracked.colours).size() > kMaxClasses)
    return std::nullopt;
  const PieceClasses classes(slot_orbits, space.tracked, symmetries, symmetries.subgroups().front());
  ChoiceQueue queue(space, classes, symmetries);
  std::optional<CandidateLayout> best;
  double work = 0;
  while (const std::optional<LineChoice> choice = queue.pop()) {
    if (work > work_budget(best, rival) || choice->cost > (best ? kWorthTrying * best->cost() : rival)) break;
    std::optional<LayoutViews> views = make_layout_views(slot_orbits, classes, symmetries, *choice);
    if (!views) continue;
    CandidateLayout candidate(space, symmetries, std::move(*views), rival);
    work += candidate.work();
    // A line with fewer states than were counted on is the mark of a parity that the guesses missed.
    if (!candidate.valid() || static_cast<double>(candidate.states_per_line()) < choice->bits())
      queue.retry_with_parity(*choice);
    if (candidate.valid() && (!best || candidate.cost() < best->cost())) best = std::move(candidate);
  }

  if (!best || best->cost() > rival) return std::nullopt;
  return planned(*best);
}

std::optional<PlannedLayout> plan_byte_layout(const Space& space, double rival) {
  const SlotOrbits& slot_orbits = space.slot_orbits;
  const SymmetryGroup none(space.board.size());
  const PieceClasses classes(slot_orbits, space.tracked, none, none.subgroups().front());
  const LineChoices choices(space, classes, none);
  std::optional<CandidateLayout> best;
  for (const LineChoice& plain : byte_line_choices(slot_orbits, classes)) {
    std::vector<LineChoice> variants = choices.with_implied_factor(plain);
    variants.push_back(plain);
    for (const LineChoice& choice : variants) {
      std::optional<LayoutViews> views = make_layout_views(slot_orbits, classes, none, choice);
      if (!views) continue;
      CandidateLayout candidate(space, none, std::move(*views), rival);
      if (candidate.valid() && !candidate.wasteful() && candidate.cost() < (best ? best->cost() : rival))
        best = std::move(candidate);
    }
  }
  return best ? std::optional(planned(*best)) : std::nullopt;
}

}  // namespace cubetab
