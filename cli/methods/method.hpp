// What a method of `solve` is given, and what it returns. It reads its own options and the shared ones, and
// refuses what it cannot serve.
#pragma once

#include <variant>
#include "cli/methods/limit_options.hpp"
#include "cli/methods/listing_options.hpp"
#include "cli/options/cube_options.hpp"
#include "cli/options/population_options.hpp"
#include "cli/options/search_options.hpp"
#include "cli/options/table_options.hpp"
#include "solver/solver.hpp"

namespace cubetab::cli {

/// The options that all methods share.
struct MethodContext {
  const Invocation& invocation;
  TableOptions& tables;
  SearchOptionGroup& search;
  CubeOptions& cubes;
  ListingOptions& listing;
  LimitOptions& limits;
  NeutralOption& neutral;
};

struct SolverPlan {
  /// What the cubes are states of.
  Puzzle puzzle;
  /// It may have to make tables first.
  std::function<std::unique_ptr<const Solver>()> make;
  bool has_phases = false;
  /// Whether only some of its solutions are optimal, so that the user is told which.
  bool notes_proof = false;
};

/// A method may have other work than solving, such as writing a formula.
using MethodPlan = std::variant<SolverPlan, Work>;

}  // namespace cubetab::cli
