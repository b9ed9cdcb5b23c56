// The methods that read tables: a walk down one, or a chain of them. A goal that is too large for one is
// handed to a search.
#pragma once

#include "cli/methods/method.hpp"

namespace cubetab::cli {

/// The whole puzzle through a set of the catalogue.
SolverPlan plan_table_set(const MethodContext& context, const std::string& set);

class TableMethods {
 public:
  explicit TableMethods(OptionList& list);

  /// With the tables that are named or described, or else the puzzle's usual ones.
  SolverPlan plan_usual(const MethodContext& context);
  SolverPlan plan_optimal(const MethodContext& context);

 private:
  /// An empty word, as an unset variable of a script gives, names no table.
  std::vector<std::string> take_pruning();

  Words prune_;
};

}  // namespace cubetab::cli
