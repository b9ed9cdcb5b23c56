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

struct Interval {
  double low;
  double high;
};

struct EstimatedCount {
  double value;
  /// With 95% confidence. Nothing where the sample says nothing of its own scatter.
  std::optional<Interval> interval{};
};

struct SolvedCube {
  std::string scramble;
  std::string solution;
  std::size_t length;
};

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

  /// The states are the cubes of some cosets.
  struct Cosets {
    std::string subgroup;
    /// The cosets that are counted, those that the subgroup has, and those that were searched.
    std::uint64_t covered;
    std::uint64_t all;
    std::uint64_t searched = 1;
    /// Only a single coset has one.
    std::optional<std::string> sequence{};
    /// At later depths, a cube's distance is that at most.
    std::size_t exact_depth = 0;

    /// Past 2^64 cubes, the histogram and `beyond` count them in this unit, and these have the exact digits.
    struct Wide {
      std::uint64_t unit;
      std::vector<std::string> counts;
      std::string total;
      std::string beyond;
    };
    std::optional<Wide> wide{};

    // For random cosets: at each depth, the cubes of all.
    std::vector<std::uint64_t> seeds{};
    std::vector<EstimatedCount> estimates{};

    /// For a proof that no cube needs more.
    std::optional<std::size_t> proof_moves{};
    /// The cubes that the solver finished. They are listed for a single coset.
    std::uint64_t left = 0;
    std::vector<SolvedCube> left_cubes{};
    /// A cube of each coset that needs more.
    std::vector<SolvedCube> too_far{};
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
  std::optional<Cosets> cosets{};

  [[nodiscard]] bool is_exact_at(std::size_t depth) const { return !cosets || depth <= cosets->exact_depth; }
  /// Whether its last levels are only upper bounds.
  [[nodiscard]] bool has_bounds() const { return !is_exact_at(histogram.depth()); }

  [[nodiscard]] const Cosets::Wide* wide() const { return cosets && cosets->wide ? &*cosets->wide : nullptr; }
  /// What the shares are shares of.
  [[nodiscard]] std::uint64_t total() const { return histogram.states() + beyond; }
};

double mean_distance(const Counts& counts);
/// The standard error of that mean, for a sample. Nothing for a single state.
std::optional<double> mean_error(const Counts& counts);

/// An interval of this many standard errors each way holds the true value 95% of the time.
constexpr double kErrorsFor95Percent = 1.959963984540054;

/// That of a share, of which a sample has `count` in `total`. It is Wilson's, which holds for rare cases too.
Interval share_interval(std::uint64_t count, std::uint64_t total);

}  // namespace cubetab
