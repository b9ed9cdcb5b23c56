#include "tables/container/writer.hpp"

#include <fmt/format.h>

#include <vector>

#include "core/error.hpp"
#include "core/system/atomic_file.hpp"
#include "tables/container/frame_codec.hpp"

namespace cubetab {
namespace {

/// 32 KiB. Half of that is slower in bulk, and twice that only doubles the cost of a first probe: see
/// "Compression" in docs/file-format.md.
constexpr unsigned kUsualFrameBits = 15;

}  // namespace

Blueprint blueprint_of(const std::filesystem::path& path, const FileKind& kind,
                       std::span<const std::uint8_t> description, std::uint64_t size, Codec codec) {
  if (size > max_payload_bytes() || description.size() > max_description_bytes()) {
    throw Error(
        fmt::format("{}: cannot write: the {} is too large for the file format", path.string(), kind.noun));
  }
  const Framing framing{size, frame_bits_for(size), codec};
  return {.framing = framing, .header = encode_header(kind, framing, description)};
}

void write_container(const std::filesystem::path& path, const Blueprint& blueprint, unsigned threads,
                     const Fill& fill) {
  AtomicFile file(path);
  file.append(blueprint.header);
  std::vector<StoredFrame> all;
  encode_frames(blueprint, 0, blueprint.framing.frames(), threads, fill,
                [&](std::span<const StoredFrame> frames, std::span<const std::uint8_t> bytes) {
                  file.append(bytes);
                  all.insert(all.end(), frames.begin(), frames.end());
                });
  file.append(trailer_of(blueprint, all));
  file.commit();
}

unsigned frame_bits_for(std::uint64_t size) {
  unsigned bits = kUsualFrameBits;
  while (bits < kMaxFrameBits && size > kMaxFrames << bits) ++bits;
  return bits;
}

std::uint64_t max_payload_bytes() {
  return kMaxFrames << kMaxFrameBits;
}

std::uint64_t max_description_bytes() {
  return kMaxDescriptionSize;
}

std::uint64_t container_size_bound(std::uint64_t size) {
  const std::uint64_t frames = Framing{size, frame_bits_for(size), Codec::kNone}.frames();
  return kHeaderOverhead + size + frames * kRawOverhead + trailer_size(frames);
}

}  // namespace cubetab
