#include "cli/bench/result.hpp"

#include <algorithm>
#include <cmath>

namespace cubetab::bench {

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double spread_of(const std::vector<double>& values) {
  const double middle = median(values);
  std::vector<double> distances;
  distances.reserve(values.size());
  for (const double value : values) distances.push_back(std::abs(value - middle));
  return 2 * median(distances) / middle;
}

std::string title_of(const BenchResult& result) {
  return result.label.empty() ? result.machine.cpu : result.label;
}

}  // namespace cubetab::bench
