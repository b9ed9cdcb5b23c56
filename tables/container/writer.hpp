// Writes a container, in bounded memory and with the same bytes for any number of threads.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include "tables/container/frame_encoding.hpp"

namespace cubetab {

/// For a payload of `size` bytes. Throws an Error that names `path` if the format cannot hold it.
Blueprint blueprint_of(const std::filesystem::path& path, const FileKind& kind,
                       std::span<const std::uint8_t> description, std::uint64_t size, Codec codec);

/// Replaces `path` atomically and durably, creating missing folders. A failure leaves the previous file, and
/// throws an Error that names the file and the cause; an exception from `fill` passes through as it is.
/// The ranges of `fill` start at multiples of the frame size, and only the last may end elsewhere.
void write_container(const std::filesystem::path& path, const Blueprint& blueprint, unsigned threads,
                     const Fill& fill);

inline void write_container(const std::filesystem::path& path, const FileKind& kind,
                            std::span<const std::uint8_t> description, std::uint64_t size, Codec codec,
                            unsigned threads, const Fill& fill) {
  write_container(path, blueprint_of(path, kind, description, size, codec), threads, fill);
}

/// The logarithm of the size of its frames. Those are larger than usual only where they would be too many.
unsigned frame_bits_for(std::uint64_t size);
/// What the format can hold: the bytes of a payload, and those of a description.
std::uint64_t max_payload_bytes();
std::uint64_t max_description_bytes();

/// The length of a file with Codec::kNone, less its compressed description. Codec::kZstd never needs more.
std::uint64_t container_size_bound(std::uint64_t size);

}  // namespace cubetab
