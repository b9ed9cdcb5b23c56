// A permutation puzzle: sets of pieces, named moves and rotations. It knows no goal and no metric.
//
// Every permutation here takes the sides of a slot to the sides of one slot of the same set, and keeps
// their cyclic order.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/group/permutation.hpp"

namespace cubetab {

/// Pieces of one shape. Slot s has the points first_point + s * orientations + (0 .. orientations - 1).
struct PieceSet {
  std::string name;
  std::size_t slots = 0;
  std::size_t orientations = 1;
  std::size_t first_point = 0;
  /// A file's puzzle has neither: a name for each slot, such as UFR, and the face that each point lies on.
  std::vector<std::string> slot_names{};
  std::vector<std::string> faces{};

  [[nodiscard]] const std::string& face(std::size_t slot, std::size_t side) const {
    return faces[slot * orientations + side];
  }
  /// For names of one letter for each side.
  void take_faces_from_letters();
  [[nodiscard]] Point point(std::size_t slot, std::size_t side) const {
    return static_cast<Point>(first_point + slot * orientations + side % orientations);
  }
  bool operator==(const PieceSet&) const = default;
};

struct Move {
  std::string name;
  Permutation permutation;
  bool operator==(const Move&) const = default;
};

/// What a slot holds. Pieces of one set with the same label and modulus are identical.
struct Piece {
  std::size_t label = 0;
  std::size_t orientation = 0;
  /// The orientation counts modulo this divisor of the set's orientations; 1 if it does not matter.
  std::size_t modulus = 1;
  bool operator==(const Piece&) const = default;
};

/// A piece for each slot of each set.
using Pattern = std::vector<std::vector<Piece>>;

/// No move may end with a piece of one of these labels in this slot.
struct Illegal {
  std::size_t set = 0;
  std::size_t slot = 0;
  std::vector<std::size_t> labels;
  bool operator==(const Illegal&) const = default;
};

struct Puzzle {
  static constexpr std::size_t kMaxRotations = 1000;

  std::string name;
  std::vector<PieceSet> sets;
  Pattern solved;
  /// Everything that a sequence may name, without powers: turns, aliases and rotations.
  std::vector<Move> moves;
  /// The moves that a table uses unless it names others.
  std::vector<std::string> default_moves;
  /// Generators of the rotations of the whole puzzle.
  std::vector<Permutation> rotations;
  std::vector<Illegal> illegal;
  /// Whether the solved puzzle counts as solved however it is held.
  bool rotations_identified = false;

  [[nodiscard]] std::size_t points() const;
  [[nodiscard]] const PieceSet& set_of(Point point) const;
  /// The point that is `sides` further round its slot.
  [[nodiscard]] Point turned(Point point, std::size_t sides) const;
  /// Null if there is no move of this name.
  [[nodiscard]] const Move* find_move(std::string_view move_name) const;
  /// All products of `rotations`, the identity first; none if there are more than kMaxRotations.
  [[nodiscard]] std::vector<Permutation> all_rotations() const {
    return closure(rotations, points(), kMaxRotations);
  }
  /// Appends a set of distinct pieces, solved in order.
  void add_set(std::string set_name, std::size_t slots, std::size_t orientations);
  bool operator==(const Puzzle&) const = default;
};

/// Whether each slot is named by a letter for the face of each of its sides, and no more.
bool is_lettered(const Puzzle& puzzle);

/// The faces and layers in the name of a piece or an axis: U, F and 3r in UF3r. Where faces have names of
/// several letters, the parts are `separated` by underscores.
std::vector<std::string> name_parts(std::string_view name, bool separated);

/// Whether two definitions agree in their pieces, their illegal states and every move that both name.
bool same_puzzle(const Puzzle& first, const Puzzle& second);

/// The stickers of `pattern`. Colours are numbered by kind of piece and side, so two patterns of the same
/// pieces use the same numbers.
Colouring colouring_of(const Puzzle& puzzle, const Pattern& pattern);

/// 1 on the stickers of the pieces that `illegal` names, and 0 elsewhere.
Colouring banned_stickers(const Puzzle& puzzle, const Illegal& illegal);

bool is_legal(const Puzzle& puzzle, std::span<const Point> state);

}  // namespace cubetab
