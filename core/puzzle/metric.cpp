#include "core/puzzle/metric.hpp"

#include <algorithm>

#include <string>

#include "core/error.hpp"

namespace cubetab {

std::vector<Metric> named_metrics() {
  std::vector<Metric> metrics(kMetrics.begin(), kMetrics.end());
  std::erase(metrics, kMovesAsGiven);
  return metrics;
}

bool is_metric_name(std::string_view name) {
  return std::ranges::count(named_metrics(), name, &Metric::name) != 0;
}

Metric metric_named(std::string_view name) {
  std::string names;
  for (const Metric& metric : named_metrics()) {
    if (metric.name == name) return metric;
    names.append(names.empty() ? "" : ", ").append(metric.name);
  }
  throw InputError("unknown metric " + std::string(name) + ": it is one of " + names);
}

}  // namespace cubetab
