#include "tables/container/frame_encoding.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/system/pipeline.hpp"
#include "tables/container/frame_codec.hpp"

namespace cubetab {
namespace {

/// A batch and its compressed form stay in L2 between the steps.
constexpr std::uint64_t kBatchFrames = 8;

/// Lets the other threads go on while one is held up in a write.
constexpr std::size_t kBatchesPerThread = 3;

/// The buffers that carry consecutive frames through the pipeline; used for one batch after another.
class Batch {
 public:
  explicit Batch(const Blueprint& blueprint)
      : framing_(blueprint.framing), header_(blueprint.header), encoder_(framing_.codec) {}

  void encode(std::uint64_t first, std::uint64_t end, const Fill& fill) {
    const std::uint64_t start = framing_.start_of(first);
    content_.assign(std::min(framing_.start_of(end), framing_.size) - start, 0);
    fill(start, content_);

    stored_.resize((end - first) * FrameEncoder::room(framing_.size_of(first)));
    frames_.clear();
    used_ = 0;
    for (std::uint64_t frame = first; frame < end; ++frame) {
      const auto content =
          std::span(content_).subspan(framing_.start_of(frame) - start, framing_.size_of(frame));
      const std::span<std::uint8_t> room = std::span(stored_).subspan(used_);
      const std::size_t size = encoder_.encode(content, room);
      frames_.push_back({.size = size, .hash = hash_frame(header_, frame, room.first(size))});
      used_ += size;
    }
  }

  void hand_to(const FrameSink& sink) const { sink(frames_, std::span(stored_).first(used_)); }

 private:
  Framing framing_;
  std::span<const std::uint8_t> header_;
  FrameEncoder encoder_;
  std::vector<std::uint8_t> content_;
  std::vector<std::uint8_t> stored_;
  std::size_t used_ = 0;
  std::vector<StoredFrame> frames_;
};

}  // namespace

void encode_frames(const Blueprint& blueprint, std::uint64_t first, std::uint64_t end, unsigned threads,
                   const Fill& fill, const FrameSink& sink) {
  const std::uint64_t batches = (end - first + kBatchFrames - 1) / kBatchFrames;
  const auto workers =
      static_cast<unsigned>(std::max<std::uint64_t>(1, std::min<std::uint64_t>(batches, threads)));
  const std::size_t slots = workers == 1 ? 1 : workers * kBatchesPerThread;
  std::vector<std::optional<Batch>> ring(slots);
  std::vector<std::uint64_t> firsts(slots);
  std::uint64_t next = first;
  const auto start = [&](std::size_t slot) {
    firsts[slot] = std::exchange(next, next + kBatchFrames);
    return firsts[slot] < end;
  };
  const auto encode = [&](std::size_t slot) {
    Batch& batch = ring[slot] ? *ring[slot] : ring[slot].emplace(blueprint);
    batch.encode(firsts[slot], std::min(firsts[slot] + kBatchFrames, end), fill);
  };
  const auto finish = [&](std::size_t slot) { ring[slot].value().hand_to(sink); };
  run_pipeline({.threads = workers, .slots = slots, .start = start, .work = encode, .finish = finish});
}

std::vector<std::uint8_t> trailer_of(const Blueprint& blueprint, std::span<const StoredFrame> frames) {
  FrameIndex index{.offsets = {blueprint.header.size()}, .hashes = {}};
  for (const StoredFrame& frame : frames) {
    index.offsets.push_back(index.offsets.back() + frame.size);
    index.hashes.push_back(frame.hash);
  }
  return encode_trailer(blueprint.header, blueprint.framing, index);
}

}  // namespace cubetab
