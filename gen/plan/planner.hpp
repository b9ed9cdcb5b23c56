// Chooses how a space is searched, by one model of cost. The choice depends on the space and the request
// alone, never on the machine or the clock, so a table has the same bytes everywhere.
//
// There are three searches, in falling order of speed: lines of a bitmap (line_planner.hpp), ranks in a
// bitmap (ranking_plan.hpp), and sorted lists of states. The last is for spaces that cannot be counted or
// ranked, and for the first levels of huge ones. Before either bitmap is planned, a piece is held still if
// that can stand for the goal's rotations (holding.hpp).
#pragma once

#include <variant>

#include "gen/plan/line_planner.hpp"
#include "gen/plan/ranking_plan.hpp"
#include "gen/search_kind.hpp"

namespace cubetab {

struct PlanRequest {
  SearchKind kind = SearchKind::kAuto;
  bool symmetry = true;
  std::optional<std::size_t> max_depth{};
  /// No table will be written, so nothing is gained by one that can prune.
  bool counts_only = false;
  /// Only lines are shared out among processes.
  bool is_shared = false;
  /// For an indexed search without symmetry: whether to look for the lines of byte_lines.hpp too. They are
  /// quicker to sweep, but slower to plan and to rank.
  bool byte_lines = false;
};

struct SortedPlan {};

/// The pages are not classified yet.
using Plan = std::variant<SortedPlan, PlannedLayout, RankingPlan>;

/// Throws InputError if the request names a search that does not suit the space.
Plan plan_search(const Space& space, const PlanRequest& request);

}  // namespace cubetab
