#include <bit>

#include "kernels/kernels.hpp"

namespace cubetab {

std::optional<ByteShuffle> as_byte_shuffle(const Shuffle& shuffle) {
  using Bytes = std::array<std::uint8_t, sizeof(Line)>;
  const auto source = [&](std::size_t byte, std::size_t bit) {
    return shuffle.source[Shuffle::slot(8 * byte + bit)];
  };
  std::size_t model = 0;
  while (model + 1 < sizeof(Line) && source(model, 0) == Shuffle::kNone) ++model;

  Bytes bytes{};
  for (std::size_t byte = 0; byte < sizeof(Line); ++byte) {
    const bool empty = source(byte, 0) == Shuffle::kNone;
    bytes[byte] = empty ? Shuffle::kNone : source(byte, 0) / 8;
    for (std::size_t bit = 0; bit < 8; ++bit) {
      if (source(byte, bit) != (empty ? Shuffle::kNone : 8 * bytes[byte] + source(model, bit) % 8))
        return std::nullopt;
    }
  }
  std::array<Bytes, 2> images{};
  for (std::size_t bit = 0; bit < 8; ++bit) {
    const std::size_t from = source(model, bit) % 8;
    for (std::size_t nibble = 0; nibble < sizeof(Line); ++nibble)
      images[from / 4][nibble] |= (nibble >> from % 4 & 1U) << bit;
  }
  return ByteShuffle{std::bit_cast<Line>(bytes), std::bit_cast<Line>(images[0]),
                     std::bit_cast<Line>(images[1])};
}

}  // namespace cubetab
