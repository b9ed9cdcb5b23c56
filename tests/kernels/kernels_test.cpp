// The portable kernels against the oracle, and all others that can run here against the portable ones.
#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <numeric>
#include <random>

#include "kernels/dispatch.hpp"
#include "tests/kernels/fenced_array.hpp"
#include "tests/kernels/oracle.hpp"
#include "tests/kernels/random_rows.hpp"

namespace cubetab {

#if defined(CUBETAB_HAVE_EMULATED_AVX512)
extern const Kernels kEmulatedAvx512bwKernels;
extern const Kernels kEmulatedAvx512Kernels;
#endif

namespace {

struct Subject {
  std::string name;
  const Kernels* kernels;
  const Kernels* reference;

  friend std::ostream& operator<<(std::ostream& out, const Subject& subject) { return out << subject.name; }
};

std::vector<Subject> subjects() {
  const Kernels* portable = &kernels_for(Isa::kPortable);
  std::vector<Subject> all;
  for (const Isa isa : supported_isas()) {
    all.push_back({std::string(isa_name(isa)), &kernels_for(isa),
                   isa == Isa::kPortable ? &oracle::kKernels : portable});
  }
#if defined(CUBETAB_HAVE_EMULATED_AVX512)
  all.push_back({"emulated_avx512bw", &kEmulatedAvx512bwKernels, portable});
  all.push_back({"emulated_avx512", &kEmulatedAvx512Kernels, portable});
#endif
  return all;
}

/// Every remainder of a batch and of a summary word, and both sizes of the portable pull's tables.
std::vector<std::size_t> counts() {
  std::vector<std::size_t> all(70);
  std::iota(all.begin(), all.end(), 0);
  all.insert(all.end(), {127, 128, 129, 729, 2187});
  return all;
}

class Random {
 public:
  explicit Random(std::size_t seed) : engine_(seed) {}

  std::size_t below(std::size_t limit) { return engine_() % limit; }
  Line line() { return {{engine_(), engine_()}}; }
  Line sparse_line() { return {{engine_() & engine_(), engine_() & engine_()}}; }

  /// Often `line` itself or one bit away, where a comparison is easiest to get wrong.
  Line near(Line line) {
    const std::size_t kind = below(3);
    if (kind == 1) line.words[below(2)] ^= std::uint64_t{1} << below(64);
    return kind == 2 ? this->line() : line;
  }

  /// Permutes the first `bits` bits, and clears the rest.
  Shuffle permutation(std::size_t bits) {
    std::vector<std::uint8_t> sources(bits);
    std::iota(sources.begin(), sources.end(), 0);
    std::shuffle(sources.begin(), sources.end(), engine_);
    Shuffle shuffle{};
    shuffle.source.fill(Shuffle::kNone);
    for (std::size_t bit = 0; bit < bits; ++bit) shuffle.source[Shuffle::slot(bit)] = sources[bit];
    return shuffle;
  }

  /// With repeated sources, and gaps anywhere.
  Shuffle any_shuffle() {
    Shuffle shuffle{};
    for (std::uint8_t& source : shuffle.source) {
      source = below(5) == 0 ? Shuffle::kNone : static_cast<std::uint8_t>(below(kLineBits));
    }
    return shuffle;
  }

 private:
  std::mt19937_64 engine_;
};

// Each run_* makes its input from its arguments alone, and returns all that the kernel wrote.

/// Which of a pull's maps are not null.
enum class Mapped : std::uint8_t { kTwice, kOnce, kNot };

std::vector<Line> run_pull(const Kernels& kernels, std::size_t count, Mapped mapped, const Shuffle* shuffle,
                           const ByteShuffle* byte_shuffle = nullptr) {
  const std::size_t source_lines = mapped == Mapped::kNot ? count : 97;
  const std::size_t map_size = mapped == Mapped::kOnce ? count : 211;
  Random random(count);
  const FencedArray<Line> source(source_lines, [&] { return random.line(); });
  const FencedArray<std::uint16_t> line_map(map_size, [&] { return random.below(97); });
  const FencedArray<std::uint16_t> order(count, [&] { return random.below(map_size); });
  const FencedArray<Line> out(count, [&] { return random.sparse_line(); });
  const std::vector<Line> next(count);
  const FencedArray<Line> base(count, [&] { return random.sparse_line(); });
  kernels.pull(
      {.out = out.data(),
       .base = count % 2 == 0 ? out.data() : base.data(),
       .source = source.data(),
       .line_map = mapped == Mapped::kNot ? nullptr : line_map.data(),
       .order = mapped == Mapped::kTwice ? order.data() : nullptr,
       .count = count,
       .shuffle = shuffle,
       .byte_shuffle = byte_shuffle,
       .prefetch = {count % 3 == 0 ? next.data() : nullptr, count % 5 == 0 ? next.data() : nullptr}});
  return out.copy();
}

auto run_tally(const Kernels& kernels, std::size_t count, Line full) {
  Random random(count);
  const FencedArray<Line> after(count, [&] { return random.near(full); });
  const FencedArray<Line> before(count, [&, next = after.data()]() mutable { return random.near(*next++); });
  const FencedArray<std::uint64_t> changed((count + 63) / 64, [] { return ~std::uint64_t{0}; });
  const FencedArray<std::uint64_t> open((count + 63) / 64, [] { return ~std::uint64_t{0}; });
  const std::uint64_t bits =
      kernels.tally({before.data(), after.data(), count, full, changed.data(), open.data()});
  return std::tuple(bits, changed.copy(), open.copy());
}

std::vector<std::uint8_t> run_pack(const Kernels& kernels, std::size_t count, std::size_t width,
                                   std::size_t entries) {
  Random random(count * 1000 + entries + width);
  std::deque<FencedArray<Line>> storage;
  std::vector<const Line*> planes(width);
  for (const Line*& plane : planes) {
    if (random.below(5) != 0) plane = storage.emplace_back(count, [&] { return random.line(); }).data();
  }
  const FencedArray<std::uint8_t> out(count * entries * width / 8, [] { return 0xA5; });
  kernels.pack({out.data(), planes.data(), count, width, entries});
  return out.copy();
}

std::vector<std::uint64_t> run_advance(const Kernels& kernels, std::size_t count, std::size_t words) {
  Random random(count * 10 + words);
  const auto word = [&] { return random.line().words[0]; };
  std::vector<FieldShift> shifts{{0, 0, 0, word()}};
  std::vector<FieldTwist> twists;
  for (std::size_t i = 0; i < 4 * words; ++i) {
    shifts.push_back(
        {random.below(words), random.below(words), static_cast<unsigned>(random.below(64)), word()});
    const std::size_t period = 2 + random.below(3);
    twists.push_back({random.below(words), static_cast<unsigned>(random.below(60)), 31, 4 * random.below(4),
                      4 * (4 + random.below(5)), 3, 1 + random.below(period - 1), period});
  }
  const FencedArray<std::uint64_t> in(count * words, word);
  const FencedArray<std::uint64_t> out(count * words, word);
  kernels.advance({out.data(), in.data(), count, words, shifts, twists});
  return out.copy();
}

class Kernel : public testing::TestWithParam<Subject> {
 protected:
  const Kernels& kernels_ = *GetParam().kernels;
  const Kernels& reference_ = *GetParam().reference;
};

TEST_P(Kernel, PullsWithoutAShuffle) {
  for (const std::size_t count : counts()) {
    for (const Mapped mapped : {Mapped::kTwice, Mapped::kOnce, Mapped::kNot}) {
      ASSERT_EQ(run_pull(kernels_, count, mapped, nullptr), run_pull(reference_, count, mapped, nullptr))
          << count << " lines";
    }
  }
}

TEST_P(Kernel, PullsThroughAnyShuffle) {
  Random random(1);
  for (const std::size_t count : counts()) {
    for (const Shuffle& shuffle : {random.permutation(128), random.permutation(81), random.any_shuffle()}) {
      for (const Mapped mapped : {Mapped::kTwice, Mapped::kOnce}) {
        ASSERT_EQ(run_pull(kernels_, count, mapped, &shuffle), run_pull(reference_, count, mapped, &shuffle))
            << count << " lines";
      }
    }
  }
}

TEST_P(Kernel, PullsThroughShufflesOfWholeBytes) {
  Random random(2);
  for (const std::size_t count : counts()) {
    const Shuffle within = random.permutation(8);
    Shuffle shuffle{};
    for (std::size_t byte = 0; byte < sizeof(Line); ++byte) {
      const std::size_t from = random.below(sizeof(Line) + 2);
      for (std::size_t bit = 0; bit < 8; ++bit) {
        shuffle.source[Shuffle::slot(8 * byte + bit)] =
            from < sizeof(Line) ? static_cast<std::uint8_t>(8 * from + within.source[Shuffle::slot(bit)])
                                : Shuffle::kNone;
      }
    }
    const ByteShuffle bytes = as_byte_shuffle(shuffle).value();
    for (const Mapped mapped : {Mapped::kTwice, Mapped::kOnce}) {
      ASSERT_EQ(run_pull(kernels_, count, mapped, &shuffle, &bytes),
                run_pull(reference_, count, mapped, &shuffle))
          << count << " lines";
    }
    std::uint8_t& changed = shuffle.source[random.below(kLineBits)];
    changed = changed == Shuffle::kNone ? 0 : changed ^ 8U;
    EXPECT_FALSE(as_byte_shuffle(shuffle));
  }
}

TEST_P(Kernel, PullsEveryBitToEveryPlace) {
  std::vector<Line> single_bits(kLineBits);
  std::vector<std::uint16_t> in_order(kLineBits);
  std::iota(in_order.begin(), in_order.end(), 0);
  for (std::size_t bit = 0; bit < kLineBits; ++bit) single_bits[bit].words[bit / 64] = 1ULL << (bit % 64);

  for (std::size_t distance = 0; distance < kLineBits; ++distance) {
    Shuffle rotation{};
    std::vector<Line> expected(kLineBits);
    for (std::size_t bit = 0; bit < kLineBits; ++bit) {
      rotation.source[Shuffle::slot((bit + distance) % kLineBits)] = static_cast<std::uint8_t>(bit);
      expected[bit] = single_bits[(bit + distance) % kLineBits];
    }
    std::vector<Line> out(kLineBits);
    kernels_.pull({.out = out.data(),
                   .base = out.data(),
                   .source = single_bits.data(),
                   .line_map = in_order.data(),
                   .order = nullptr,
                   .count = kLineBits,
                   .shuffle = &rotation});
    ASSERT_EQ(out, expected) << "rotated by " << distance;
  }
}

TEST_P(Kernel, PullsWithIndexesUpTo65535) {
  std::vector<Line> source(65536);
  source.back() = {{3, 5}};
  std::vector<std::uint16_t> line_map(65536);
  line_map[40000] = 65535;
  const std::vector<std::uint16_t> order(19, 40000);
  std::vector<Line> out(order.size());
  kernels_.pull({.out = out.data(),
                 .base = out.data(),
                 .source = source.data(),
                 .line_map = line_map.data(),
                 .order = order.data(),
                 .count = order.size()});
  EXPECT_EQ(out, std::vector<Line>(order.size(), source.back()));
}

TEST_P(Kernel, Tallies) {
  for (const std::size_t count : counts()) {
    for (const Line full : {Line{{~0ULL, ~0ULL}}, Line{{~0ULL, ~0ULL >> 8}}, Line{{1, 0}}}) {
      ASSERT_EQ(run_tally(kernels_, count, full), run_tally(reference_, count, full)) << count << " lines";
    }
  }
}

TEST_P(Kernel, TalliesMoreBitsThanANarrowCounterHolds) {
  constexpr std::size_t kCount = 8192;
  const Line full{{~0ULL, ~0ULL}};
  const std::vector<Line> before(kCount);
  const std::vector<Line> after(kCount, full);
  std::vector<std::uint64_t> changed(kCount / 64);
  std::vector<std::uint64_t> open(kCount / 64, 1);
  EXPECT_EQ(kernels_.tally({before.data(), after.data(), kCount, full, changed.data(), open.data()}),
            kCount * kLineBits);
  EXPECT_EQ(changed, std::vector<std::uint64_t>(kCount / 64, ~0ULL));
  EXPECT_EQ(open, std::vector<std::uint64_t>(kCount / 64, 0));
}

TEST_P(Kernel, Packs) {
  for (const std::size_t width : {1, 2, 4, 8, 16}) {
    for (std::size_t entries = 0; entries <= kLineBits; entries += 8) {
      for (const std::size_t count : {0, 1, 2, 3, 4, 5, 18, 39}) {
        ASSERT_EQ(run_pack(kernels_, count, width, entries), run_pack(reference_, count, width, entries))
            << count << " lines of " << entries << " entries of " << width << " bits";
      }
    }
  }
}

TEST_P(Kernel, PacksTheFirstEntryIntoTheLowBits) {
  const Line ones{{0b0101, 0}};
  const Line twos{{0b1000'0110, 0}};
  const Line eights{{0b0001, 0}};
  const std::array<const Line*, 4> planes{&ones, &twos, nullptr, &eights};
  std::array<std::uint8_t, 4> out{};
  kernels_.pack({out.data(), planes.data(), 1, 4, 8});
  EXPECT_EQ(out, (std::array<std::uint8_t, 4>{0x29, 0x03, 0x00, 0x20}));
}

TEST_P(Kernel, AdvancesPackedStates) {
  for (const std::size_t words : {1, 2, 7}) {
    for (const std::size_t count : counts()) {
      ASSERT_EQ(run_advance(kernels_, count, words), run_advance(reference_, count, words))
          << count << " states of " << words << " words";
    }
  }
}

TEST_P(Kernel, MultipliesAndLocatesRows) {
  for (const std::size_t points : {1, 16, 17, 24, 32, 33, 48, 49, 64}) {
    for (const std::size_t count : {0, 1, 2, 255, 256, 257, 520}) {
      RandomRows tested(points, count);
      RandomRows expected(points, count);
      ASSERT_EQ(tested.multiply(kernels_), expected.multiply(reference_)) << count << " rows of " << points;
      ASSERT_EQ(tested.chain(kernels_), expected.chain(reference_)) << count << " rows of " << points;
      ASSERT_EQ(tested.locate(kernels_), expected.locate(reference_)) << count << " rows of " << points;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Isa, Kernel, testing::ValuesIn(subjects()), testing::PrintToStringParamName());

}  // namespace
}  // namespace cubetab
