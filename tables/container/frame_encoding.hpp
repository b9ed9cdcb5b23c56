// Turns a payload, or some of it, into the frames of a container. A frame's bytes depend on its number and
// its content alone, so any threads and processes make the same.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "tables/container/format.hpp"

namespace cubetab {

/// Sets `out`, which starts as zeros, to the payload from `offset` on. It is called concurrently, for
/// disjoint ranges.
using Fill = std::function<void(std::uint64_t offset, std::span<std::uint8_t> out)>;

/// What is known of a container before its frames are made.
struct Blueprint {
  Framing framing;
  /// As it is stored.
  std::vector<std::uint8_t> header;
};

struct StoredFrame {
  std::uint64_t size;
  std::uint64_t hash;
};

/// Is given some consecutive frames, and their bytes.
using FrameSink =
    std::function<void(std::span<const StoredFrame> frames, std::span<const std::uint8_t> bytes)>;

/// Hands the frames from number `first` to before `end` to `sink`, in their order and in bounded memory.
void encode_frames(const Blueprint& blueprint, std::uint64_t first, std::uint64_t end, unsigned threads,
                   const Fill& fill, const FrameSink& sink);

/// What follows all `frames`.
std::vector<std::uint8_t> trailer_of(const Blueprint& blueprint, std::span<const StoredFrame> frames);

}  // namespace cubetab
