// The vector loops of the searches and the solvers, as one table of functions for each instruction set.
//
// Every instruction set computes the same bytes. No kernel allocates, starts a thread, or touches memory
// beyond the `count` elements that it is given; any count is allowed, 0 included.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "kernels/rows.hpp"

namespace cubetab {

constexpr std::size_t kLineBits = 128;

/// 128 states. Bit b is bit b % 64 of words[b / 64].
struct alignas(16) Line {
  std::array<std::uint64_t, 2> words;
  bool operator==(const Line&) const = default;
};

/// Output bit b is input bit source[slot(b)], or 0 where that is kNone. The order is that of the kernels'
/// eight rounds, one for each bit of a byte.
struct alignas(16) Shuffle {
  static constexpr std::uint8_t kNone = 0x80;
  static constexpr std::size_t slot(std::size_t bit) { return bit % 8 * 16 + bit / 8; }
  std::array<std::uint8_t, kLineBits> source;
};

/// A shuffle that keeps bytes whole and permutes the bits of each alike. It takes a fifth of the operations.
struct ByteShuffle {
  /// The source of each byte, or Shuffle::kNone.
  Line bytes;
  /// What each value of a byte's low and high nibble becomes.
  Line low;
  Line high;
};

std::optional<ByteShuffle> as_byte_shuffle(const Shuffle& shuffle);

/// out[i] = base[i] | shuffle(source[line_map[order[i]]]) for each i below count.
struct Pull {
  Line* out;
  /// It may be `out`, and otherwise must not overlap it.
  const Line* base;
  const Line* source;
  /// Null stands for the identity: in `order` at any time, and in `line_map` only if `order` and `shuffle`
  /// are null too.
  const std::uint16_t* line_map;
  const std::uint16_t* order;
  std::size_t count;
  /// Null for the identity.
  const Shuffle* shuffle = nullptr;
  /// Null, or the same as `shuffle`.
  const ByteShuffle* byte_shuffle = nullptr;
  /// Each is null, or `count` lines that a later pull will need. They are prefetched in order along the way.
  std::array<const Line*, 2> prefetch{};
};

/// Compares `count` lines before and after a level. Line i has bit i % 64 of word i / 64 in the two
/// summaries, which are overwritten; the unused bits of their last words become 0.
struct Tally {
  const Line* before;
  const Line* after;
  std::size_t count;
  /// A line with all its states set.
  Line full;
  /// The lines where after != before.
  std::uint64_t* changed;
  /// The lines where after != full.
  std::uint64_t* open;
};

/// Interleaves bit planes into entries. Each of `count` lines gives its first `entries` bits as entries of
/// `width` bits, where plane p supplies bit p. Entries fill `out` from the low bits of the first byte up.
struct Pack {
  std::uint8_t* out;
  /// `width` planes of `count` lines; a null plane is all zeros.
  const Line* const* planes;
  std::size_t count;
  /// 1, 2, 4, 8 or 16.
  std::size_t width;
  /// A multiple of 8, at most kLineBits.
  std::size_t entries;
};

/// Takes fields of a packed state to their new places: out[to] |= rotl(in[from], rotation) & mask.
struct FieldShift {
  std::size_t from;
  std::size_t to;
  /// Below 64.
  unsigned rotation;
  std::uint64_t mask;
};

/// Turns the piece in the field out[word] >> shift & mask, if the field's value is from `first` to before
/// `end`: adds `amount` to the bits of `orientation_mask`, modulo `period`. All these are below 2^63.
struct FieldTwist {
  std::size_t word;
  unsigned shift;
  std::uint64_t mask;
  std::uint64_t first;
  std::uint64_t end;
  std::uint64_t orientation_mask;
  std::uint64_t amount;
  std::uint64_t period;
};

/// Applies one move to `count` packed states of `words` words: from zeros, all shifts and then all twists.
/// Word w of state i is element w * count + i of `in` and of `out`, which must not overlap.
struct Advance {
  std::uint64_t* out;
  const std::uint64_t* in;
  std::size_t count;
  std::size_t words;
  std::span<const FieldShift> shifts;
  std::span<const FieldTwist> twists;
};

struct Kernels {
  void (*pull)(const Pull&);
  /// Returns the number of bits that differ between before and after.
  std::uint64_t (*tally)(const Tally&);
  void (*pack)(const Pack&);
  void (*advance)(const Advance&);
  void (*multiply)(const Multiply&);
  void (*chain)(const MultiplyChains&);
  void (*locate)(const Locate&);
};

}  // namespace cubetab
