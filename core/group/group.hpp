// A permutation group as a stabilizer chain (Sims's method, with Schreier's generators). The base is all
// points in increasing order, so the results of `minimize` depend on the group alone, and not on how it was
// generated.
#pragma once

#include <algorithm>
#include <optional>

#include "core/group/count.hpp"
#include "core/group/permutation.hpp"

namespace cubetab {

class Group {
 public:
  static constexpr auto kNoLimit = ~std::uint64_t{0};
  /// The memory of a chain that is made on the side of other work. It grows with the square of the points.
  static constexpr std::uint64_t kQuickBytes = 16 << 20U;

  /// The trivial group.
  explicit Group(std::size_t points = 0);
  Group(std::span<const Permutation> generators, std::size_t points);
  /// Nothing if the chain takes more than `operations` on points, or more than `bytes`.
  static std::optional<Group> within_budget(std::span<const Permutation> generators, std::size_t points,
                                            std::uint64_t operations, std::uint64_t bytes = kNoLimit);
  /// The same, within a third of a second and kQuickBytes.
  static std::optional<Group> if_quick(std::span<const Permutation> generators, std::size_t points) {
    return within_budget(generators, points, 1'000'000'000, kQuickBytes);
  }

  /// Adds an element without proving the chain complete. It is complete once `log_order` has reached a value
  /// that the caller knows by other means. False if it would take more than `bytes`, and is then of no use.
  bool absorb(Permutation element, std::uint64_t bytes = kNoLimit);

  [[nodiscard]] std::size_t points() const { return levels_.size(); }
  [[nodiscard]] bool trivial() const { return base_.empty(); }
  [[nodiscard]] Count order() const;
  [[nodiscard]] double log_order() const;
  [[nodiscard]] bool contains(Permutation element) const;
  [[nodiscard]] std::vector<Permutation> generators() const;
  /// Uniform, and the same on every machine for the same state of `random`, which gives 64 bits a call.
  template <class Random>
  [[nodiscard]] Permutation random_element(Random& random) const {
    Permutation result = identity(points());
    move_at_random(result, random);
    return result;
  }
  /// Replaces each of `points` by what such an element has there.
  template <class Random>
  void move_at_random(std::span<Point> points, Random& random) const {
    for (auto level = base_.rbegin(); level != base_.rend(); ++level) {
      const std::vector<Permutation>& choices = levels_[*level].transversal;
      const Permutation& factor = choices[random() % choices.size()];
      for (Point& point : points) point = factor[point];
    }
  }
  /// The same in half the time, for `points` in increasing order, and by other draws. The later factors of an
  /// element fix the first points.
  template <class Random>
  void images_at_random(std::span<const Point> points, std::span<Point> images, Random& random) const {
    std::ranges::copy(points, images.begin());
    std::size_t first = points.size();
    for (auto level = base_.rbegin(); level != base_.rend(); ++level) {
      const std::vector<Permutation>& choices = levels_[*level].transversal;
      const Point* factor = choices[(random() >> 16U) * choices.size() >> 48U].data();
      while (first > 0 && points[first - 1] >= *level) --first;
      for (Point& image : images.subspan(first)) image = factor[image];
    }
  }

  /// An element that has `point` at `image`, and fixes all points below `point`. Null if there is none, or if
  /// all elements that fix those also fix `point`.
  [[nodiscard]] const Permutation* homing(Point point, Point image) const;

  /// Replaces `values` by the lexicographically least compose(values, h) for h in the group. The values at
  /// the points that the group moves must be distinct.
  void minimize(std::span<Point> values) const;

 private:
  /// The elements that fix all points below this level's.
  struct Level {
    std::vector<Permutation> generators;
    /// transversal[i] has orbit[i] at this level's point. All are empty while the orbit is that point alone.
    std::vector<Point> orbit;
    std::vector<Permutation> transversal;
    std::vector<Permutation> inverses;
    /// For each point, 1 + its place in `orbit`, or 0.
    std::vector<Point> place;
  };

  /// Returns the first level that cannot reduce `element`, or points() if it is a member.
  std::size_t sift(Permutation& element, std::size_t from) const;
  void add_to_orbit(std::size_t level, Permutation element);
  void open_level(std::size_t level);
  bool extend(std::size_t level, const Permutation& generator, std::uint64_t& operations,
              std::uint64_t bytes);

  std::vector<Level> levels_;
  /// The levels with an orbit, in increasing order.
  std::vector<std::size_t> base_;
  /// Of the permutations in all levels.
  std::uint64_t bytes_ = 0;
};

}  // namespace cubetab
