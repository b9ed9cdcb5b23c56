// The kernels in plain C++, on 64-bit words.
#include "kernels/advance_loop.hpp"
#include "kernels/pack_loop.hpp"
#include "kernels/pull_loop.hpp"
#include "kernels/rows_loop.hpp"
#include "kernels/tally_loop.hpp"

namespace cubetab {
namespace {

struct Words {
  using Vector = Line;
  using WordVector = std::uint64_t;
  static constexpr std::size_t kLines = 1;
  static constexpr std::size_t kBatch = 4;

  static Line load(const Line* lines) { return *lines; }
  static void store(Line* lines, Line v) { *lines = v; }
  static Line broadcast(const Line& line) { return line; }
  static Line gather(const Line* const* lines) { return *lines[0]; }
  static Line bit_or(Line a, Line b) { return {{a.words[0] | b.words[0], a.words[1] | b.words[1]}}; }
  static Line bit_xor(Line a, Line b) { return {{a.words[0] ^ b.words[0], a.words[1] ^ b.words[1]}}; }

  static Line add_ones(Line sums, Line v) {
    sums.words[0] += static_cast<std::uint64_t>(std::popcount(v.words[0]) + std::popcount(v.words[1]));
    return sums;
  }
  static std::uint64_t unequal_words(Line a, Line b) {
    return (a.words[0] != b.words[0] ? 1U : 0U) | (a.words[1] != b.words[1] ? 2U : 0U);
  }

  template <std::size_t kGroup, std::size_t kNibble, std::size_t kShift>
  static Line spread(Line v) {
    for (std::uint64_t& word : v.words) {
      word = word >> (4 * kNibble) & 0x0F0F0F0F0F0F0F0F;
      if constexpr (kGroup <= 2) word = (word | word << 2) & 0x3333333333333333;
      if constexpr (kGroup == 1) word = (word | word << 1) & 0x5555555555555555;
      word <<= kShift;
    }
    return v;
  }
  static Line zip_low(Line a, Line b) { return zip_bytes(a.words[0], b.words[0]); }
  static Line zip_high(Line a, Line b) { return zip_bytes(a.words[1], b.words[1]); }

 private:
  /// The low four bytes, in the even places.
  static std::uint64_t widen(std::uint64_t word) {
    word &= 0xFFFFFFFF;
    word = (word | word << 16) & 0x0000FFFF0000FFFF;
    return (word | word << 8) & 0x00FF00FF00FF00FF;
  }
  static Line zip_bytes(std::uint64_t a, std::uint64_t b) {
    return {{widen(a) | widen(b) << 8, widen(a >> 32) | widen(b >> 32) << 8}};
  }
};

/// Cuts a line into digits of kDigitBits bits, and ORs their images from tables.
template <std::size_t kDigitBits>
class TableShuffler {
 public:
  explicit TableShuffler(const Shuffle& shuffle) {
    std::array<Line, kLineBits> image_of_bit{};
    for (std::size_t bit = 0; bit < kLineBits; ++bit) {
      const std::uint8_t source = shuffle.source[Shuffle::slot(bit)];
      if (source != Shuffle::kNone) image_of_bit[source].words[bit / 64] |= std::uint64_t{1} << (bit % 64);
    }
    for (std::size_t digit = 0; digit < kDigits; ++digit) {
      Line* images = images_[digit];
      images[0] = {};
      for (std::size_t bit = 0; bit < kDigitBits; ++bit) {
        const Line image = image_of_bit[digit * kDigitBits + bit];
        const std::size_t known = std::size_t{1} << bit;
        for (std::size_t value = 0; value < known; ++value) {
          images[known + value] = Words::bit_or(images[value], image);
        }
      }
    }
  }

  template <std::size_t kCount>
  void operator()(Line (&lines)[kCount]) const {
    for (Line& line : lines) {
      Line result{};
      for (std::size_t w = 0; w < 2; ++w) {
        const std::uint64_t word = line.words[w];
        CUBETAB_UNROLL
        for (std::size_t digit = 0; digit < kDigits / 2; ++digit) {
          const std::size_t value = (word >> (digit * kDigitBits)) % kValues;
          result = Words::bit_or(result, images_[w * kDigits / 2 + digit][value]);
        }
      }
      line = result;
    }
  }

 private:
  static constexpr std::size_t kDigits = kLineBits / kDigitBits;
  static constexpr std::size_t kValues = std::size_t{1} << kDigitBits;
  Line images_[kDigits][kValues];
};

/// From this many lines on, tables of bytes repay their eightfold size (pull/portable in bench_kernels).
constexpr std::size_t kLinesForByteTables = 512;

void pull(const Pull& job) {
  if (job.count < kLinesForByteTables) {
    loops::pull<Words, TableShuffler<4>>(job);
  } else {
    loops::pull<Words, TableShuffler<8>>(job);
  }
}

template <std::size_t kPoints>
struct WordsRows {
  template <std::size_t kBytes>
  static void look_up(std::uint8_t* out, const Row& table, const std::uint8_t* index) {
    for (std::size_t q = 0; q < kBytes; ++q) out[q] = q < kPoints ? table.at[index[q]] : 0;
  }
};

}  // namespace

constinit const Kernels kPortableKernels{pull,
                                         loops::tally<Words>,
                                         loops::pack<Words>,
                                         loops::advance<Words>,
                                         loops::multiply<WordsRows>,
                                         loops::chain<WordsRows>,
                                         loops::locate<WordsRows>};

}  // namespace cubetab
