#include "tables/probe/row_keys.hpp"

#include <algorithm>

namespace cubetab {
namespace {

template <class Bytes>
Bytes bytes_of(std::span<const Point> values) {
  Bytes bytes{};
  std::ranges::transform(values, bytes.at.begin(),
                         [](Point value) { return static_cast<std::uint8_t>(value); });
  return bytes;
}

}  // namespace

Row row_of(std::span<const Point> values) {
  return bytes_of<Row>(values);
}

RowKey key_of(std::span<const Point> values) {
  return bytes_of<RowKey>(values);
}

std::vector<Point> padded(std::vector<Point> points, std::size_t size) {
  points.resize(size, Point{points.front()});
  return points;
}

PairOrbits::PairOrbits(std::span<const Permutation> moves, std::size_t points) : points_(points) {
  std::vector<Permutation> on_pairs;
  for (const Permutation& move : moves) {
    Permutation& pairs = on_pairs.emplace_back();
    for (const Point first : move) {
      for (const Point second : move) pairs.push_back(static_cast<Point>(first * points + second));
    }
  }
  orbit_ = orbits(on_pairs, points * points);
}

std::vector<Point> PairOrbits::telling(std::span<const Point> points, const Colouring& colours) const {
  std::vector<Point> places;
  for (const Point place : identity(points.size())) {
    const auto decides_it = [&](Point earlier) { return decides(points[earlier], points[place], colours); };
    if (std::ranges::none_of(places, decides_it)) places.push_back(place);
  }
  return places;
}

bool PairOrbits::decides(Point first, Point second, const Colouring& colours) const {
  const Point orbit = orbit_[first * points_ + second];
  std::array<std::optional<Point>, kRowPoints> decided{};
  for (std::size_t pair = 0; pair < orbit_.size(); ++pair) {
    if (orbit_[pair] != orbit) continue;
    std::optional<Point>& colour = decided.at(colours[pair / points_]);
    if (colour && *colour != colours[pair % points_]) return false;
    colour = colours[pair % points_];
  }
  return true;
}

}  // namespace cubetab
