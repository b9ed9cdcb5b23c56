#include "gen/distances.hpp"

#include <algorithm>
#include <bit>

#include "core/error.hpp"
#include "gen/parallel.hpp"
#include "gen/summary.hpp"
#include "gen/sweep.hpp"

namespace cubetab {
namespace {

constexpr std::size_t kMaxWidth = 16;

void add_difference(Line& plane, const Line& with, const Line& without) {
  plane = {{plane.words[0] | (with.words[0] & ~without.words[0]),
            plane.words[1] | (with.words[1] & ~without.words[1])}};
}

}  // namespace

Distances::Distances(const Index& index, Contract contract, const SearchOptions& options,
                     std::size_t max_planes)
    : index_(index),
      contract_(contract),
      max_planes_(max_planes),
      threads_(options.threads),
      kernels_(kernels_for(options.isa)) {}

void Distances::select_planes(std::size_t value) {
  if (std::bit_width(value) > max_planes_) {
    throw Error("the table goes deeper than expected, and distance " + std::to_string(value) +
                " does not fit the memory limit (see --memory, or --encoding mod3)");
  }
  selected_.clear();
  for (std::size_t plane = 0; value >> plane != 0; ++plane) {
    if (plane == planes_.size()) planes_.emplace_back(index_.blocks() * index_.layout().lines());
    if ((value >> plane & 1U) != 0) selected_.push_back(planes_[plane].data());
  }
}

void Distances::begin_level(std::size_t depth) {
  select_planes(stored_value(contract_, depth));
}

void Distances::record(const Patch& patch) noexcept {
  const std::size_t start = patch.block * index_.layout().lines() + patch.first_line;
  const bool dense = 4 * count_marked(patch.changed, patch.lines) > patch.lines;
  for (Line* plane : selected_) {
    const auto add = [lines = plane + start, after = patch.after, before = patch.before](std::size_t line) {
      add_difference(lines[line], after[line], before[line]);
    };
    if (dense) {
      for (std::size_t line = 0; line < patch.lines; ++line) add(line);
    } else {
      for_each_marked(patch.changed, patch.lines, add);
    }
  }
}

void Distances::cut_off(const BlockSource& levels, std::size_t depth) {
  select_planes(Encoding::choose(contract_, depth - 1, true).farther.value());
  const Layout& layout = index_.layout();
  parallel_for_each(threads_)(index_.blocks(), [&](std::size_t block) {
    const Line full = full_line(layout, block % layout.lanes());
    const Line* seen = levels.block(block).lines;
    for (Line* plane : selected_) {
      for (std::size_t line = 0; line < layout.lines(); ++line)
        add_difference(plane[block * layout.lines() + line], full, seen[line]);
    }
  });
}

void Distances::pack(std::size_t width, std::size_t first_line, std::size_t lines, std::uint8_t* out) const {
  std::array<const Line*, kMaxWidth> planes{};
  for (std::size_t plane = 0; plane < planes_.size(); ++plane)
    planes[plane] = planes_[plane].data() + first_line;
  kernels_.pack({out, planes.data(), lines, width, index_.layout().stride()});
}

void Distances::fill(const Encoding& encoding, std::uint64_t offset, std::span<std::uint8_t> out) const {
  const std::size_t line_bytes = encoding.bytes(index_.layout().stride());
  while (!out.empty()) {
    const std::size_t skip = offset % line_bytes;
    std::size_t done = out.size() / line_bytes * line_bytes;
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
