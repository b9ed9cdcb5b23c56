#include "cli/methods/methods.hpp"

#include "cli/methods/search_methods.hpp"

namespace cubetab::cli {

Named<Methods::Planner> Methods::planners() {
  return {
      {"thistlethwaite",
       [](const MethodContext& context) { return plan_table_set(context, "thistlethwaite"); }},
      {"two-phase", plan_two_phase},
      {"optimal", [this](const MethodContext& context) { return tables_.plan_optimal(context); }},
      {"sat", [this](const MethodContext& context) { return bounded_.plan(context, Logic::kSat); }},
      {"smt", [this](const MethodContext& context) { return bounded_.plan(context, Logic::kSmt); }},
      {"anneal", [this](const MethodContext& context) { return anneal_.plan(context); }},
  };
}

Methods::Methods(OptionList& list)
    : method_(list,
              {.names = {"--method"},
               .help = "By default thistlethwaite for the whole 3x3x3, and otherwise optimal"},
              planners()),
      tables_(list),
      bounded_(list),
      anneal_(list) {}

MethodPlan Methods::plan(const MethodContext& context) {
  if (context.tables.has_own_goal())
    context.cubes.refuse_fixed_frame("a fixed frame has its own table, and another table or goal is given");
  const std::optional<Planner> chosen = method_.take_if_given();
  return chosen ? (*chosen)(context) : tables_.plan_usual(context);
}

}  // namespace cubetab::cli
