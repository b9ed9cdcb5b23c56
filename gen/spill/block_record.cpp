#include "gen/spill/block_record.hpp"

#include "gen/blocks/packed_lines.hpp"

namespace cubetab {
namespace {

enum RecordMask : std::uint8_t { kFullLines, kPartialLines, kChangedLines, kRecordMasks };

std::size_t lines_of_masks(std::size_t lines) {
  return (kRecordMasks * words_for(lines) + 1) / 2;
}

const std::uint64_t* mask_in(const Line* record, RecordMask mask, std::size_t lines) {
  return reinterpret_cast<const std::uint64_t*>(record) + mask * words_for(lines);
}

}  // namespace

BlockRecord::BlockRecord(std::size_t lines, Frontiers frontiers)
    : frontiers_(frontiers),
      lines_(lines),
      zeros_(lines),
      partial_(words_for(lines)),
      unused_(words_for(lines)) {}

std::size_t BlockRecord::most_lines(std::size_t lines, Frontiers frontiers) {
  return lines_of_masks(lines) + (frontiers == Frontiers::kKept ? 2 : 1) * lines;
}

std::size_t BlockRecord::measure(const Patch& patch, const Kernels& kernels) {
  kernels.tally({.before = zeros_.data(),
                 .after = patch.after,
                 .count = patch.lines,
                 .full = {},
                 .changed = partial_.data(),
                 .open = unused_.data()});
  for (std::size_t word = 0; word < partial_.size(); ++word) partial_[word] &= patch.open[word];
  return lines_of_masks(patch.lines) + count_marked(partial_.data(), patch.lines) +
         (frontiers_ == Frontiers::kKept ? count_marked(patch.changed, patch.lines) : 0);
}

void BlockRecord::write(const Patch& patch, Line* record) {
  const std::size_t words = partial_.size();
  auto* const masks = reinterpret_cast<std::uint64_t*>(record);
  std::transform(patch.open, patch.open + words, masks + kFullLines * words, std::bit_not<>());
  masks[(kFullLines + 1) * words - 1] &= ~std::uint64_t{0} >> (words * kWordBits - patch.lines);
  std::ranges::copy(partial_, masks + kPartialLines * words);
  std::copy_n(patch.changed, words, masks + kChangedLines * words);
  Line* out = pack_marked(partial_.data(), {patch.after, patch.lines}, record + lines_of_masks(patch.lines));
  if (frontiers_ == Frontiers::kLeftOut) return;
  for_each_marked(patch.changed, patch.lines, [&](std::size_t line) {
    const Line& before = patch.before[line];
    *out++ = {{patch.after[line].words[0] & ~before.words[0], patch.after[line].words[1] & ~before.words[1]}};
  });
}

void BlockRecord::read_seen(std::span<const Line> record, const Line& full, std::span<Line> block) {
  const std::size_t lines = block.size();
  if (record.empty() || count_marked(mask_in(record.data(), kPartialLines, lines), lines) != lines)
    std::ranges::fill(block, Line{});
  if (record.empty()) return;
  for_each_marked_piece(
      mask_in(record.data(), kFullLines, lines), lines,
      [&](std::size_t first, std::size_t count) { std::fill_n(&block[first], count, full); });
  unpack_marked(mask_in(record.data(), kPartialLines, lines), record.data() + lines_of_masks(lines), block);
}

SourceBlock BlockRecord::read_changed(std::span<const Line> record, const Line& full) {
  const std::uint64_t* const changed = mask_in(record.data(), kChangedLines, lines_.size());
  const std::size_t count = count_marked(changed, lines_.size());
  if (frontiers_ == Frontiers::kKept) {
    std::ranges::fill(lines_, Line{});
    unpack_marked(changed, record.last(count).data(), lines_);
  } else {
    read_seen(record, full, lines_);
  }
  return {.lines = lines_.data(), .changed = changed, .changed_lines = count};
}

}  // namespace cubetab
