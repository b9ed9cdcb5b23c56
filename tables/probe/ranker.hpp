// Finds the address of a state as Index does, several times faster. The layout is compiled into small tables
// that work on the locations of pieces.
//
// A coordinate's key is never built. Each piece adds the weights of the colours that it shows at its
// location, which gives the key's signature, and a table gives the value. In each column one colour has no
// weight, so "where is the UFR corner" looks at one piece, and a piece that no coordinate looks at is left
// out. A key with relabellings is entered under all of its images, so none is applied.
#pragma once

#include <optional>
#include <vector>

#include "core/index/index.hpp"
#include "core/index/signature_table.hpp"
#include "tables/probe/piece_board.hpp"

namespace cubetab {

class Ranker {
 public:
  /// Nothing if a coordinate has too many keys. Both must outlive the ranker.
  static std::optional<Ranker> compile(const Index& index, const PieceBoard& board);

  /// The same as Index::cursor_of, for a state whose pieces are each in their own orbit under the moves.
  [[nodiscard]] std::optional<Cursor> cursor_of(const Locations& state) const;

  /// The pieces that an address depends on, in increasing order.
  [[nodiscard]] const std::vector<std::uint8_t>& live_pieces() const { return live_; }
  static constexpr std::size_t kMaxBatch = 64;
  /// PageIndex::entry for up to that many states, given one after another by the locations of those pieces,
  /// which it overwrites. Each step is taken for all states before the next, so that their look-ups overlap.
  /// False if one has no address.
  [[nodiscard]] bool entries_of(Location* states, std::span<std::uint64_t> entries) const;

 private:
  struct CompiledCoordinate {
    /// The pieces that count, and for each of them the weight of each location.
    std::vector<std::uint8_t> pieces;
    std::vector<std::uint32_t> weights;
    SignatureTable values;
  };
  struct CompiledStage {
    CompiledCoordinate coordinate;
    std::size_t size;
    /// For each value, the action of Stage::undo.
    std::vector<Location> undo;
  };
  /// Each piece of the image takes its location from one piece of the state, through a row of its own.
  struct CompiledSymmetry {
    std::vector<std::uint8_t> sources;
    std::vector<Location> rows;
  };

  Ranker(const Index& index, const PieceBoard& board)
      : index_(&index), points_(board.points()), pieces_(board.pieces()) {}

  static std::optional<CompiledCoordinate> compile(const Coordinate& coordinate, const PieceBoard& board);
  static std::optional<CompiledStage> compile(const Stage& stage, const PieceBoard& board);
  static CompiledSymmetry compile(const Permutation& symmetry, const PieceBoard& board);
  /// Finds the live pieces, and numbers the pieces everywhere by their place among those.
  void drop_idle_pieces();

  /// SignatureTable::kAbsent if the key is unknown.
  [[nodiscard]] std::uint32_t rank(const CompiledCoordinate& coordinate, const Location* state) const;
  /// The same, and undoes the stage.
  [[nodiscard]] std::uint32_t undo(const CompiledStage& stage, const Location* state,
                                   Location* remainder) const;
  /// The same for the page. There must be a stage.
  [[nodiscard]] std::uint32_t rank_page(const Location* state, Location* remainder) const;
  /// The same for the states of a batch that have these `numbers`. False if one has no page.
  [[nodiscard]] bool rank_pages(const Location* states, std::span<const std::uint8_t> numbers,
                                Location* remainders, std::uint32_t* pages) const;
  void apply(const CompiledSymmetry& symmetry, const Location* state, Location* image) const;

  const Index* index_;
  std::size_t points_;
  std::size_t pieces_;
  std::vector<std::uint8_t> live_;
  std::optional<CompiledStage> holding_;
  std::vector<CompiledStage> stages_;
  CompiledCoordinate line_;
  CompiledCoordinate bit_;
  std::vector<CompiledSymmetry> symmetries_;
};

}  // namespace cubetab
