// The jobs of a solver's inner loop. A state of up to 64 points is a row of bytes, so the product of two is
// one table look-up of a vector unit, and so is each step of finding its address.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace cubetab {

constexpr std::size_t kRowPoints = 64;
/// The most bytes of a key.
constexpr std::size_t kRowColumns = 32;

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

/// The image of a state has back[state[forth[q]]] at q. It may be a conjugate, or a part, or both.
struct RowFrame {
  Row forth;
  Row back;
};

/// A key has colours[state[columns[c]]] in byte c. Its value comes from a perfect hash of the kind that is
/// called "hash and displace", so an unknown key gets the value of some known one.
struct RowCoordinate {
  using Key = std::array<std::uint64_t, kRowColumns / 8>;
  struct Hash {
    std::size_t bucket;
    std::size_t slot;
  };

  [[nodiscard]] Hash hash_of(const Key& key) const {
    const std::uint64_t sum =
        key[0] * weights[0] + key[1] * weights[1] + key[2] * weights[2] + key[3] * weights[3];
    return {.bucket = sum >> bucket_shift, .slot = sum >> slot_shift & slot_mask};
  }
  [[nodiscard]] std::uint16_t value_of(const Key& key) const {
    const Hash hash = hash_of(key);
    return values[hash.slot ^ displacements[hash.bucket]];
  }

  Row columns;
  Row colours;
  Key weights;
  unsigned bucket_shift;
  unsigned slot_shift;
  std::size_t slot_mask;
  const std::uint16_t* displacements;
  const std::uint16_t* values;
};

struct RowStage {
  RowCoordinate coordinate;
  /// One for each value.
  std::span<const Row> undo;
};

/// A layout of lines, as docs/file-format.md gives it under "The entry of a state".
struct RowLayout {
  RowCoordinate line;
  RowCoordinate bit;
  bool absolute_line;
  std::span<const RowStage> stages;
  /// Null if the identity is the only symmetry.
  const std::uint8_t* page_symmetry;
  const RowFrame* symmetries;
};

struct RowQuery {
  RowProduct state;
  const RowFrame* frame;
};

struct RowAddress {
  /// The rank of a stored page among all pages.
  std::uint32_t page;
  std::uint16_t line;
  std::uint16_t bit;
  bool operator==(const RowAddress&) const = default;
};

/// out[i] is the address of the image of the state in[i], for each i below count.
struct Locate {
  RowAddress* out;
  const RowQuery* in;
  std::size_t count;
  std::size_t points;
  const RowLayout* layout;
};

}  // namespace cubetab
