// Picks states of tables, and gives them as scrambles in the puzzle's own turns.
#pragma once

#include "core/notation/sequence.hpp"
#include "solver/solver.hpp"
#include "solver/table_source.hpp"

namespace cubetab {

struct ScrambleRequest {
  std::size_t count = 1;
  std::uint64_t seed = 0;
  /// Only states this far from the goal. It needs one table, of exact distances.
  std::optional<std::size_t> distance{};
};

using OnScramble = std::function<void(const std::vector<Turn>&)>;

/// Uniformly random states of one table, or of the group that a chain of whole tables solves. Throws
/// InputError if the tables do not suit the request.
void random_scrambles(const std::vector<Table>& tables, const TableSource& source,
                      const ScrambleRequest& request, const OnScramble& on_scramble);

/// Uniformly random products of the moves of `problem`, which `solver` must solve. A seed gives the same
/// states as with a chain that has those moves.
void random_scrambles(const Problem& problem, const Solver& solver, const ScrambleRequest& request,
                      const OnScramble& on_scramble);

/// Up to `count` states, spread evenly over the last level.
std::vector<std::vector<Turn>> antipodes(const Table& table, const TableSource& source, std::size_t count);

}  // namespace cubetab
