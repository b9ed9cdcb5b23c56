// The lines that a mask marks, with no gaps between them.
#pragma once

#include <algorithm>

#include "gen/blocks/line_mask.hpp"
#include "kernels/kernels.hpp"

namespace cubetab {

/// Calls visit(first, count) for runs of lines that make up the marked ones.
template <class Visit>
void for_each_marked_piece(const std::uint64_t* mask, std::size_t lines, Visit visit) {
  for (std::size_t word = 0; word < words_for(lines); ++word) {
    if (~mask[word] == 0) {
      visit(word * kWordBits, kWordBits);
    } else {
      for_each_marked(mask + word, kWordBits, [&](std::size_t line) { visit(word * kWordBits + line, 1); });
    }
  }
}

// Both return the end of the packed lines.

inline Line* pack_marked(const std::uint64_t* mask, std::span<const Line> block, Line* packed) {
  for_each_marked_piece(mask, block.size(), [&](std::size_t first, std::size_t count) {
    packed = std::copy_n(&block[first], count, packed);
  });
  return packed;
}

/// It leaves the other lines of `block` as they are.
inline const Line* unpack_marked(const std::uint64_t* mask, const Line* packed, std::span<Line> block) {
  for_each_marked_piece(mask, block.size(), [&](std::size_t first, std::size_t count) {
    std::copy_n(packed, count, &block[first]);
    packed += count;
  });
  return packed;
}

}  // namespace cubetab
