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
#include "kernels/rows_loop.hpp"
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

using Bytes = std::array<std::uint8_t, 64>;

template <class Function>
constexpr Bytes bytes_of(Function function) {
  Bytes bytes{};
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::uint8_t>(function(i));
  return bytes;
}

/// Eight lines are transposed, so that a byte holds one bit of each. Shuffling their 128 bits is then
/// shuffling 128 bytes, which takes four instructions, and they are transposed back.
///
/// A transposition has two parts. Byte permutations bring byte k of all eight lines into one word, and
/// gf2p8affine, given that word as its matrix, transposes its 8 x 8 bits. That also reverses the rows, which
/// the other permutations make up for.
class Shuffler {
 public:
  explicit Shuffler(const Shuffle& shuffle) {
    static constexpr std::array<Bytes, 2> kSlots{
        bytes_of([](std::size_t i) { return Shuffle::slot(i ^ 7U); }),
        bytes_of([](std::size_t i) { return Shuffle::slot(64 + (i ^ 7U)); })};
    CUBETAB_UNROLL
    for (std::size_t half = 0; half < 2; ++half) {
      sources_[half] = _mm512_permutex2var_epi8(_mm512_loadu_si512(&shuffle.source[0]), load(kSlots[half]),
                                                _mm512_loadu_si512(&shuffle.source[64]));
      // kNone has the top bit, and so is in neither mask.
      const __m512i kind = _mm512_and_si512(sources_[half], _mm512_set1_epi8(static_cast<char>(0xC0)));
      from_low_[half] = _mm512_cmpeq_epi8_mask(kind, _mm512_setzero_si512());
      from_high_[half] = _mm512_cmpeq_epi8_mask(kind, _mm512_set1_epi8(0x40));
    }
  }

  [[gnu::always_inline]] void operator()(__m512i (&vectors)[1]) const {
    __m512i twice[2] = {vectors[0], vectors[0]};
    (*this)(twice);
    vectors[0] = twice[0];
  }

  [[gnu::always_inline]] void operator()(__m512i (&vectors)[2]) const {
    // Four bytes in a row come from the four lines. Lane l gets the bytes 2l, 2l + 1, 2l + 8 and 2l + 9.
    static constexpr Bytes kApart =
        bytes_of([](std::size_t i) { return i % 4 * 16 + i / 16 * 2 + i / 4 % 2 + i / 8 % 2 * 8; });
    // The reverse, from four words of each lane that hold the lines in falling order.
    static constexpr Bytes kTogether =
        bytes_of([](std::size_t i) { return i % 8 / 2 * 16 + i % 16 / 8 * 8 + i % 2 * 4 + (3 - i / 16); });
    const __m512i first = _mm512_permutexvar_epi8(load(kApart), vectors[0]);
    const __m512i second = _mm512_permutexvar_epi8(load(kApart), vectors[1]);
    const __m512i low = transposed(_mm512_unpacklo_epi32(first, second));
    const __m512i high = transposed(_mm512_unpackhi_epi32(first, second));
    const __m512 new_low = _mm512_castsi512_ps(transposed(fetch(low, high, 0)));
    const __m512 new_high = _mm512_castsi512_ps(transposed(fetch(low, high, 1)));
    const __m512i odd = _mm512_castps_si512(_mm512_shuffle_ps(new_low, new_high, 0xDD));
    const __m512i even = _mm512_castps_si512(_mm512_shuffle_ps(new_low, new_high, 0x88));
    vectors[0] = _mm512_permutexvar_epi8(load(kTogether), odd);
    vectors[1] = _mm512_permutexvar_epi8(load(kTogether), even);
  }

 private:
  static __m512i load(const Bytes& bytes) { return _mm512_loadu_si512(bytes.data()); }

  static __m512i transposed(__m512i words) {
    return _mm512_gf2p8affine_epi64_epi8(_mm512_set1_epi64(static_cast<std::int64_t>(0x8040201008040201)),
                                         words, 0);
  }

  [[nodiscard]] __m512i fetch(__m512i low, __m512i high, std::size_t half) const {
    return _mm512_mask_permutexvar_epi8(_mm512_maskz_permutexvar_epi8(from_low_[half], sources_[half], low),
                                        from_high_[half], sources_[half], high);
  }

  __m512i sources_[2];
  std::uint64_t from_low_[2];
  std::uint64_t from_high_[2];
};

template <std::size_t kPoints>
struct Avx512Rows {
  template <std::size_t kBytes>
  [[gnu::always_inline]] static void look_up(std::uint8_t* out, const Row& table, const std::uint8_t* index) {
    Avx512::store_bytes<kBytes>(
        out, _mm512_permutexvar_epi8(Avx512::load_bytes<kBytes>(index), _mm512_loadu_si512(&table)));
  }
};

}  // namespace

constinit const Kernels kAvx512Kernels{
    loops::pull<Avx512, Shuffler>, loops::tally<Avx512>,     loops::pack<Avx512>,      loops::advance<Avx512>,
    loops::multiply<Avx512Rows>,   loops::chain<Avx512Rows>, loops::locate<Avx512Rows>};

}  // namespace cubetab

CUBETAB_END_TARGET

#endif
