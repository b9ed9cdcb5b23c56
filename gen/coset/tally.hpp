// From the records of a run to its reports: one for each coset of a list, and otherwise one of their sum.
#pragma once

#include <map>
#include <set>

#include "gen/coset/result.hpp"

namespace cubetab {

class CosetTally {
 public:
  explicit CosetTally(CosetRun run) : run_(std::move(run)) {}

  /// In any order, and each coset once.
  void add(std::uint64_t seed, const CosetRecord& record);

  [[nodiscard]] std::uint64_t records() const { return records_; }
  /// The cosets that those stand for.
  [[nodiscard]] std::uint64_t covered() const { return covered_; }
  [[nodiscard]] bool is_disproved() const { return !too_far_.empty(); }
  /// There must be a record.
  [[nodiscard]] std::vector<Report> reports() const;

 private:
  /// The whole cube has more than 2^64 states.
  using Sums = std::vector<__uint128_t>;

  [[nodiscard]] Report report_of(std::string name, const Sums& counts, std::uint64_t cosets) const;
  [[nodiscard]] Report report_of(const CosetRecord& record) const;
  [[nodiscard]] std::vector<EstimatedCount> estimates() const;

  CosetRun run_;
  std::uint64_t records_ = 0;
  std::uint64_t covered_ = 0;
  std::set<std::uint64_t> seeds_;
  /// At each depth. They are exact, so the order of the records changes no digit.
  Sums sums_;
  Sums squares_;
  /// The least among the cosets that have later levels.
  std::optional<std::size_t> exact_depth_;
  std::uint64_t left_ = 0;
  /// By seed and number.
  std::map<std::pair<std::uint64_t, std::uint64_t>, SolvedCube> too_far_;
  std::map<std::uint64_t, CosetRecord> listed_;
};

}  // namespace cubetab
