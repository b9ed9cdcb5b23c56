// How a distance becomes an entry of a table. Entries are packed from the low bits of a byte up.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace cubetab {

enum class DistanceKind : std::uint8_t {
  /// The distance itself.
  kExact,
  /// The distance modulo 3, as Cooperman and Finkelstein proposed. With inverse moves, that is enough to tell
  /// which neighbours are closer.
  kMod3,
  /// How far the distance is above a base, in two bits, as in Tomas Rokicki's nxopt. The base is so near the
  /// common distances that this prunes almost as well as they do, and the search ends two levels past it.
  kBound,
};

constexpr std::string_view distance_kind_name(DistanceKind kind) {
  if (kind == DistanceKind::kBound) return "bound";
  return kind == DistanceKind::kExact ? "exact" : "mod3";
}

/// The largest value of an entry.
constexpr std::size_t kMaxStoredDistance = 65535;

/// Throws Error unless an entry can hold `value`.
inline void require_storable(std::size_t value) {
  if (value <= kMaxStoredDistance) return;
  throw Error("a table file holds exact distances up to " + std::to_string(kMaxStoredDistance) +
              ", and this one goes farther");
}

/// For bounds, `distance` counts from the base.
constexpr std::size_t stored_value(DistanceKind kind, std::size_t distance) {
  return kind == DistanceKind::kMod3 ? distance % 3 : distance;
}

/// The levels past its base that a table of bounds tells apart from the farther ones.
constexpr std::size_t kLevelsPastBase = 2;

/// The first of the levels with these `counts` from which those levels promise to reach half of all `states`.
inline std::optional<std::size_t> base_of_bounds(std::span<const std::uint64_t> counts,
                                                 std::uint64_t states) {
  double seen = 0;
  for (std::size_t depth = 0; depth < counts.size(); ++depth) {
    const auto count = static_cast<double>(counts[depth]);
    const double growth = depth == 0 ? 1 : count / static_cast<double>(counts[depth - 1]);
    seen += count;
    if (2 * (seen + count * growth + count * growth * growth) >= static_cast<double>(states)) return depth;
  }
  return std::nullopt;
}

struct Encoding {
  DistanceKind kind = DistanceKind::kExact;
  /// Bits of an entry: 1, 2, 4, 8 or 16.
  std::size_t width = 4;
  /// In a partial table, the value of the states that are farther than the search went.
  std::optional<std::size_t> farther;
  /// In a table of bounds, the greatest distance that has the entry 0.
  std::size_t base = 0;

  /// The narrowest encoding for distances up to `depth`. Bounds that have no `base` yet take `depth` for it.
  static constexpr Encoding choose(DistanceKind kind, std::size_t depth, bool partial,
                                   std::optional<std::size_t> base = std::nullopt) {
    if (kind == DistanceKind::kBound) {
      const std::size_t farther = depth + 1 - base.value_or(depth);
      return {kind, 2, partial ? std::optional(farther) : std::nullopt, base.value_or(depth)};
    }
    if (kind == DistanceKind::kMod3) return {kind, 2, partial ? std::optional<std::size_t>(3) : std::nullopt};
    std::size_t width = 1;
    while ((depth + (partial ? 1 : 0)) >> width != 0) width *= 2;
    return {kind, width, partial ? std::optional(depth + 1) : std::nullopt};
  }
  [[nodiscard]] constexpr std::uint64_t bytes(std::uint64_t entries) const { return entries / 8 * width; }
  bool operator==(const Encoding&) const = default;
};

}  // namespace cubetab
