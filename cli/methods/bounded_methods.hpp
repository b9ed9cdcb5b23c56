// The methods sat and smt.
#pragma once

#include "cli/methods/method.hpp"
#include "solver/sat/bounded.hpp"

namespace cubetab::cli {

class BoundedMethods {
 public:
  explicit BoundedMethods(OptionList& list);
  MethodPlan plan(const MethodContext& context, Logic logic);

 private:
  Work plan_formula(const MethodContext& context, const Problem& problem, const BoundedOptions& options);

  Value<std::size_t> length_;
  Value<std::string> formula_;
  Choice<PlaneEncoding> planes_;
};

}  // namespace cubetab::cli
