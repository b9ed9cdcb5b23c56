#include "gen/coset/tally.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace cubetab {
namespace {

/// How many standard errors each way hold the mean 95% of the time, by Student's distribution. From five
/// degrees of freedom on, Fisher's expansion is right to a thousandth.
double errors_for_95_percent(std::uint64_t freedom) {
  constexpr std::array kFew{12.706, 4.303, 3.182, 2.776};
  if (freedom <= kFew.size()) return kFew.at(freedom - 1);
  const auto n = static_cast<double>(freedom);
  const auto z = [](int power) { return std::pow(kErrorsFor95Percent, power); };
  return z(1) + (z(3) + z(1)) / (4 * n) + (5 * z(5) + 16 * z(3) + 3 * z(1)) / (96 * n * n) +
         (3 * z(7) + 19 * z(5) + 17 * z(3) - 15 * z(1)) / (384 * n * n * n);
}

}  // namespace

void CosetTally::add(std::uint64_t seed, const CosetRecord& record) {
  const CosetResult& result = record.result;
  ++records_;
  covered_ += record.weight;
  seeds_.insert(seed);
  sums_.resize(std::max(sums_.size(), result.counts.size()));
  squares_.resize(sums_.size());
  for (std::size_t depth = 0; depth < result.counts.size(); ++depth) {
    sums_[depth] += __uint128_t{record.weight} * result.counts[depth];
    squares_[depth] += __uint128_t{result.counts[depth]} * result.counts[depth];
  }
  if (result.exact_depth + 1 < result.counts.size())
    exact_depth_ = std::min(exact_depth_.value_or(result.exact_depth), result.exact_depth);
  left_ += result.left.size();
  if (result.too_far) too_far_.emplace(std::pair(seed, record.number), *result.too_far);
  if (run_.choice == CosetRun::Choice::kListed) listed_.emplace(record.number, record);
}

Report CosetTally::report_of(std::string name, const Sums& counts, std::uint64_t cosets) const {
  const __uint128_t total = __uint128_t{cosets} * run_.order;
  const __uint128_t beyond = total - std::accumulate(counts.begin(), counts.end(), __uint128_t{0});
  // Rounding up keeps what is not empty so, and needs some room.
  const auto unit = static_cast<std::uint64_t>(total >> 64U == 0 ? 1 : (total >> 63U) + 1);
  const auto in_units = [&](__uint128_t count) {
    return static_cast<std::uint64_t>((count + unit - 1) / unit);
  };
  Report report{.heading = run_.heading, .histogram = {}, .beyond = in_units(beyond)};
  std::ranges::transform(counts, std::back_inserter(report.histogram.counts), in_units);
  report.heading.table = std::move(name);
  report.histogram.partial = report.beyond != 0;
  report.cosets = {
      .subgroup = run_.subgroup, .covered = cosets, .all = run_.cosets, .proof_moves = run_.job.prove};
  if (unit == 1) return report;
  std::vector<std::string> digits;
  for (const __uint128_t count : counts) digits.push_back(fmt::to_string(count));
  report.cosets->wide = {
      .unit = unit, .counts = digits, .total = fmt::to_string(total), .beyond = fmt::to_string(beyond)};
  return report;
}

Report CosetTally::report_of(const CosetRecord& record) const {
  const CosetResult& result = record.result;
  Report report = report_of(record.sequence.empty() ? "the subgroup" : "coset " + record.sequence,
                            Sums(result.counts.begin(), result.counts.end()), 1);
  Report::Cosets& cosets = report.cosets.value();
  cosets.sequence = record.sequence;
  cosets.exact_depth = result.exact_depth;
  cosets.left = result.left.size();
  cosets.left_cubes = result.left;
  if (result.too_far) cosets.too_far = {*result.too_far};
  return report;
}

std::vector<Report> CosetTally::reports() const {
  std::vector<Report> reports;
  for (const auto& [number, record] : listed_) reports.push_back(report_of(record));
  if (run_.choice == CosetRun::Choice::kListed) return reports;

  const bool is_random = run_.choice == CosetRun::Choice::kRandom;
  const char* const of_classes = covered_ == run_.cosets ? "all cosets" : "some cosets";
  Report report = report_of(is_random ? "random cosets" : of_classes, sums_, covered_);
  Report::Cosets& cosets = report.cosets.value();
  cosets.searched = records_;
  cosets.exact_depth = exact_depth_.value_or(sums_.size() - 1);
  cosets.left = left_;
  for (const auto& [number, cube] : too_far_) cosets.too_far.push_back(cube);
  if (is_random) {
    cosets.seeds = {seeds_.begin(), seeds_.end()};
    cosets.estimates = estimates();
  }
  return {report};
}

// The cubes of one coset are anything but independent, so the sample is one of cosets.
std::vector<EstimatedCount> CosetTally::estimates() const {
  const auto size = static_cast<double>(records_);
  const auto all = static_cast<double>(run_.cosets);
  std::vector<EstimatedCount> estimates;
  for (std::size_t depth = 0; depth < sums_.size(); ++depth) {
    EstimatedCount& estimate =
        estimates.emplace_back(EstimatedCount{.value = all * static_cast<double>(sums_[depth]) / size});
    if (records_ < 2 || sums_[depth] == 0) continue;
    const __uint128_t scatter = squares_[depth] * records_ - sums_[depth] * sums_[depth];
    const double reach = errors_for_95_percent(records_ - 1) * all *
                         std::sqrt(static_cast<double>(scatter) / (size - 1)) / size;
    estimate.interval = {.low = std::max(0.0, estimate.value - reach), .high = estimate.value + reach};
  }
  return estimates;
}

}  // namespace cubetab
