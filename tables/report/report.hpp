// What is known of a distribution of distances, and the figures that follow from it.
#pragma once

#include <optional>

#include "core/puzzle/problem.hpp"

namespace cubetab {

/// A problem in words.
struct Heading {
  std::string table;
  std::string puzzle;
  Metric metric = kHalfTurns;
  std::vector<std::string> moves;
  std::string goal;
};

Heading heading_of(const Problem& problem);

struct Report {
  struct Neutrality {
    /// As the user gave them.
    std::string rotations;
    /// Those that can differ in their distance.
    std::size_t ways;
  };
  struct Sampling {
    std::uint64_t seed;
    /// Whether a state counts by the better of itself and its inverse.
    bool with_inverse;
  };
  struct Joint {
    /// The other metric, or the other table.
    std::string against;
    /// counts[i][j] states are at distance i in the table and j in the other.
    std::vector<Counts> counts;

    /// What tells the table itself from that.
    [[nodiscard]] std::string rows_label(const Heading& own) const;
  };

  Heading heading;
  Histogram histogram;
  /// The states that were drawn or listed, and are farther than a partial table goes.
  std::uint64_t beyond = 0;
  // The rest are empty unless they were asked for.
  /// The tables whose stages are added up.
  std::vector<std::string> chain{};
  std::optional<Neutrality> neutrality{};
  /// The name of the goal that the states meet.
  std::string given{};
  std::optional<Sampling> sampling{};
  /// The classes of symmetric states at each distance.
  Counts classes{};
  /// The user's own cubes at each distance.
  Counts input{};
  std::vector<std::string> antipodes{};
  std::optional<Joint> joint{};

  /// What the shares are shares of.
  [[nodiscard]] std::uint64_t total() const { return histogram.states() + beyond; }
};

double mean_distance(const Counts& counts);
/// The standard error of that mean, for a sample. Nothing for a single state.
std::optional<double> mean_error(const Counts& counts);

struct Interval {
  double low;
  double high;
};

/// An interval of this many standard errors each way holds the true value 95% of the time.
constexpr double kErrorsFor95Percent = 1.959963984540054;

/// That of a share, of which a sample has `count` in `total`. It is Wilson's, which holds for rare cases too.
Interval share_interval(std::uint64_t count, std::uint64_t total);

}  // namespace cubetab
