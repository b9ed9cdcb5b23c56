// The *_loop.hpp files are written once, over a small vector layer. An instruction set's file includes
// them inside its target region, and gives the layer as a type of internal linkage with these members:
//
//   Vector, kLines          a vector holds kLines lines, one in each 128-bit lane
//   WordVector              unsigned 64-bit words, with the operators of the language
//   kBatch                  how many vectors a pull shuffles together
//   load, store             kLines consecutive lines
//   broadcast(line), gather(lines)
//   bit_or, bit_xor
//   add_ones(sums, v)       adds the set bits of v to the 64-bit words of sums
//   unequal_words(a, b)     one bit for each 64-bit word
//   spread<kGroup, kNibble, kShift>(v)
//                           in each byte, nibble kNibble with its bits at spread_position() + kShift
//   zip_low, zip_high       in each lane, interleaves the bytes of that half of two lines
//   shuffle_bytes(v, line), look_up<kFirstBit>(table, v)
//                           optional, for a ByteShuffle: a table look-up by bytes, and by nibbles
#pragma once

#include "kernels/target.hpp"

namespace cubetab::loops {

static_assert(std::endian::native == std::endian::little, "the kernels address the bytes of a Line");

/// The last `count` lines of an array, fewer than a vector holds, and then copies of `padding`.
template <class Simd>
typename Simd::Vector load_padded(const Line* lines, std::size_t count, const Line& padding) {
  const Line* lanes[Simd::kLines];
  for (std::size_t lane = 0; lane < Simd::kLines; ++lane)
    lanes[lane] = lane < count ? lines + lane : &padding;
  return Simd::gather(lanes);
}

}  // namespace cubetab::loops
