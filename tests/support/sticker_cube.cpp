#include "tests/support/sticker_cube.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace cubetab::test {
namespace {

using Vector = std::array<int, 3>;

// The layers of pieces are centred at -2, 0 and 2 (a 2x2x2 has none at 0), so the faces lie at -3 and 3.
constexpr int kSurface = 3;

struct Face {
  char letter;
  Vector outward;
  /// Towards the last column and the last row of the face in the net.
  Vector right;
  Vector down;
};

constexpr std::array<Face, 6> kFaces{{{'U', {0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
                                      {'R', {1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
                                      {'F', {0, 0, 1}, {1, 0, 0}, {0, -1, 0}},
                                      {'D', {0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
                                      {'L', {-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
                                      {'B', {0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}}};

/// A move turns the stickers whose height towards its face lies from `lowest` to `highest`.
struct Block {
  Vector axis;
  int lowest;
  int highest;
};

Block block_of(std::string_view name) {
  // What follows each face, in the order of kFaces.
  constexpr std::array<std::string_view, 6> kSlices{"", "", "S", "E", "M", ""};
  constexpr std::array<std::string_view, 6> kRotations{"y", "x", "z", "", "", ""};
  for (std::size_t f = 0; f < kFaces.size() && !name.empty(); ++f) {
    const std::string letter(1, kFaces[f].letter);
    const Vector axis = kFaces[f].outward;
    if (name == letter) return {axis, 2, kSurface};
    if (name == letter + "w" || name == std::string(1, "urfdlb"[f])) return {axis, 0, kSurface};
    if (name == kSlices[f]) return {axis, 0, 0};
    if (name == kRotations[f]) return {axis, -kSurface, kSurface};
  }
  throw std::invalid_argument("StickerCube knows no move " + std::string(name));
}

int dot(const Vector& a, const Vector& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/// A quarter turn, clockwise when seen from the tip of `axis`: axis (axis . v) + v x axis.
Vector rotate(const Vector& v, const Vector& axis) {
  const int height = dot(v, axis);
  return {axis[0] * height + v[1] * axis[2] - v[2] * axis[1],
          axis[1] * height + v[2] * axis[0] - v[0] * axis[2],
          axis[2] * height + v[0] * axis[1] - v[1] * axis[0]};
}

}  // namespace

StickerCube::StickerCube(int size) {
  if (size != 2 && size != 3) throw std::invalid_argument("a StickerCube has size 2 or 3");
  const int step = size == 2 ? 4 : 2;
  for (const Face& face : kFaces) {
    for (int row = -2; row <= 2; row += step) {
      for (int column = -2; column <= 2; column += step) {
        Vector& place = places_.emplace_back();
        for (std::size_t i = 0; i < place.size(); ++i) {
          place[i] = kSurface * face.outward[i] + column * face.right[i] + row * face.down[i];
        }
        colours_ += face.letter;
      }
    }
  }
}

void StickerCube::apply(std::string_view moves) {
  std::istringstream words{std::string(moves)};
  for (std::string turn; words >> turn;) apply_turn(turn);
}

void StickerCube::apply_turn(std::string_view turn) {
  int quarters = 1;
  if (turn.ends_with('\'')) {
    quarters = 3;
    turn.remove_suffix(1);
  }
  if (turn.ends_with('2')) {
    quarters = 2;
    turn.remove_suffix(1);
  }
  const Block block = block_of(turn);
  const std::string before = colours_;
  for (std::size_t from = 0; from < places_.size(); ++from) {
    Vector place = places_[from];
    const int height = dot(place, block.axis);
    if (height < block.lowest || height > block.highest) continue;
    for (int i = 0; i < quarters; ++i) place = rotate(place, block.axis);
    // Comparing the arrays whole would call memcmp, which makes a million cubes take minutes.
    const auto same = [&](const Vector& v) {
      return v[0] == place[0] && v[1] == place[1] && v[2] == place[2];
    };
    const auto to = std::find_if(places_.begin(), places_.end(), same) - places_.begin();
    colours_.at(static_cast<std::size_t>(to)) = before[from];
  }
}

std::string StickerCube::stickers() const {
  return colours_;
}

bool StickerCube::solved() const {
  const std::size_t per_face = colours_.size() / kFaces.size();
  for (std::size_t i = 0; i < colours_.size(); ++i) {
    if (colours_[i] != colours_[i - i % per_face]) return false;
  }
  return true;
}

std::string random_scramble(std::mt19937_64& random, std::size_t length, std::string_view faces) {
  if (faces.empty()) throw std::invalid_argument("a scramble needs a face to turn");
  constexpr std::array<std::string_view, 3> kSuffixes{"", "2", "'"};
  std::string scramble;
  std::size_t face = random() % faces.size();
  for (std::size_t i = 0; i < length; ++i) {
    if (faces.size() > 1) face = (face + 1 + random() % (faces.size() - 1)) % faces.size();
    if (i > 0) scramble += ' ';
    scramble += faces[face];
    scramble += kSuffixes[random() % kSuffixes.size()];
  }
  return scramble;
}

}  // namespace cubetab::test
