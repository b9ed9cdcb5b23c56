// Counts the states of a population by any measure of them: a sample, or all of a list. The result is the
// same on any number of threads.
#pragma once

#include "core/for_each.hpp"
#include "core/space/population.hpp"

namespace cubetab {

/// Gives each of some states of the whole puzzle a distance. Any threads may use it at once.
class Measure {
 public:
  /// For a state that is farther than a partial table goes.
  static constexpr std::uint32_t kBeyond = UINT32_MAX - 1;
  /// For one that is illegal, or has no way to the goal. It is left out of a tally.
  static constexpr std::uint32_t kNone = UINT32_MAX;

  Measure() = default;
  Measure(const Measure&) = delete;
  Measure& operator=(const Measure&) = delete;
  virtual ~Measure() = default;

  /// `states` has one after another, as many as there are `distances`.
  virtual void measure(std::span<const Point> states, std::span<std::uint32_t> distances) const = 0;
  [[nodiscard]] std::uint32_t of(std::span<const Point> state) const {
    std::uint32_t distance = kNone;
    measure(state, {&distance, 1});
    return distance;
  }
};

struct Tallies {
  Counts counts;
  std::uint64_t beyond = 0;
  /// The first few states of the last of `counts`.
  std::vector<Permutation> farthest{};
};

struct TallyOptions {
  ForEach for_each;
  /// How many of the farthest states to keep.
  std::size_t farthest = 0;
};

/// Of the first `size` states of an endless sequence that `seed` sets on every machine.
Tallies tally_sample(const Population& population, std::uint64_t size, std::uint64_t seed,
                     const Measure& measure, const TallyOptions& options);
Tallies tally_list(const Population::List& list, const Measure& measure, const TallyOptions& options);

}  // namespace cubetab
