// The methods that search: two-phase, and the optimal search that tables prune.
#pragma once

#include "cli/methods/method.hpp"

namespace cubetab::cli {

/// The goal that is named or described, or else the whole puzzle. No table of it is needed.
Problem take_goal(const MethodContext& context);
/// The same for a method that takes the whole puzzle to its solved state or a target. Throws InputError.
Problem take_whole_goal(const MethodContext& context, const std::string& method);

SolverPlan plan_two_phase(const MethodContext& context);
/// With the puzzle's ladder, or else with tables of the search's own choice.
SolverPlan plan_optimal_search(const MethodContext& context, const Problem& problem);
/// The same with the tables of these names.
SolverPlan plan_pruned(const MethodContext& context, const std::vector<std::string>& names);

}  // namespace cubetab::cli
