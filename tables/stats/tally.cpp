#include "tables/stats/tally.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "core/error.hpp"

namespace cubetab {
namespace {

/// A part takes milliseconds, and a batch stays in the first cache.
constexpr std::uint64_t kNumbersPerPart = 4096;
constexpr std::size_t kStatesPerBatch = 64;
/// How often a state is drawn again for one that is legal.
constexpr int kMaxRedraws = 100'000;

/// A tally of some of the numbered states.
class PartTally {
 public:
  explicit PartTally(std::size_t kept) : kept_(kept) {}

  void add(std::uint64_t number, std::span<const Point> state, std::uint32_t distance) {
    if (distance == Measure::kBeyond) ++beyond_;
    if (distance >= Measure::kBeyond) return;
    deepen_to(distance + 1);
    ++counts_[distance];
    if (distance + 1 == counts_.size() && farthest_.size() < kept_)
      farthest_.emplace(number, Permutation(state.begin(), state.end()));
  }

  void absorb(PartTally other) {
    deepen_to(other.counts_.size());
    for (std::size_t distance = 0; distance < other.counts_.size(); ++distance)
      counts_[distance] += other.counts_[distance];
    beyond_ += other.beyond_;
    if (other.counts_.size() == counts_.size()) farthest_.merge(other.farthest_);
    while (farthest_.size() > kept_) farthest_.erase(std::prev(farthest_.end()));
  }

  Tallies take() && {
    Tallies tally{.counts = std::move(counts_), .beyond = beyond_};
    for (auto& numbered : farthest_) tally.farthest.push_back(std::move(numbered.second));
    return tally;
  }

 private:
  void deepen_to(std::size_t levels) {
    if (levels <= counts_.size()) return;
    counts_.resize(levels);
    farthest_.clear();
  }

  std::size_t kept_;
  Counts counts_;
  std::uint64_t beyond_ = 0;
  std::map<std::uint64_t, Permutation> farthest_;
};

/// `make(number, state)` returns whether there is such a state. `remake(number, state)` is called for one
/// that has no distance, and returns that of the state which takes its place.
template <class Make, class Remake>
Tallies tally_numbers(std::uint64_t size, std::size_t points, const Measure& measure,
                      const TallyOptions& options, Make make, Remake remake) {
  PartTally total(options.farthest);
  std::mutex mutex;
  options.for_each((size + kNumbersPerPart - 1) / kNumbersPerPart, [&](std::size_t part) {
    PartTally own(options.farthest);
    std::vector<Point> states(kStatesPerBatch * points);
    const auto state = [&](std::size_t place) { return std::span(states).subspan(place * points, points); };
    std::array<std::uint64_t, kStatesPerBatch> numbers{};
    std::array<std::uint32_t, kStatesPerBatch> distances{};
    const std::uint64_t end = std::min(size, (part + 1) * kNumbersPerPart);
    for (std::uint64_t next = part * kNumbersPerPart; next < end;) {
      std::size_t count = 0;
      for (; count < kStatesPerBatch && next < end; ++next) {
        if (make(next, state(count))) numbers[count++] = next;
      }
      measure.measure(std::span(states).first(count * points), std::span(distances).first(count));
      for (std::size_t i = 0; i < count; ++i)
        own.add(numbers[i], state(i),
                distances[i] == Measure::kNone ? remake(numbers[i], state(i)) : distances[i]);
    }
    const std::scoped_lock lock(mutex);
    total.absorb(std::move(own));
  });
  return std::move(total).take();
}

}  // namespace

Tallies tally_sample(const Population& population, std::uint64_t size, std::uint64_t seed,
                     const Measure& measure, const TallyOptions& options) {
  const auto draw = [&](std::uint64_t number, std::span<Point> state) {
    SplitMix random = SplitMix::stream(seed, number);
    population.draw(random, state);
    return true;
  };
  const auto draw_until_legal = [&](std::uint64_t number, std::span<Point> state) {
    SplitMix random = SplitMix::stream(seed, number);
    for (int draws = 0; draws < kMaxRedraws; ++draws) {
      population.draw(random, state);
      if (const std::uint32_t distance = measure.of(state); distance != Measure::kNone) return distance;
    }
    throw InputError("too few products of the moves can reach the goal to draw one at random");
  };
  return tally_numbers(size, population.points(), measure, options, draw, draw_until_legal);
}

Tallies tally_list(const Population::List& list, const Measure& measure, const TallyOptions& options) {
  return tally_numbers(
      list.size(), list.points(), measure, options,
      [&](std::uint64_t number, std::span<Point> state) { return list.state_into(state, number); },
      [](std::uint64_t /*number*/, std::span<Point> /*state*/) { return Measure::kNone; });
}

}  // namespace cubetab
