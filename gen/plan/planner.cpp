#include "gen/plan/planner.hpp"

#include <algorithm>
#include <limits>

#include "core/error.hpp"
#include "core/space/goal_states.hpp"
#include "gen/plan/growth.hpp"
#include "gen/plan/holding.hpp"
#include "gen/plan/twins.hpp"

namespace cubetab {
namespace {

// All costs are estimated nanoseconds, as in cost.hpp.

constexpr double kNoRival = std::numeric_limits<double>::infinity();
/// Lines have the quicker probes, and the format that other programs read. They are kept if they cost less
/// than the first of these, or than the second times what ranks would.
constexpr double kCheapLines = 1e7;
constexpr double kLinesHandicap = 1.3;

/// Below this cost any layout will do, since an indexed table can also prune. Above, it must beat the sorted
/// search.
constexpr double kNegligibleCost = 1e9;
/// The first levels of a bitmap still take about this share of the whole: its steps, and clearing it.
constexpr double kSetUpShare = 0.1;
/// The sorted search takes about this many times longer for a state than the indexed one, so it wins where
/// the first levels hold less than this share of the space.
constexpr double kSortedSlowdown = 1000;
/// Below this many states the indexed search takes about a second anyway, and gives a table that can prune.
constexpr double kLargeSpace = 1e10;

/// Four bits a state, and what a small process takes beside its own pages.
double lean_bytes(const Space& space) {
  return space.states.approximate() / 2 + (24 << 20U);
}

/// No more states than these are within `depth` moves of one goal state.
double most_within(const Space& space, std::size_t depth) {
  double states = 1;
  for (; depth > 0 && states < space.states.approximate() && space.moves.size() > 1; --depth)
    states *= static_cast<double>(space.moves.size());
  return std::max(states, static_cast<double>(depth));
}

bool wants_little_of_a_large_space(const Space& space, const PlanRequest& request) {
  const double states = space.states.approximate();
  return request.max_depth && states > kLargeSpace &&
         most_within(space, *request.max_depth) * kSortedSlowdown < states;
}

bool first_levels_sort_quicker(const Space& space, const PlanRequest& request, double bitmap_cost) {
  if (!request.max_depth || kSetUpShare * bitmap_cost < kCheapLines) return false;
  const double states = count_goal_states(space) * most_within(space, *request.max_depth);
  // The last level is found, and not moved on from.
  return sorted_search_cost(states, 1) < kSetUpShare * bitmap_cost;
}

/// Plans both bitmaps on the same footing.
class BitmapPlanner {
 public:
  BitmapPlanner(const Space& space, bool use_symmetry)
      : space_(space),
        symmetries_(use_symmetry && space.group ? SymmetryGroup(space) : SymmetryGroup(space.board.size())),
        held_(hold_a_piece(space, symmetries_)),
        levels_(likely_levels(space)) {}

  /// What ranks might cost: with all the symmetries, and with none.
  [[nodiscard]] double least_ranked_cost() const {
    return most_ranked_cost() / std::popcount(symmetries_.subgroups().front()) / 2;
  }
  [[nodiscard]] double most_ranked_cost() const {
    return rough_ranked_cost(space_.states.approximate(), space_.moves.size());
  }

  /// Choices that promise more than `rival` are not tried.
  [[nodiscard]] std::optional<PlannedLayout> lines(double rival) const {
    std::optional<PlannedLayout> planned;
    if (std::optional<View> view = without_twins(space_, searched().tracked)) {
      Space once = searched();
      once.tracked = std::move(*view);
      SymmetryGroup symmetries = symmetries_;
      symmetries.restrict_to(symmetries.keeping(once.tracked, symmetries.subgroups().front()));
      planned = plan_layout(once, symmetries, rival);
    } else {
      planned = plan_layout(searched(), symmetries_, rival);
    }
    if (!planned) return planned;
    planned->cost += cost_of_levels(planned->size, space_.moves.size(), levels_);
    if (held_) planned->layout.holding = held_->holding;
    return planned;
  }

  [[nodiscard]] std::optional<RankingPlan> ranks() const {
    std::optional<RankingPlan> plan = plan_ranking(searched(), symmetries_);
    if (plan && held_) plan->holding = held_->holding;
    return plan;
  }

 private:
  [[nodiscard]] const Space& searched() const { return held_ ? held_->space : space_; }

  const Space& space_;
  SymmetryGroup symmetries_;
  std::optional<HeldSpace> held_;
  double levels_;
};

/// Whether `lines` are to be kept against ranks that cost `ranked_cost`. Lines that waste most of their lanes
/// lose even where they are quicker: the bound on memory is a promise.
bool lines_win(const Space& space, const PlannedLayout& lines, double ranked_cost) {
  if (estimated_bytes(lines.layout, space.moves.size()) > lean_bytes(space)) return false;
  return lines.cost < std::max(kCheapLines, kLinesHandicap * ranked_cost);
}

PlannedLayout with_byte_lines(const Space& space, PlannedLayout usual) {
  // The estimates price all shuffles alike.
  constexpr double kByteAdvantage = 1.2;
  std::optional<PlannedLayout> bytes = plan_byte_layout(space, kByteAdvantage * usual.cost);
  return bytes ? std::move(*bytes) : std::move(usual);
}

Plan cheapest_plan(const Space& space, const PlanRequest& request) {
  const BitmapPlanner planner(space, request.symmetry);
  const double rival = std::max(kCheapLines, 2 * planner.most_ranked_cost());
  std::optional<PlannedLayout> lines = planner.lines(request.is_shared ? kNoRival : rival);
  if (!request.is_shared && !(lines && lines_win(space, *lines, planner.least_ranked_cost()))) {
    std::optional<RankingPlan> ranks = planner.ranks();
    if (ranks && !(lines && lines_win(space, *lines, ranks->cost))) {
      const bool might_prune = lines && !request.counts_only;
      if (!might_prune && first_levels_sort_quicker(space, request, ranks->cost)) return SortedPlan{};
      return std::move(*ranks);
    }
    if (!lines) lines = planner.lines(kNoRival);
  }
  const double sorted_cost = sorted_search_cost(space.states.approximate(), space.moves.size());
  if (!lines || lines->cost > std::max(kNegligibleCost, sorted_cost)) return SortedPlan{};
  if (request.counts_only && !request.is_shared && first_levels_sort_quicker(space, request, lines->cost))
    return SortedPlan{};
  return std::move(*lines);
}

}  // namespace

Plan plan_search(const Space& space, const PlanRequest& request) {
  // A bitmap is proved by counting, so the number of states must be known. Illegal states make it a mere
  // bound.
  const bool fits_a_bitmap =
      space.exact && space.states.approximate() <= static_cast<double>(kMaxPages * kMaxLines * kLaneBits);
  switch (request.kind) {
    case SearchKind::kIndexed:
      if (auto lines = fits_a_bitmap ? BitmapPlanner(space, request.symmetry).lines(kNoRival) : std::nullopt)
        return request.byte_lines ? with_byte_lines(space, std::move(*lines)) : std::move(*lines);
      throw InputError("this space is too large or too irregular to index");
    case SearchKind::kRanked:
      if (auto ranks = fits_a_bitmap ? BitmapPlanner(space, request.symmetry).ranks() : std::nullopt)
        return std::move(*ranks);
      throw InputError("this space is too large or too irregular to rank");
    case SearchKind::kAuto:
      if (fits_a_bitmap && !wants_little_of_a_large_space(space, request))
        return cheapest_plan(space, request);
      break;
    case SearchKind::kSorted:
      break;
  }
  return SortedPlan{};
}

}  // namespace cubetab
