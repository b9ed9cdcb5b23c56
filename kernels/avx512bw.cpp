// The kernels for AVX-512 as Skylake and Cascade Lake have it: F and BW, without VBMI, VPOPCNTDQ or GFNI.
#if defined(__x86_64__) || defined(CUBETAB_EMULATED_INTRINSICS)

#include "kernels/byte_tables.hpp"
#include "kernels/target.hpp"
#include "kernels/x86_intrinsics.hpp"

CUBETAB_BEGIN_TARGET("avx2,avx512f,avx512bw")

#include "kernels/advance_loop.hpp"
#include "kernels/avx512_layer.hpp"
#include "kernels/pack_loop.hpp"
#include "kernels/pull_loop.hpp"
#include "kernels/rows_loop.hpp"
#include "kernels/tally_loop.hpp"

namespace cubetab {
namespace {

struct Avx512bw : Avx512Layer<Avx512bw> {
  static Vector add_ones(Vector sums, Vector v) {
    const Vector ones = _mm512_add_epi8(look_up<0>(kBitsInNibble, v), look_up<4>(kBitsInNibble, v));
    return _mm512_add_epi64(sums, _mm512_sad_epu8(ones, _mm512_setzero_si512()));
  }

  template <std::size_t kGroup, std::size_t kNibble, std::size_t kShift>
  static Vector spread(Vector v) {
    static constexpr Line kTable = spread_table(kGroup, kShift);
    return look_up<4 * kNibble>(kTable, v);
  }
};

__m512i bit_of_each_byte(std::size_t bit) {
  return _mm512_set1_epi8(static_cast<char>(1U << bit));
}

/// A round fetches the source bytes, tests the wanted bit of each, and adds its own bit under that mask.
class Shuffler {
 public:
  explicit Shuffler(const Shuffle& shuffle) {
    CUBETAB_UNROLL
    for (std::size_t round = 0; round < 8; ++round) {
      const __m512i sources = _mm512_broadcast_i32x4(Avx512bw::load_lane(&shuffle.source[16 * round]));
      // The low nibble comes from the shifted source. kNone keeps its top bit, for which pshufb gives 0.
      bytes_[round] =
          _mm512_ternarylogic_epi64(sources, _mm512_srli_epi16(sources, 3), _mm512_set1_epi8(0x0F), 0xD8);
      bits_[round] = _mm512_shuffle_epi8(Avx512bw::broadcast(kBitOfByte), sources);
    }
  }

  template <std::size_t kCount>
  [[gnu::always_inline]] void operator()(__m512i (&vectors)[kCount]) const {
    CUBETAB_UNROLL
    for (std::size_t v = 0; v < kCount; ++v) {
      __m512i result = _mm512_setzero_si512();
      CUBETAB_UNROLL
      for (std::size_t round = 0; round < 8; ++round) {
        const auto set = _mm512_test_epi8_mask(_mm512_shuffle_epi8(vectors[v], bytes_[round]), bits_[round]);
        result = _mm512_mask_add_epi8(result, set, result, bit_of_each_byte(round));
      }
      vectors[v] = result;
    }
  }

 private:
  __m512i bytes_[8];
  __m512i bits_[8];
};

/// Each 16 bytes of the table overwrite the results of all indices from their own up.
template <std::size_t kPoints>
struct Avx512bwRows {
  template <std::size_t kBytes>
  [[gnu::always_inline]] static void look_up(std::uint8_t* out, const Row& table, const std::uint8_t* index) {
    const __m512i indices = Avx512bw::load_bytes<kBytes>(index);
    __m512i result = _mm512_setzero_si512();
    CUBETAB_UNROLL
    for (std::size_t first = 0; first < kPoints; first += sizeof(__m128i)) {
      const auto reached = _mm512_cmpge_epu8_mask(indices, _mm512_set1_epi8(static_cast<char>(first)));
      const __m512i part = _mm512_broadcast_i32x4(Avx512bw::load_lane(&table.at[first]));
      result = _mm512_mask_shuffle_epi8(result, reached, part, indices);
    }
    Avx512bw::store_bytes<kBytes>(out, result);
  }
};

}  // namespace

constinit const Kernels kAvx512bwKernels{loops::pull<Avx512bw, Shuffler>, loops::tally<Avx512bw>,
                                         loops::pack<Avx512bw>,           loops::advance<Avx512bw>,
                                         loops::multiply<Avx512bwRows>,   loops::chain<Avx512bwRows>,
                                         loops::locate<Avx512bwRows>};

}  // namespace cubetab

CUBETAB_END_TARGET

#endif
