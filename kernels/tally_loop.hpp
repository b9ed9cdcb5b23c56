// The tally kernel, over any vector layer.
#pragma once

#include "kernels/vector_layer.hpp"

namespace cubetab::loops {

/// Tallies runs of up to 32 lines, which is as many as have their words' flags in 64 bits.
template <class Simd>
class RunTally {
 public:
  static constexpr std::size_t kRun = 32;

  struct Flags {
    std::uint64_t changed = 0;
    std::uint64_t open = 0;
  };

  explicit RunTally(const Line& full) : full_(Simd::broadcast(full)), sums_(Simd::broadcast(Line{})) {}

  [[gnu::always_inline]] Flags run(const Tally& job, std::size_t first, std::size_t count) {
    Flags words;
    std::size_t i = 0;
    for (; i + Simd::kLines <= count; i += Simd::kLines) {
      add(Simd::load(job.before + first + i), Simd::load(job.after + first + i), i, words);
    }
    if (i < count) {
      add(load_padded<Simd>(job.before + first + i, count - i, job.full),
          load_padded<Simd>(job.after + first + i, count - i, job.full), i, words);
    }
    return {merge_pairs(words.changed), merge_pairs(words.open)};
  }

  [[nodiscard]] std::uint64_t total() const {
    Line lanes[Simd::kLines];
    Simd::store(lanes, sums_);
    std::uint64_t sum = 0;
    for (const Line& lane : lanes) sum += lane.words[0] + lane.words[1];
    return sum;
  }

 private:
  using Vector = typename Simd::Vector;

  [[gnu::always_inline]] void add(Vector before, Vector after, std::size_t line, Flags& words) {
    sums_ = Simd::add_ones(sums_, Simd::bit_xor(before, after));
    words.changed |= Simd::unequal_words(before, after) << (2 * line);
    words.open |= Simd::unequal_words(full_, after) << (2 * line);
  }

  /// Bit i of the result is the OR of bits 2i and 2i + 1. No pext: it is slow before Zen 3.
  static std::uint64_t merge_pairs(std::uint64_t bits) {
    bits = (bits | bits >> 1) & 0x5555555555555555;
    bits = (bits | bits >> 1) & 0x3333333333333333;
    bits = (bits | bits >> 2) & 0x0F0F0F0F0F0F0F0F;
    bits = (bits | bits >> 4) & 0x00FF00FF00FF00FF;
    bits = (bits | bits >> 8) & 0x0000FFFF0000FFFF;
    return (bits | bits >> 16) & 0xFFFFFFFF;
  }

  Vector full_;
  Vector sums_;
};

template <class Simd>
std::uint64_t tally(const Tally& job) {
  constexpr std::size_t kRun = RunTally<Simd>::kRun;
  RunTally<Simd> runs(job.full);
  std::size_t i = 0;
  for (; i + 2 * kRun <= job.count; i += 2 * kRun) {
    const auto low = runs.run(job, i, kRun);
    const auto high = runs.run(job, i + kRun, kRun);
    job.changed[i / 64] = low.changed | high.changed << kRun;
    job.open[i / 64] = low.open | high.open << kRun;
  }
  if (i < job.count) job.changed[i / 64] = job.open[i / 64] = 0;
  for (; i < job.count; i += kRun) {
    const auto flags = runs.run(job, i, std::min(kRun, job.count - i));
    job.changed[i / 64] |= flags.changed << (i % 64);
    job.open[i / 64] |= flags.open << (i % 64);
  }
  return runs.total();
}

}  // namespace cubetab::loops
