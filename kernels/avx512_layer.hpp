// The part of the vector layer that both AVX-512 tiers share: four lines to a vector, with F and BW only.
// Include it inside a target region. `Tier` has internal linkage, which keeps the two tiers' copies apart.
#pragma once

#include "kernels/target.hpp"
#include "kernels/x86_intrinsics.hpp"

namespace cubetab {

template <class Tier>
struct Avx512Layer {
  using Vector = __m512i;
  using WordVector = std::uint64_t __attribute__((vector_size(64)));
  static constexpr std::size_t kLines = 4;
  /// One tier's shuffle has 24 constants, which leave eight registers, and the other's takes eight lines.
  static constexpr std::size_t kBatch = 2;

  static __m128i load_lane(const void* bytes) { return _mm_load_si128(static_cast<const __m128i*>(bytes)); }
  static Vector load(const Line* lines) { return _mm512_loadu_si512(lines); }
  static void store(Line* lines, Vector v) { _mm512_storeu_si512(lines, v); }
  static Vector broadcast(const Line& line) { return _mm512_broadcast_i32x4(load_lane(&line)); }
  static Vector gather(const Line* const* lines) {
    Vector v = _mm512_castsi128_si512(load_lane(lines[0]));
    v = _mm512_inserti32x4(v, load_lane(lines[1]), 1);
    v = _mm512_inserti32x4(v, load_lane(lines[2]), 2);
    return _mm512_inserti32x4(v, load_lane(lines[3]), 3);
  }
  static Vector bit_or(Vector a, Vector b) { return _mm512_or_si512(a, b); }
  static Vector bit_xor(Vector a, Vector b) { return _mm512_xor_si512(a, b); }
  static std::uint64_t unequal_words(Vector a, Vector b) {
    const Vector difference = bit_xor(a, b);
    return _mm512_test_epi64_mask(difference, difference);
  }
  static Vector zip_low(Vector a, Vector b) { return _mm512_unpacklo_epi8(a, b); }
  static Vector zip_high(Vector a, Vector b) { return _mm512_unpackhi_epi8(a, b); }
  static Vector shuffle_bytes(Vector v, const Line& sources) {
    return _mm512_shuffle_epi8(v, broadcast(sources));
  }

  /// The first kBytes, which are all or half.
  template <std::size_t kBytes>
  static void store_bytes(std::uint8_t* out, Vector v) {
    if constexpr (kBytes == sizeof v) {
      _mm512_storeu_si512(out, v);
    } else {
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(out), _mm512_castsi512_si256(v));
    }
  }
  template <std::size_t kBytes>
  static Vector load_bytes(const std::uint8_t* bytes) {
    if constexpr (kBytes == sizeof(Vector)) return _mm512_loadu_si512(bytes);
    return _mm512_castsi256_si512(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes)));
  }

  /// In each byte, the table's entry for the four bits from kFirstBit up.
  template <int kFirstBit>
  static Vector look_up(const Line& table, Vector v) {
    const Vector nibbles = _mm512_and_si512(_mm512_srli_epi16(v, kFirstBit), _mm512_set1_epi8(0x0F));
    return _mm512_shuffle_epi8(broadcast(table), nibbles);
  }
};

}  // namespace cubetab
