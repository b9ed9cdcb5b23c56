// The kernels for AVX2: two lines to a vector.
#if defined(__x86_64__)

#include "kernels/byte_tables.hpp"
#include "kernels/target.hpp"
#include "kernels/x86_intrinsics.hpp"

CUBETAB_BEGIN_TARGET("avx2")

#include "kernels/advance_loop.hpp"
#include "kernels/pack_loop.hpp"
#include "kernels/pull_loop.hpp"
#include "kernels/rows_loop.hpp"
#include "kernels/tally_loop.hpp"

namespace cubetab {
namespace {

struct Avx2 {
  using Vector = __m256i;
  using WordVector = std::uint64_t __attribute__((vector_size(32)));
  static constexpr std::size_t kLines = 2;
  /// The 16 constants of a shuffle do not fit in registers, so a batch shares each load of one. Larger
  /// batches are slower once a page outgrows L1 (pull/avx2 in bench_kernels).
  static constexpr std::size_t kBatch = 2;

  static __m128i load_lane(const void* bytes) { return _mm_load_si128(static_cast<const __m128i*>(bytes)); }
  static Vector load(const Line* lines) { return _mm256_loadu_si256(reinterpret_cast<const Vector*>(lines)); }
  static void store(Line* lines, Vector v) { _mm256_storeu_si256(reinterpret_cast<Vector*>(lines), v); }
  static Vector broadcast(const Line& line) { return _mm256_broadcastsi128_si256(load_lane(&line)); }
  static Vector gather(const Line* const* lines) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(load_lane(lines[0])), load_lane(lines[1]), 1);
  }
  static Vector bit_or(Vector a, Vector b) { return _mm256_or_si256(a, b); }
  static Vector bit_xor(Vector a, Vector b) { return _mm256_xor_si256(a, b); }
  static Vector shuffle_bytes(Vector v, const Line& sources) {
    return _mm256_shuffle_epi8(v, broadcast(sources));
  }

  /// In each byte, the table's entry for the four bits from kFirstBit up.
  template <int kFirstBit>
  static Vector look_up(const Line& table, Vector v) {
    const Vector nibbles = _mm256_and_si256(_mm256_srli_epi16(v, kFirstBit), _mm256_set1_epi8(0x0F));
    return _mm256_shuffle_epi8(broadcast(table), nibbles);
  }

  static Vector add_ones(Vector sums, Vector v) {
    const Vector ones = _mm256_add_epi8(look_up<0>(kBitsInNibble, v), look_up<4>(kBitsInNibble, v));
    return _mm256_add_epi64(sums, _mm256_sad_epu8(ones, _mm256_setzero_si256()));
  }
  static std::uint64_t unequal_words(Vector a, Vector b) {
    return static_cast<unsigned>(_mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(a, b)))) ^ 0xFU;
  }

  template <std::size_t kGroup, std::size_t kNibble, std::size_t kShift>
  static Vector spread(Vector v) {
    static constexpr Line kTable = spread_table(kGroup, kShift);
    return look_up<4 * kNibble>(kTable, v);
  }
  static Vector zip_low(Vector a, Vector b) { return _mm256_unpacklo_epi8(a, b); }
  static Vector zip_high(Vector a, Vector b) { return _mm256_unpackhi_epi8(a, b); }
};

/// A round fetches the source bytes and widens the wanted bit of each to 0x00 or 0xFF. The rounded average
/// with that shifts the result right and enters the bit at the top, in one instruction: it is exact because
/// the result is even until the eighth round.
class Shuffler {
 public:
  explicit Shuffler(const Shuffle& shuffle) {
    CUBETAB_UNROLL
    for (std::size_t round = 0; round < 8; ++round) {
      const __m256i source = _mm256_broadcastsi128_si256(Avx2::load_lane(&shuffle.source[16 * round]));
      const __m256i byte = _mm256_and_si256(_mm256_srli_epi16(source, 3), _mm256_set1_epi8(0x0F));
      // kNone is the index for which pshufb gives 0.
      bytes_[round] = _mm256_blendv_epi8(byte, source, source);
      bits_[round] = Avx2::look_up<0>(kBitOfByte, source);
    }
  }

  template <std::size_t kCount>
  [[gnu::always_inline]] void operator()(__m256i (&vectors)[kCount]) const {
    __m256i results[kCount] = {};
    CUBETAB_UNROLL
    for (std::size_t round = 0; round < 8; ++round) {
      CUBETAB_UNROLL
      for (std::size_t v = 0; v < kCount; ++v) {
        const __m256i bit = _mm256_and_si256(_mm256_shuffle_epi8(vectors[v], bytes_[round]), bits_[round]);
        results[v] = _mm256_avg_epu8(results[v], _mm256_cmpeq_epi8(bit, bits_[round]));
      }
    }
    CUBETAB_UNROLL
    for (std::size_t v = 0; v < kCount; ++v) vectors[v] = results[v];
  }

 private:
  __m256i bytes_[8];
  __m256i bits_[8];
};

/// pshufb looks into 16 bytes, and gives 0 for an index with its top bit set. Adding 0x70 with saturation
/// sets that bit in all indices from 16 up, so each 16 bytes of the table answer for their own indices alone.
template <std::size_t kPoints>
struct Avx2Rows {
  template <std::size_t kBytes>
  [[gnu::always_inline]] static void look_up(std::uint8_t* out, const Row& table, const std::uint8_t* index) {
    CUBETAB_UNROLL
    for (std::size_t half = 0; half < kBytes; half += sizeof(__m256i)) {
      const __m256i indices = _mm256_load_si256(reinterpret_cast<const __m256i*>(index + half));
      __m256i result = _mm256_setzero_si256();
      CUBETAB_UNROLL
      for (std::size_t first = 0; first < kPoints; first += sizeof(__m128i)) {
        const __m256i own = _mm256_adds_epu8(
            _mm256_xor_si256(indices, _mm256_set1_epi8(static_cast<char>(first))), _mm256_set1_epi8(0x70));
        const __m256i part = _mm256_broadcastsi128_si256(Avx2::load_lane(&table.at[first]));
        result = _mm256_or_si256(result, _mm256_shuffle_epi8(part, own));
      }
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(out + half), result);
    }
  }
};

}  // namespace

constinit const Kernels kAvx2Kernels{
    loops::pull<Avx2, Shuffler>, loops::tally<Avx2>,     loops::pack<Avx2>,      loops::advance<Avx2>,
    loops::multiply<Avx2Rows>,   loops::chain<Avx2Rows>, loops::locate<Avx2Rows>};

}  // namespace cubetab

CUBETAB_END_TARGET

#endif
