#include "gen/blocks/distance_planes.hpp"

#include <algorithm>
#include <bit>

#include "gen/blocks/line_mask.hpp"

namespace cubetab {
namespace {

constexpr std::size_t kMaxWidth = 16;

void add_difference(Line& plane, const Line& with, const Line& without) {
  plane = {{plane.words[0] | (with.words[0] & ~without.words[0]),
            plane.words[1] | (with.words[1] & ~without.words[1])}};
}

}  // namespace

DistancePlanes::DistancePlanes(const PageIndex& index, PageRange own_pages, DistanceKind kind,
                               const SearchOptions& options, std::size_t planes_in_memory,
                               std::function<std::unique_ptr<PlaneStore>()> make_store)
    : index_(index),
      kind_(kind),
      kernels_(kernels_for(options.isa)),
      homes_(std::make_shared<const Homes>(own_pages, index.shape().blocks_per_page, options)),
      first_line_(own_pages.first * index.shape().blocks_per_page * index.shape().lines),
      planes_in_memory_(planes_in_memory),
      make_store_(std::move(make_store)) {}

Line* DistancePlanes::in_memory(std::size_t plane, std::size_t line) const {
  return planes_[plane].memory[line / index_.shape().lines] + line % index_.shape().lines;
}

void DistancePlanes::add_planes(std::size_t count) {
  while (planes_.size() < count) {
    planes_.push_back(planes_.size() < planes_in_memory_ ? Plane{{*homes_, index_.shape().lines}, nullptr}
                                                         : Plane{{}, make_store_()});
  }
}

void DistancePlanes::select_planes(std::size_t value) {
  require_storable(value);
  add_planes(std::bit_width(value));
  value_ = value;
}

const Line* DistancePlanes::view(std::size_t plane, std::size_t first, std::size_t count,
                                 std::vector<Line>& scratch) const {
  if (!planes_[plane].store) return in_memory(plane, first);
  scratch.resize(count);
  planes_[plane].store->read(first - first_line_, scratch);
  return scratch.data();
}

void DistancePlanes::load(std::size_t plane, std::size_t first, std::span<const Line> lines) {
  if (planes_[plane].store) return planes_[plane].store->write(first - first_line_, lines);
  std::ranges::copy(lines, in_memory(plane, first));
}

template <class Change>
void DistancePlanes::edit(std::size_t first, std::size_t count, Change change) {
  std::vector<Line> copy;
  for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
    if ((value_ >> plane & 1U) == 0) continue;
    if (!planes_[plane].store) {
      change(in_memory(plane, first));
      continue;
    }
    static_cast<void>(view(plane, first, count, copy));
    change(copy.data());
    load(plane, first, copy);
  }
}

void DistancePlanes::choose_base(const Histogram& histogram, std::uint64_t states) {
  if (kind_ == DistanceKind::kBound && !base_) base_ = base_of_bounds(histogram.counts, states);
}

void DistancePlanes::begin_level(std::size_t depth) {
  select_planes(stored_value(kind_, kind_ == DistanceKind::kBound ? depth - base_.value_or(depth) : depth));
}

template <class Change>
void DistancePlanes::try_to_edit(std::size_t first, std::size_t count, Change change) noexcept {
  try {
    edit(first, count, change);
  } catch (...) {
    if (!failed_.exchange(true)) failure_ = std::current_exception();
  }
}

void DistancePlanes::record(const Patch& patch) noexcept {
  const bool dense = 4 * count_marked(patch.changed, patch.lines) > patch.lines;
  try_to_edit(patch.block * index_.shape().lines + patch.first_line, patch.lines, [&](Line* lines) {
    const auto add = [lines, after = patch.after, before = patch.before](std::size_t line) {
      add_difference(lines[line], after[line], before[line]);
    };
    if (!dense) return for_each_marked(patch.changed, patch.lines, add);
    for (std::size_t line = 0, end = patch.lines; line < end; ++line) add(line);
  });
}

void DistancePlanes::record(std::size_t page, std::span<const InPage> states) noexcept {
  const BlockShape shape = index_.shape();
  const auto stride = static_cast<std::uint32_t>(shape.stride);
  const std::size_t page_lines = shape.blocks_per_page * shape.lines;
  try_to_edit(page * page_lines, page_lines, [&](Line* lines) {
    for (const InPage state : states)
      mark(lines[state.bit / stride * shape.lines + state.line].words.data(), state.bit % stride);
  });
}

void DistancePlanes::end_level() {
  if (failure_) std::rethrow_exception(failure_);
}

void DistancePlanes::mark_unseen(const BitmapSearch& search, std::size_t depth) {
  select_planes(Encoding::choose(kind_, depth, true, base_).farther.value());
  const std::size_t count = index_.shape().lines;
  homes_->for_each_block(homes_->team(), [&](std::size_t block) {
    const Line full = first_bits(index_.used_bits(block));
    std::vector<Line> scratch;
    const Line* seen_lines = search.seen(block, scratch);
    edit(block * count, count, [&](Line* lines) {
      for (std::size_t line = 0; line < count; ++line) add_difference(lines[line], full, seen_lines[line]);
    });
  });
}

void DistancePlanes::pack(std::size_t width, std::size_t first_line, std::size_t lines,
                          std::uint8_t* out) const {
  std::array<const Line*, kMaxWidth> planes{};
  std::array<std::vector<Line>, kMaxWidth> copies;
  for (std::size_t plane = 0; plane < planes_.size(); ++plane)
    planes[plane] = view(plane, first_line, lines, copies[plane]);
  kernels_.pack({out, planes.data(), lines, width, index_.shape().stride});
}

void DistancePlanes::fill(const Encoding& encoding, std::uint64_t offset, std::span<std::uint8_t> out) const {
  const std::size_t line_bytes = encoding.bytes(index_.shape().stride);
  while (!out.empty()) {
    const std::size_t skip = offset % line_bytes;
    std::size_t done = out.size() / line_bytes * line_bytes;
    // On several nodes, the next block may lie anywhere.
    if (homes_->team().nodes() > 1)
      done = std::min(done, (index_.shape().lines - offset / line_bytes % index_.shape().lines) * line_bytes);
    if (skip == 0 && done != 0) {
      pack(encoding.width, offset / line_bytes, done / line_bytes, out.data());
    } else {
      std::array<std::uint8_t, kLineBits * kMaxWidth / 8> line{};
      pack(encoding.width, offset / line_bytes, 1, line.data());
      done = std::min(out.size(), line_bytes - skip);
      std::copy_n(line.begin() + static_cast<std::ptrdiff_t>(skip), done, out.begin());
    }
    offset += done;
    out = out.subspan(done);
  }
}

}  // namespace cubetab
