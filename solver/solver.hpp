// What every solver is asked, and what it answers. A new method is one more class with this interface, and
// one more entry in cli/methods/methods.cpp.
#pragma once

#include <functional>
#include <stop_token>

#include "core/input/cube_input.hpp"
#include "core/notation/move_notation.hpp"
#include "core/puzzle/canonical_sequences.hpp"

namespace cubetab {

struct SolveRequest {
  /// Each extra move multiplies a list by about the number of moves.
  static constexpr std::size_t kMaxSlack = 20;

  /// The most solutions wanted, shortest first.
  std::size_t count = 1;
  /// They may be this much longer than optimal.
  std::size_t slack = 0;
  /// Whether a chain says what each of its tables did.
  bool with_phases = false;
  /// Whether a neutral solver gives one solution for each way of holding the puzzle. It is not for a list.
  bool each_way = false;
  /// A solver that tries one length after another tells it each that has no solution. It may be empty.
  std::function<void(std::size_t length)> on_empty_length{};
  /// If it is set, a pruned search that runs out of time for a list tells it why, and returns what it has.
  std::function<void(const std::string& cause)> on_cut_short{};
  /// A long search heeds it, and throws Stopped.
  std::stop_token stop{};

  [[nodiscard]] bool lists() const { return count > 1; }
  /// A list has both orders of commuting moves. A search for one solution need not try both.
  [[nodiscard]] CanonicalSequences::Orders orders() const {
    return lists() ? CanonicalSequences::Orders::kBoth : CanonicalSequences::Orders::kOne;
  }
};

/// Its turns are those of the solver's notation.
struct Solution {
  /// The share of one table of a chain, before the turns were merged.
  struct Phase {
    std::string table;
    std::vector<Turn> turns;
    /// In that table's moves.
    std::size_t length = 0;
  };

  std::vector<Turn> turns;
  /// In the metric.
  std::size_t length = 0;
  /// Whether it is known that no shorter one exists.
  bool optimal = false;
  std::vector<Phase> phases{};
  /// How the puzzle is turned as a whole before the first move. It adds nothing to the length.
  std::vector<Turn> rotation{};

  /// That of the phases before they were merged; or `length` if there are none.
  [[nodiscard]] std::size_t length_of_stages() const {
    std::size_t sum = phases.empty() ? length : 0;
    for (const Phase& phase : phases) sum += phase.length;
    return sum;
  }
  /// With the rotation first.
  [[nodiscard]] std::string text(const MoveNotation& notation) const {
    if (rotation.empty()) return notation.text(turns);
    return notation.text(rotation) + (turns.empty() ? "" : " " + notation.text(turns));
  }
};

class Solver {
 public:
  /// What one cube takes, so that a caller with many can share them out.
  enum class Effort : std::uint8_t {
    kMicroseconds,
    kOneThread,
    /// One, and those that no other call keeps busy.
    kIdleThreads,
    kAllThreads,
  };

  Solver() = default;
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  virtual ~Solver() = default;

  [[nodiscard]] virtual const MoveNotation& notation() const = 0;
  /// What its cubes are states of.
  [[nodiscard]] virtual const Puzzle& puzzle() const { return notation().puzzle(); }
  [[nodiscard]] virtual Effort effort() const = 0;

  /// Shortest first, and at least one. Throws InputError for a cube or a request that it cannot serve, and
  /// GaveUp if it meets its limits. Any threads may call it at once.
  [[nodiscard]] virtual std::vector<Solution> solve(const CubeInput& cube,
                                                    const SolveRequest& request) const = 0;
};

}  // namespace cubetab
