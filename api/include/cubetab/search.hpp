// Solves by searching, where no one table holds all states: the whole 3x3x3 in few moves, or any goal of any
// puzzle optimally. Link cubetab::generate, since a solver makes the tables that it lacks.
//
// docs/methods.md says which method to use when.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "cubetab/build.hpp"

namespace cubetab::v2 {

/// A field means what the option of the same name does for `cubetab solve`.
struct SolverOptions {
  enum class Method { kOptimal, kTwoPhase };

  Method method = Method::kOptimal;
  std::optional<std::size_t> max_length{};
  /// In seconds, for each cube.
  std::optional<double> time_limit{};
  /// Tables by name or file, in place of those that an optimal search would choose.
  std::vector<std::string> prune{};
};

struct Solution {
  /// With spaces between them.
  std::string moves;
  /// In the metric.
  std::size_t length = 0;
  /// Whether it is proved that none is shorter.
  bool optimal = false;
};

/// Copies share its tables. Any threads may call the methods at once, and they then share the cores.
class Solver {
 public:
  /// An empty `goal` is the whole 3x3x3. The tables are kept in the folder of `build`. Some may be made only
  /// when a cube turns out to be hard, and `on_progress` does not hear of those.
  explicit Solver(const Description& goal = {}, const SolverOptions& options = {},
                  const BuildOptions& build = {});

  /// The bytes of a state's pieces.
  [[nodiscard]] std::size_t slots() const;

  // A cube is text, as for a Table, or the pieces of a State. If the limits allow no solution, the error is
  // Error::Kind::kGaveUp, and its message says what was proved.
  [[nodiscard]] Solution solve(std::string_view text, std::stop_token stop = {}) const;
  [[nodiscard]] Solution solve(std::span<const std::uint8_t> pieces, std::stop_token stop = {}) const;
  // Up to `count`, shortest first, and at most `within` moves longer than that. The two-phase method gives
  // no list.
  [[nodiscard]] std::vector<Solution> solutions(std::string_view text, std::size_t count,
                                                std::size_t within = 0, std::stop_token stop = {}) const;
  [[nodiscard]] std::vector<Solution> solutions(std::span<const std::uint8_t> pieces, std::size_t count,
                                                std::size_t within = 0, std::stop_token stop = {}) const;

 private:
  struct Parts;

  std::shared_ptr<const Parts> parts_;
};

}  // namespace cubetab::v2
