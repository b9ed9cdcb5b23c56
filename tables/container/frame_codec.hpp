// Turns bytes into one zstd frame with a checksum, and back. An object serves one thread at a time.
#pragma once

#include <zstd.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "tables/container/kind.hpp"

namespace cubetab {

/// A raw frame is a prefix (frame header and block header), the content, and a 4-byte checksum.
constexpr std::size_t kRawPrefixSize = 12;
constexpr std::size_t kRawOverhead = kRawPrefixSize + 4;

/// Whether `stored` is laid out as the raw frame of `size` bytes.
bool is_raw_frame(std::span<const std::uint8_t> stored, std::size_t size);

/// Compresses at zstd's default level: for text, where matches pay.
std::vector<std::uint8_t> compress_text(std::span<const std::uint8_t> content);

/// Tuned for packed distances.
class FrameEncoder {
 public:
  explicit FrameEncoder(Codec codec);

  /// The room that `encode` needs for `size` bytes.
  static std::size_t room(std::size_t size) { return ZSTD_compressBound(size); }

  /// `content` is at most one zstd block, 128 KiB. Returns the length of the frame.
  std::size_t encode(std::span<const std::uint8_t> content, std::span<std::uint8_t> out);

 private:
  /// Null for Codec::kNone.
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_{nullptr, ZSTD_freeCCtx};
};

class FrameDecoder {
 public:
  FrameDecoder();

  /// Whether `stored` is valid zstd and fills `out` exactly.
  [[nodiscard]] bool decode(std::span<const std::uint8_t> stored, std::span<std::uint8_t> out);

 private:
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_;
};

}  // namespace cubetab
