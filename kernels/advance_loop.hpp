// The move kernel for packed states, over any vector layer. Each lane holds a word of a different state, so
// the fields are shuffled where they lie: nothing is unpacked, and a state may have any number of slots.
#pragma once

#include "kernels/vector_layer.hpp"

namespace cubetab::loops {

/// `Word` is the layer's WordVector, or one word for the states that do not fill a vector.
template <class Simd, class Word>
struct FieldLoops {
  static constexpr std::size_t kLanes = sizeof(Word) / 8;

  [[gnu::always_inline]] static Word load(const std::uint64_t* words) {
    Word result;
    std::memcpy(&result, words, sizeof result);
    return result;
  }

  /// All ones where `difference` has wrapped round. Not every instruction set compares unsigned words.
  [[gnu::always_inline]] static Word negative(Word difference) { return 0 - (difference >> 63); }

  /// `step` is a copy because a store may alias it, and would force its fields to be read again.
  static void shift(const FieldShift step, const std::uint64_t* in, std::uint64_t* out, std::size_t count) {
    for (std::size_t i = 0; i < count; i += kLanes) {
      const Word word = load(in + i);
      const Word rotated = word << step.rotation | word >> (64 - step.rotation) % 64;
      const Word result = load(out + i) | (rotated & step.mask);
      std::memcpy(out + i, &result, sizeof result);
    }
  }

  static void twist(const FieldTwist step, std::uint64_t* out, std::size_t count) {
    for (std::size_t i = 0; i < count; i += kLanes) {
      const Word word = load(out + i);
      const Word field = word >> step.shift & step.mask;
      const Word turns = negative(field - step.end) & ~negative(field - step.first);
      const Word wraps = ~negative((field & step.orientation_mask) + step.amount - step.period);
      const Word result = word + (((step.amount - (wraps & step.period)) & turns) << step.shift);
      std::memcpy(out + i, &result, sizeof result);
    }
  }

  /// Moves `count` states from `first` on, which fill whole vectors.
  static void run(const Advance& job, std::size_t first, std::size_t count) {
    if (count == 0) return;
    for (const FieldShift& step : job.shifts)
      shift(step, job.in + step.from * job.count + first, job.out + step.to * job.count + first, count);
    for (const FieldTwist& step : job.twists) twist(step, job.out + step.word * job.count + first, count);
  }
};

template <class Simd>
void advance(const Advance& job) {
  using Vectors = FieldLoops<Simd, typename Simd::WordVector>;
  std::fill_n(job.out, job.words * job.count, 0);
  const std::size_t whole = job.count / Vectors::kLanes * Vectors::kLanes;
  Vectors::run(job, 0, whole);
  FieldLoops<Simd, std::uint64_t>::run(job, whole, job.count - whole);
}

}  // namespace cubetab::loops
