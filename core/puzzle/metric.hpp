// The metrics: which turns cost 1. Each is an entry of kMetrics, and no other code knows their names. One
// that counts in a new way also needs a value of an enumeration here, which core/describe/ turns into moves.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace cubetab {

struct Metric {
  enum class Powers : std::uint8_t {
    /// R brings R2 and R'.
    kAll,
    /// R brings R', and R2 is two moves.
    kInverse,
    /// R brings nothing.
    kNone,
  };

  enum class Layers : std::uint8_t {
    kAsListed,
    /// R and L bring the slice between them.
    kSlices,
    /// R and L bring all their products, such as (R2 L').
    kAxes,
  };

  /// In options, JSON and table files.
  std::string_view name;
  std::string_view title;
  /// Follows the name of a table in the name of its file.
  std::string_view file_suffix;
  Powers powers;
  Layers layers = Layers::kAsListed;

  /// Whether a turn by `amount` is as many moves, and not one.
  [[nodiscard]] constexpr bool counts_each_step() const { return powers == Powers::kInverse; }
  [[nodiscard]] constexpr std::size_t cost_of(std::int64_t amount) const {
    return counts_each_step() ? static_cast<std::size_t>(amount < 0 ? -amount : amount) : 1;
  }
  bool operator==(const Metric&) const = default;
};

inline constexpr Metric kHalfTurns{
    .name = "htm", .title = "half-turn metric", .file_suffix = "", .powers = Metric::Powers::kAll};
inline constexpr Metric kQuarterTurns{
    .name = "qtm", .title = "quarter-turn metric", .file_suffix = "-qtm", .powers = Metric::Powers::kInverse};
inline constexpr Metric kSliceTurns{.name = "stm",
                                    .title = "slice-turn metric",
                                    .file_suffix = "-stm",
                                    .powers = Metric::Powers::kAll,
                                    .layers = Metric::Layers::kSlices};
inline constexpr Metric kAxialTurns{.name = "atm",
                                    .title = "axial-turn metric",
                                    .file_suffix = "-atm",
                                    .powers = Metric::Powers::kAll,
                                    .layers = Metric::Layers::kAxes};
inline constexpr Metric kMovesAsGiven{
    .name = "exact", .title = "moves as given", .file_suffix = "", .powers = Metric::Powers::kNone};
/// The default comes first.
inline constexpr std::array kMetrics{kHalfTurns, kQuarterTurns, kSliceTurns, kAxialTurns, kMovesAsGiven};

/// Those that apply to any list of moves, and that users choose by name.
std::vector<Metric> named_metrics();
bool is_metric_name(std::string_view name);
/// One of those. Throws InputError.
Metric metric_named(std::string_view name);

}  // namespace cubetab
