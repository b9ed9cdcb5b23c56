#include "tables/container/container.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <system_error>
#include <vector>

#include "core/system/threads.hpp"
#include "tables/container/format.hpp"
#include "tables/container/frame_codec.hpp"

namespace cubetab {
namespace {

/// Threads take a huge page's worth of frames at a time, so that no two wait on one page fault.
constexpr std::size_t kShareSize = std::size_t{2} << 20U;

/// Threads that touch different frames seldom wait for each other.
constexpr std::size_t kLocks = 64;

/// What one thread needs to decode frames.
struct FrameBuffers {
  FrameDecoder decoder;
  std::vector<std::uint8_t> stored;
  std::vector<std::uint8_t> content;
};

/// Calls visit(frame, buffers) for every frame. Throws the failure of the lowest frame, whatever the timing.
template <class Visit>
void for_each_frame(const Framing& framing, unsigned threads, const Visit& visit) {
  const std::uint64_t frames = framing.frames();
  const std::uint64_t share = kShareSize / framing.frame_size();
  on_threads(threads)((frames + share - 1) / share, [&](std::size_t number) {
    FrameBuffers buffers;
    for (std::uint64_t frame = number * share; frame < std::min(frames, (number + 1) * share); ++frame)
      visit(frame, buffers);
  });
}

std::uint64_t physical_memory() {
  return static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) *
         static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
}

}  // namespace

struct Container::State {
  State(const std::filesystem::path& path, const FileKind& kind)
      : file(path, kind.noun),
        header(parse_header(file, kind)),
        index(parse_trailer(file, header)),
        ready(header.framing.frames()) {
    try {
      if (compressed()) expanded = Mapping::of_zeros(header.framing.size, Placement::kScattered);
    } catch (const std::system_error& error) {
      file.fail(fmt::format("cannot reserve {} bytes to expand it: {}", header.framing.size,
                            error.code().message()));
    }
  }

  [[nodiscard]] bool compressed() const { return header.framing.codec == Codec::kZstd; }

  void check(std::uint64_t frame, std::span<const std::uint8_t> stored) const {
    if (hash_frame(header.stored, frame, stored) != index.hashes[frame]) {
      file.damaged(fmt::format("frame {}, at byte {}, fails its checksum", frame, index.offsets[frame]));
    }
    if (!compressed() && !is_raw_frame(stored, header.framing.size_of(frame))) {
      file.damaged(fmt::format("frame {} is not a raw frame", frame));
    }
  }

  /// The stored bytes of a frame, checked where they are mapped.
  [[nodiscard]] std::span<const std::uint8_t> mapped(std::uint64_t frame) const {
    const auto stored =
        file.bytes().subspan(index.offsets[frame], index.offsets[frame + 1] - index.offsets[frame]);
    check(frame, stored);
    return stored;
  }

  /// The stored bytes of a frame, checked in a copy.
  std::span<const std::uint8_t> copied(std::uint64_t frame, FrameBuffers& buffers) const {
    buffers.stored.resize(index.offsets[frame + 1] - index.offsets[frame]);
    file.copy(index.offsets[frame], buffers.stored);
    check(frame, buffers.stored);
    return buffers.stored;
  }

  void decode(std::uint64_t frame, std::span<const std::uint8_t> stored, FrameDecoder& decoder,
              std::span<std::uint8_t> out) const {
    if (!decoder.decode(stored, out)) file.damaged(fmt::format("frame {} does not decode", frame));
  }

  /// The content of a frame, valid until `buffers` is used again.
  std::span<const std::uint8_t> content(std::uint64_t frame, FrameBuffers& buffers) const {
    buffers.content.resize(header.framing.size_of(frame));
    decode(frame, copied(frame, buffers), buffers.decoder, buffers.content);
    return buffers.content;
  }

  [[nodiscard]] std::span<std::uint8_t> home(std::uint64_t frame) const {
    return expanded.bytes().subspan(header.framing.start_of(frame), header.framing.size_of(frame));
  }

  /// Calls `expand` for a compressed frame and checks a raw one, unless the frame is ready. A frame that
  /// fails stays unready, and fails again on its next touch.
  template <class Expand>
  void make_ready(std::uint64_t frame, const Expand& expand) {
    const std::scoped_lock guard(frame_locks[frame % kLocks]);
    if (ready[frame].load(std::memory_order_relaxed)) return;
    if (compressed()) {
      expand();
    } else {
      static_cast<void>(mapped(frame));
    }
    ++touched;
    ready[frame].store(true, std::memory_order_release);
  }

  FrameDecoder borrow_decoder() {
    const std::scoped_lock guard(spare_lock);
    if (spare_decoders.empty()) return {};
    FrameDecoder decoder = std::move(spare_decoders.back());
    spare_decoders.pop_back();
    return decoder;
  }

  void give_back(FrameDecoder decoder) {
    const std::scoped_lock guard(spare_lock);
    spare_decoders.push_back(std::move(decoder));
  }

  MappedFile file;
  Header header;
  FrameIndex index;
  /// A frame's part is written under its lock, and never again once the frame is ready.
  Mapping expanded;
  std::vector<std::atomic<bool>> ready;
  std::atomic<std::uint64_t> touched{0};
  std::array<std::mutex, kLocks> frame_locks;
  std::mutex spare_lock;
  std::vector<FrameDecoder> spare_decoders;
};

Container::Container(const std::filesystem::path& path, const FileKind& kind)
    : state_(std::make_unique<State>(path, kind)),
      ready_(state_->ready.data()),
      payload_(state_->compressed() ? state_->expanded.bytes().data()
                                    : &state_->file.bytes()[state_->index.offsets[0] + kRawPrefixSize]),
      frame_gap_(state_->compressed() ? 0 : kRawOverhead),
      frame_bits_(state_->header.framing.frame_bits) {}

Container::Container(Container&&) noexcept = default;
Container& Container::operator=(Container&&) noexcept = default;
Container::~Container() = default;

const std::filesystem::path& Container::path() const {
  return state_->file.path();
}

std::uint32_t Container::version() const {
  return state_->header.version;
}

Codec Container::codec() const {
  return state_->header.framing.codec;
}

std::span<const std::uint8_t> Container::description() const {
  return state_->header.description;
}

std::uint64_t Container::size() const {
  return state_->header.framing.size;
}

std::uint64_t Container::file_size() const {
  return state_->file.bytes().size();
}

std::uint64_t Container::frames() const {
  return state_->header.framing.frames();
}

std::uint64_t Container::frames_touched() const {
  return state_->touched;
}

const std::uint8_t* Container::whole() const {
  return frame_gap_ == 0 && frames_touched() == frames() ? payload_ : nullptr;
}

void Container::touch(std::uint64_t frame) const {
  State& state = *state_;
  state.make_ready(frame, [&] {
    const auto stored = state.mapped(frame);
    const auto home = state.home(frame);
    state.expanded.populate(state.header.framing.start_of(frame), home.size());
    FrameDecoder decoder = state.borrow_decoder();
    state.decode(frame, stored, decoder, home);
    state.give_back(std::move(decoder));
  });
}

void Container::read(std::uint64_t offset, std::span<std::uint8_t> out) const {
  const State& state = *state_;
  if (offset > size() || out.size() > size() - offset) {
    state.file.fail(
        fmt::format("cannot read {} bytes at offset {} of a payload of {}", out.size(), offset, size()));
  }
  FrameBuffers buffers;
  while (!out.empty()) {
    const auto rest = state.content(offset >> frame_bits_, buffers).subspan(offset % frame_size());
    const std::size_t count = std::min(rest.size(), out.size());
    std::ranges::copy(rest.first(count), out.begin());
    out = out.subspan(count);
    offset += count;
  }
}

void Container::load_all(unsigned threads) const {
  State& state = *state_;
  if (state.compressed() && size() > physical_memory()) {
    state.file.fail(fmt::format("it expands to {} bytes, more than the memory of this machine", size()));
  }
  const bool had_small_pages = frames_touched() != 0;
  if (state.compressed()) state.file.release_pages();
  state.expanded.prefer_huge_pages();
  for_each_frame(state.header.framing, threads, [&](std::uint64_t frame, FrameBuffers& buffers) {
    state.make_ready(frame, [&] {
      state.decode(frame, state.copied(frame, buffers), buffers.decoder, state.home(frame));
    });
  });
  if (had_small_pages) state.expanded.merge_small_pages();
}

void Container::damaged(std::string_view cause) const {
  state_->file.damaged(cause);
}

void Container::verify(unsigned threads) const {
  for_each_frame(state_->header.framing, threads,
                 [&](std::uint64_t frame, FrameBuffers& buffers) { state_->content(frame, buffers); });
}

}  // namespace cubetab
