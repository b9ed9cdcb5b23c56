// The kernels for AVX-512 with VBMI, VPOPCNTDQ and GFNI: Ice Lake, Zen 4 and later.
#if defined(__x86_64__) || defined(CUBETAB_EMULATED_INTRINSICS)

#include "kernels/byte_tables.hpp"
#include "kernels/target.hpp"
#include "kernels/x86_intrinsics.hpp"

CUBETAB_BEGIN_TARGET("avx2,avx512f,avx512bw,avx512vbmi,avx512vpopcntdq,gfni")

#include "kernels/advance_loop.hpp"
#include "kernels/avx512_layer.hpp"
#include "kernels/pack_loop.hpp"
#include "kernels/pull_loop.hpp"
#include "kernels/tally_loop.hpp"

namespace cubetab {
namespace {

/// For gf2p8affine, where byte 7 - i of the matrix selects the input bits of output bit i.
constexpr std::uint64_t spread_matrix(std::size_t group, std::size_t nibble, std::size_t shift) {
  std::uint64_t matrix = 0;
  for (std::size_t bit = 0; bit < 4; ++bit) {
    const std::size_t row = 7 - (spread_position(bit, group) + shift);
    matrix |= std::uint64_t{1} << (8 * row + 4 * nibble + bit);
  }
  return matrix;
}

struct Avx512 : Avx512Layer<Avx512> {
  static Vector add_ones(Vector sums, Vector v) { return _mm512_add_epi64(sums, _mm512_popcnt_epi64(v)); }

  template <std::size_t kGroup, std::size_t kNibble, std::size_t kShift>
  static Vector spread(Vector v) {
    constexpr auto kMatrix = static_cast<std::int64_t>(spread_matrix(kGroup, kNibble, kShift));
    return _mm512_gf2p8affine_epi64_epi8(v, _mm512_set1_epi64(kMatrix), 0);
  }
};

/// A round fetches the source bytes, shifts each so that the wanted bit is the round's own, and selects it.
class Shuffler {
 public:
  explicit Shuffler(const Shuffle& shuffle) {
    // vpmultishiftqb reads 8 bits from any offset in a word, modulo 64. Byte j starts at offset 8j.
    const __m512i byte_offsets = _mm512_set1_epi64(0x3830282018100800);
    CUBETAB_UNROLL
    for (std::size_t round = 0; round < 8; ++round) {
      const __m512i sources = Avx512::round_sources(shuffle, round);
      const __m512i offsets = Avx512::select(_mm512_set1_epi8(7), sources, byte_offsets);
      bytes_[round] = Avx512::source_bytes(sources);
      shifts_[round] = _mm512_sub_epi8(offsets, _mm512_set1_epi8(static_cast<char>(round)));
    }
  }

  template <std::size_t kCount>
  [[gnu::always_inline]] void operator()(__m512i (&vectors)[kCount]) const {
    CUBETAB_UNROLL
    for (std::size_t v = 0; v < kCount; ++v) {
      __m512i result = fetch(vectors[v], 0);
      CUBETAB_UNROLL
      for (std::size_t round = 1; round < 8; ++round) {
        result = Avx512::select(Avx512::bit_of_each_byte(round), fetch(vectors[v], round), result);
      }
      vectors[v] = result;
    }
  }

 private:
  [[nodiscard]] __m512i fetch(__m512i lines, std::size_t round) const {
    return _mm512_multishift_epi64_epi8(shifts_[round], _mm512_shuffle_epi8(lines, bytes_[round]));
  }

  __m512i bytes_[8];
  __m512i shifts_[8];
};

}  // namespace

constinit const Kernels kAvx512Kernels{loops::pull<Avx512, Shuffler>, loops::tally<Avx512>,
                                       loops::pack<Avx512>, loops::advance<Avx512>};

}  // namespace cubetab

CUBETAB_END_TARGET

#endif
