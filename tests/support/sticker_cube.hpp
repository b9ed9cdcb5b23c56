// A model of the 2x2x2 and the 3x3x3 for checking solvers. It rotates stickers in space, and must share no
// code with the product: not even the parser.
#pragma once

#include <array>
#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace cubetab::test {

class StickerCube {
 public:
  /// A solved cube of `size` 2 or 3.
  explicit StickerCube(int size);

  /// Turns separated by spaces: U R F D L B, Uw..Bw, u..b, M E S or x y z, then nothing, 2, ' or 2'. Anything
  /// else throws std::invalid_argument. The 2x2x2 moves like the corners of a 3x3x3: Rw is R, and M is
  /// nothing.
  void apply(std::string_view moves);

  /// The home face of each sticker: faces in the order U R F D L B, each row by row as it lies in the net.
  [[nodiscard]] std::string stickers() const;

  /// Whether every face has one colour, however the cube is held.
  [[nodiscard]] bool solved() const;

 private:
  void apply_turn(std::string_view turn);

  /// The centre of each sticker in the order of stickers(): x to the right, y up, z to the front.
  std::vector<std::array<int, 3>> places_;
  std::string colours_;
};

/// `length` turns of the given faces, separated by spaces; no face follows itself unless it is the only one.
/// A seed gives the same scramble with every standard library.
std::string random_scramble(std::mt19937_64& random, std::size_t length, std::string_view faces = "URFDLB");

}  // namespace cubetab::test
