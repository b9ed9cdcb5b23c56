#include "gen/study/question.hpp"

namespace cubetab {

Question::Against against_named(const std::string& name, const NamedTable& table, const TableFolder& folder,
                                const std::function<NamedTable(const Metric&)>& in_metric) {
  const Problem& own = table.problem;
  if (!is_metric_name(name)) {
    NamedTable other = folder.resolve_one(name, {.metric = own.metric});
    std::string label = other.problem.name + std::string(other.problem.metric.file_suffix);
    return {.label = std::move(label), .table = std::move(other)};
  }
  if (own.metric == metric_named(name)) throw InputError("it needs another metric than the table's own");
  if (own.metric == kMovesAsGiven) throw InputError("moves that are taken as given have no other metric");
  return {.label = name, .table = in_metric(metric_named(name))};
}

}  // namespace cubetab
