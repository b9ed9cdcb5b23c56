// The kernels for NEON: one line to a vector. Every 64-bit Arm has it, so there is no target region.
#if defined(__aarch64__)

#include <arm_neon.h>

#include "kernels/advance_loop.hpp"
#include "kernels/byte_tables.hpp"
#include "kernels/pack_loop.hpp"
#include "kernels/pull_loop.hpp"
#include "kernels/rows_loop.hpp"
#include "kernels/tally_loop.hpp"

namespace cubetab {
namespace {

struct Neon {
  using Vector = uint8x16_t;
  using WordVector = uint64x2_t;
  static constexpr std::size_t kLines = 1;
  static constexpr std::size_t kBatch = 4;

  static Vector load(const Line* lines) { return vreinterpretq_u8_u64(vld1q_u64(lines->words.data())); }
  static void store(Line* lines, Vector v) { vst1q_u64(lines->words.data(), vreinterpretq_u64_u8(v)); }
  static Vector broadcast(const Line& line) { return load(&line); }
  static Vector gather(const Line* const* lines) { return load(lines[0]); }
  static Vector bit_or(Vector a, Vector b) { return vorrq_u8(a, b); }
  static Vector bit_xor(Vector a, Vector b) { return veorq_u8(a, b); }
  static Vector shuffle_bytes(Vector v, const Line& sources) { return vqtbl1q_u8(v, load(&sources)); }

  /// In each byte, the table's entry for the four bits from kFirstBit up.
  template <int kFirstBit>
  static Vector look_up(const Line& table, Vector v) {
    return vqtbl1q_u8(load(&table), kFirstBit == 0 ? vandq_u8(v, vdupq_n_u8(0x0F)) : vshrq_n_u8(v, 4));
  }

  static Vector add_ones(Vector sums, Vector v) {
    return vreinterpretq_u8_u64(
        vpadalq_u32(vreinterpretq_u64_u8(sums), vpaddlq_u16(vpaddlq_u8(vcntq_u8(v)))));
  }
  static std::uint64_t unequal_words(Vector a, Vector b) {
    const uint32x2_t equal = vmovn_u64(vceqq_u64(vreinterpretq_u64_u8(a), vreinterpretq_u64_u8(b)));
    // Bits 31 and 32 belong to different words.
    return ~vget_lane_u64(vreinterpret_u64_u32(equal), 0) >> 31 & 3;
  }

  template <std::size_t kGroup, std::size_t kNibble, std::size_t kShift>
  static Vector spread(Vector v) {
    static constexpr Line kTable = spread_table(kGroup, kShift);
    return look_up<4 * kNibble>(kTable, v);
  }
  static Vector zip_low(Vector a, Vector b) { return vzip1q_u8(a, b); }
  static Vector zip_high(Vector a, Vector b) { return vzip2q_u8(a, b); }
};

/// A round fetches the source bytes, widens the wanted bit of each to 0x00 or 0xFF, and selects its own bit.
class Shuffler {
 public:
  explicit Shuffler(const Shuffle& shuffle) {
    CUBETAB_UNROLL
    for (std::size_t round = 0; round < 8; ++round) {
      const uint8x16_t sources = vld1q_u8(&shuffle.source[16 * round]);
      // kNone becomes 16, for which tbl gives 0.
      bytes_[round] = vshrq_n_u8(sources, 3);
      bits_[round] = vqtbl1q_u8(Neon::load(&kBitOfByte), vandq_u8(sources, vdupq_n_u8(7)));
    }
  }

  template <std::size_t kCount>
  [[gnu::always_inline]] void operator()(uint8x16_t (&vectors)[kCount]) const {
    CUBETAB_UNROLL
    for (std::size_t v = 0; v < kCount; ++v) {
      uint8x16_t result = fetch(vectors[v], 0);
      CUBETAB_UNROLL
      for (std::size_t round = 1; round < 8; ++round) {
        const uint8x16_t own_bit = vdupq_n_u8(static_cast<std::uint8_t>(1U << round));
        result = vbslq_u8(own_bit, fetch(vectors[v], round), result);
      }
      vectors[v] = result;
    }
  }

 private:
  [[nodiscard]] uint8x16_t fetch(uint8x16_t line, std::size_t round) const {
    return vtstq_u8(vqtbl1q_u8(line, bytes_[round]), bits_[round]);
  }

  uint8x16_t bytes_[8];
  uint8x16_t bits_[8];
};

template <std::size_t kPoints>
struct NeonRows {
  template <std::size_t kBytes>
  [[gnu::always_inline]] static void look_up(std::uint8_t* out, const Row& table, const std::uint8_t* index) {
    const uint8x16x4_t whole = vld1q_u8_x4(table.at.data());
    CUBETAB_UNROLL
    for (std::size_t first = 0; first < kBytes; first += sizeof(uint8x16_t))
      vst1q_u8(out + first, vqtbl4q_u8(whole, vld1q_u8(index + first)));
  }
};

}  // namespace

constinit const Kernels kNeonKernels{
    loops::pull<Neon, Shuffler>, loops::tally<Neon>,     loops::pack<Neon>,      loops::advance<Neon>,
    loops::multiply<NeonRows>,   loops::chain<NeonRows>, loops::locate<NeonRows>};

}  // namespace cubetab

#endif
