// The planner's estimate of what a search costs, in nanoseconds of one core. Its constants are rounded from
// the benchmarks in bench/kernels/ and bench/gen/. They are fixed, since every machine must choose the same
// layout. The budgets of the planners are in the same unit. Changing one may change the
// bytes of tables, but never their counts.
#pragma once

#include <cstddef>

#include "core/index/layout.hpp"

namespace cubetab {

/// The size of page to aim for. Pulling its lines takes ten times as long as preparing the step, and the 16
/// pages that an axis keeps together still fit the cache.
constexpr double kGoodLines = 3000;

struct LayoutSize {
  double pages = 1;
  double lines = 1;
  double bits = 1;
  double symmetries = 1;
  /// As in Layout.
  bool absolute_line = true;
  /// Whether the goal is a group that no pattern stands for.
  bool relabelled = false;
};

/// About how many classes this many symmetries make of this many pages.
double likely_classes(double pages, double symmetries);

/// About how many lanes feed each lane of a line of this many bits.
double source_lanes(double bits);

/// The time to build the steps and to search.
double estimated_cost(const LayoutSize& size, std::size_t moves);

/// No layout with more pages costs as little as `cost`.
double pages_within(double cost, double symmetries, std::size_t moves);
/// What many levels add to that: each passes over every block, however few states it has.
double cost_of_levels(const LayoutSize& size, std::size_t moves, double levels);
/// The bitmaps, steps and maps of a histogram. Unlike a build's footprint it leaves out all that depends on
/// the machine, such as threads, since that must not change the plan.
double estimated_bytes(const Layout& layout, std::size_t moves);
/// The page group cannot move the columns of a coordinate of `layout` in more ways than this.
double most_maps(const Coordinate& coordinate, const Layout& layout);

struct RankingSize {
  double points = 0;
  double pages = 1;
  double ranks = 1;
  double symmetries = 1;
  /// Of all stages together.
  double stage_values = 0;
  /// Of the digits.
  double facts = 0;
  double chunks = 0;
  /// No fewer than the automaton has, if each node had all.
  double edges = 0;
  /// The digits of all words, if they are listed.
  double listed = 0;
  bool relabelled = false;
  /// As in RankingPlan: whether the ranks are absolute, and how many moves leave them as they are.
  bool absolute = false;
  double idle_moves = 0;
};

/// How much of a chunk a digit with this many values takes.
double share_of_a_chunk(double values);
/// The time to make a ranking and to search it.
double estimated_cost(const RankingSize& size, std::size_t moves);
/// The same for a typical one without symmetry, before any is planned.
double rough_ranked_cost(double states, std::size_t moves);
/// The memory of its stages and its automaton.
double ranking_bytes(const RankingSize& size);

/// The time that planning takes to enumerate an orbit of this many values.
double orbit_work(double values);

/// The time of the sorted search.
double sorted_search_cost(double states, std::size_t moves);

}  // namespace cubetab
