#include "tables/report/report.hpp"

#include <algorithm>
#include <cmath>

namespace cubetab {

Heading heading_of(const Problem& problem) {
  Heading heading{.table = problem.name,
                  .puzzle = problem.puzzle.name,
                  .metric = problem.metric,
                  .moves = {},
                  .goal = problem.goal_text};
  for (const Move& move : problem.moves) heading.moves.push_back(move.name);
  return heading;
}

std::string Report::Joint::rows_label(const Heading& own) const {
  return is_metric_name(against) ? std::string(own.metric.name)
                                 : own.table + std::string(own.metric.file_suffix);
}

double mean_distance(const Counts& counts) {
  double sum = 0;
  for (std::size_t depth = 0; depth < counts.size(); ++depth)
    sum += static_cast<double>(depth) * static_cast<double>(counts[depth]);
  return sum / static_cast<double>(Histogram{counts}.states());
}

std::optional<double> mean_error(const Counts& counts) {
  const auto size = static_cast<double>(Histogram{counts}.states());
  if (size < 2) return std::nullopt;
  const double mean = mean_distance(counts);
  double squares = 0;
  for (std::size_t depth = 0; depth < counts.size(); ++depth)
    squares += std::pow(static_cast<double>(depth) - mean, 2) * static_cast<double>(counts[depth]);
  return std::sqrt(squares / (size - 1) / size);
}

Interval share_interval(std::uint64_t count, std::uint64_t total) {
  const auto hits = static_cast<double>(count);
  const auto size = static_cast<double>(total);
  const double z = kErrorsFor95Percent;
  const double centre = (hits + z * z / 2) / (size + z * z);
  const double reach = z * std::sqrt(hits * (size - hits) / size + z * z / 4) / (size + z * z);
  return {.low = count == 0 ? 0 : centre - reach, .high = count == total ? 1 : centre + reach};
}

}  // namespace cubetab
