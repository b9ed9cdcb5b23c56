// The jobs of a solver's inner loop. A state of up to 64 points is a row of bytes, so the product of two is
// one table look-up of a vector unit, and so is each step of finding its address.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace cubetab {

constexpr std::size_t kRowPoints = 64;
constexpr std::size_t kKeyBytes = 32;
constexpr std::size_t kHalfKey = kKeyBytes / 2;

/// A permutation or a colouring. In a job of `points` points, the later bytes of a result mean nothing.
struct alignas(kRowPoints) Row {
  std::array<std::uint8_t, kRowPoints> at;
};

/// The row with first[second[q]] at q. Both have values below the job's `points` in their first bytes, and
/// below kRowPoints in the rest.
struct RowProduct {
  const Row* first;
  const Row* second;
};

/// out[i] is in[i], for each i below count. No factor may lie in `out`.
struct Multiply {
  Row* out;
  const RowProduct* in;
  std::size_t count;
  std::size_t points;
};

/// A row times some factors from a list, which are multiplied from left to right.
struct RowChain {
  static constexpr std::size_t kFactors = 4;
  static constexpr std::size_t kFactorBits = 16;
  static constexpr std::uint16_t factor(std::uint64_t factors, std::size_t place) {
    return static_cast<std::uint16_t>(factors >> place * kFactorBits);
  }

  std::uint64_t factors;
  std::uint32_t first;
};

/// out[i] is in[i], for each i below count. The rows are as in a RowProduct, and none may lie in `out`.
struct MultiplyChains {
  Row* out;
  const RowChain* in;
  std::size_t count;
  std::size_t points;
  const Row* firsts;
  const Row* factors;
};

/// Some points, or the colours that a state shows there.
struct alignas(kKeyBytes) RowKey {
  std::array<std::uint8_t, kKeyBytes> at;
};

/// The state as a table sees it after one of its symmetries.
struct RowImage {
  static constexpr std::size_t kColours = 16;
  static constexpr std::array<std::uint8_t, 2> kColourUnit{1, kColours};

  /// For each point of the table's board, the point of the state.
  Row points;
  /// For each point of the state, its colour for the line plus kColours times its colour for the bit.
  Row colours;
};

/// A perfect hash, so an unknown key gets the value of some known one, or 0.
struct RowHash {
  static constexpr std::uint64_t kGolden = 0x9e3779b97f4a7c15U;

  [[nodiscard]] std::uint64_t sum_of(const RowKey& key) const {
    return word(key, 0) * weights[0] + word(key, 1) * weights[1] + word(key, 2) * weights[2] +
           word(key, 3) * weights[3];
  }
  /// Of the line's colours in the first half, or of the bit's in the second.
  [[nodiscard]] std::uint64_t sum_of(const RowKey& key, std::size_t half) const {
    const std::uint64_t mask = 0x0f0f0f0f0f0f0f0fU * RowImage::kColourUnit[half];
    return (word(key, 2 * half) & mask) * weights[0] + (word(key, 2 * half + 1) & mask) * weights[1];
  }
  [[nodiscard]] static std::uint64_t taking_in(std::uint64_t sum, std::uint32_t value) {
    return (sum + value) * kGolden;
  }
  [[nodiscard]] std::size_t bucket_of(std::uint64_t sum) const { return (sum >> 32U) * buckets >> 32U; }
  [[nodiscard]] std::size_t slot_of(std::uint64_t sum, std::uint16_t pilot) const {
    return ((sum ^ pilot * kGolden) * kGolden >> 32U) * slots >> 32U;
  }
  [[nodiscard]] std::uint32_t value_of(std::uint64_t sum) const {
    return values[slot_of(sum, pilots[bucket_of(sum)])];
  }

  static std::uint64_t word(const RowKey& key, std::size_t number) {
    std::uint64_t value = 0;
    std::memcpy(&value, &key.at[number * sizeof value], sizeof value);
    return value;
  }

  std::array<std::uint64_t, kKeyBytes / 8> weights;
  std::size_t buckets;
  std::size_t slots;
  const std::uint16_t* pilots;
  const std::uint32_t* values;
};

/// Its key for a state is colours[state[points[c]]].
struct RowPattern {
  Row colours;
  RowKey points;
};

/// One way to show a table the states.
struct RowFrame {
  /// That of the page, and then one for each of the layout's `classes`.
  const RowPattern* patterns;
  /// One for each symmetry.
  const RowImage* images;
};

/// A table of lines. The key of a state's line and bit is
/// image.colours[state[image.points[columns[column_sets[page]][c]]]].
struct RowLayout {
  static constexpr unsigned kSymmetryBits = 8;

  /// For patterns that count only up to relabelling. The sum of the page's key takes in their values.
  std::span<const RowHash> classes;
  /// Its value is the stored page, above the number of the symmetry that leads there.
  RowHash page;
  // Their values add up to the entry within the page.
  RowHash line;
  RowHash bit;
  /// For each stored page, a place in `columns`. Most pages share theirs with many others.
  const std::uint32_t* column_sets;
  const RowKey* columns;
  std::uint64_t page_entries;
};

struct RowQuery {
  RowProduct state;
  const RowFrame* frame;
};

/// out[i] is the entry of in[i], for each i below count.
struct Locate {
  std::uint64_t* out;
  const RowQuery* in;
  std::size_t count;
  std::size_t points;
  const RowLayout* layout;
};

}  // namespace cubetab
