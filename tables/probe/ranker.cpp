#include "tables/probe/ranker.hpp"

#include <algorithm>
#include <iterator>
#include <random>
#include <set>

#include "core/prefetch.hpp"

namespace cubetab {
namespace {

constexpr std::uint32_t kAbsent = SignatureTable::kAbsent;

/// A random weight for each colour in each column of a coordinate.
class Weights {
 public:
  Weights(const Coordinate& coordinate, const PieceBoard& board, std::mt19937& random)
      : coordinate_(coordinate), colours_(coordinate.view().colour_count()) {
    for (const Point point : coordinate.points()) {
      // The pieces of the colour without weight need no look-up, so it is the commonest that can come here.
      std::vector<std::size_t> stickers(colours_);
      for (const Point sticker : identity(board.points())) {
        if (board.place_of(sticker, static_cast<Location>(point)) != kNowhere)
          ++stickers[coordinate.view().colours[sticker]];
      }
      const auto commonest = std::ranges::max_element(stickers);
      for (auto colour = stickers.begin(); colour != stickers.end(); ++colour)
        weights_.push_back(colour == commonest ? 0 : static_cast<std::uint32_t>(random()));
    }
  }

  [[nodiscard]] std::uint32_t of_key(std::span<const Point> key, const Permutation& relabelling) const {
    std::uint32_t sum = 0;
    for (std::size_t column = 0; column < key.size(); ++column)
      sum += weights_[column * colours_ + relabelling[key[column]]];
    return sum;
  }

  /// For each piece and location. A key reads each column at the first of its points.
  [[nodiscard]] std::vector<std::vector<std::uint32_t>> of_pieces(const PieceBoard& board) const {
    std::vector<std::size_t> column_at(kNowhere + 1, Coordinate::kNoColumn);
    for (std::size_t point = 0, columns = 0; point < board.points(); ++point) {
      if (coordinate_.columns()[point] == columns) column_at[point] = columns++;
    }
    std::vector rows(board.pieces(), std::vector<std::uint32_t>(board.points()));
    for (const Point sticker : identity(board.points())) {
      for (std::size_t location = 0; location < board.points(); ++location) {
        const std::size_t column = column_at[board.place_of(sticker, static_cast<Location>(location))];
        if (column == Coordinate::kNoColumn) continue;
        rows[board.piece_of(sticker)][location] +=
            weights_[column * colours_ + coordinate_.view().colours[sticker]];
      }
    }
    return rows;
  }

 private:
  const Coordinate& coordinate_;
  std::size_t colours_;
  std::vector<std::uint32_t> weights_;
};

/// Nothing if the weights do not tell all values apart.
std::optional<SignatureTable> table_of(const Coordinate& coordinate,
                                       const std::vector<Permutation>& relabellings, const Weights& weights) {
  SignatureTable table(coordinate.size() * relabellings.size());
  for (std::uint32_t value = 0; value < coordinate.size(); ++value) {
    for (const Permutation& relabelling : relabellings) {
      if (!table.insert(weights.of_key(coordinate.keys()[value], relabelling), value)) return std::nullopt;
    }
  }
  return table;
}

}  // namespace

std::optional<Ranker::CompiledCoordinate> Ranker::compile(const Coordinate& coordinate,
                                                          const PieceBoard& board) {
  const View& view = coordinate.view();
  const std::size_t most = SignatureTable::kMaxKeys / coordinate.size();
  const std::vector<Permutation> relabellings = closure(view.relabellings, view.colour_count(), most);
  if (most == 0 || relabellings.empty()) return std::nullopt;

  std::mt19937 random(static_cast<std::uint32_t>(coordinate.size()));
  for (int attempt = 0; attempt < SignatureTable::kAttempts; ++attempt) {
    const Weights weights(coordinate, board, random);
    std::optional<SignatureTable> values = table_of(coordinate, relabellings, weights);
    if (!values) continue;
    CompiledCoordinate compiled{.pieces = {}, .weights = {}, .values = std::move(*values)};
    const std::vector<std::vector<std::uint32_t>> rows = weights.of_pieces(board);
    for (std::size_t piece = 0; piece < rows.size(); ++piece) {
      if (std::ranges::max(rows[piece]) == 0) continue;
      compiled.pieces.push_back(static_cast<std::uint8_t>(piece));
      compiled.weights.insert(compiled.weights.end(), rows[piece].begin(), rows[piece].end());
    }
    return compiled;
  }
  return std::nullopt;
}

std::optional<Ranker::CompiledStage> Ranker::compile(const Stage& stage, const PieceBoard& board) {
  std::optional<CompiledCoordinate> coordinate = compile(stage.coordinate, board);
  if (!coordinate) return std::nullopt;
  CompiledStage compiled{.coordinate = std::move(*coordinate), .size = stage.coordinate.size(), .undo = {}};
  for (const Permutation& undo : stage.undo) PieceBoard::append_action(undo, compiled.undo);
  return compiled;
}

// In the image, sticker s lies at inverse(symmetry)[the place of sticker symmetry[s]].
Ranker::CompiledSymmetry Ranker::compile(const Permutation& symmetry, const PieceBoard& board) {
  const Permutation back = inverse(symmetry);
  CompiledSymmetry compiled;
  for (std::size_t piece = 0; piece < board.pieces(); ++piece) {
    const Point source = symmetry[board.home(piece)];
    compiled.sources.push_back(static_cast<std::uint8_t>(board.piece_of(source)));
    for (std::size_t location = 0; location < board.points(); ++location) {
      const Location place = board.place_of(source, static_cast<Location>(location));
      compiled.rows.push_back(place == kNowhere ? 0 : static_cast<Location>(back[place]));
    }
  }
  return compiled;
}

std::optional<Ranker> Ranker::compile(const Index& index, const PieceBoard& board) {
  const Layout& layout = index.layout();
  Ranker ranker(index, board);
  std::optional<CompiledCoordinate> line = compile(layout.line, board);
  std::optional<CompiledCoordinate> bit = compile(layout.bit, board);
  if (!line || !bit) return std::nullopt;
  ranker.line_ = std::move(*line);
  ranker.bit_ = std::move(*bit);
  if (layout.holding) {
    ranker.holding_ = compile(*layout.holding, board);
    if (!ranker.holding_) return std::nullopt;
  }
  for (const Stage& stage : layout.stages) {
    std::optional<CompiledStage> compiled = compile(stage, board);
    if (!compiled) return std::nullopt;
    ranker.stages_.push_back(std::move(*compiled));
  }
  for (const Permutation& symmetry : layout.symmetries)
    ranker.symmetries_.push_back(compile(symmetry, board));
  ranker.drop_idle_pieces();
  return ranker;
}

void Ranker::drop_idle_pieces() {
  std::vector<CompiledCoordinate*> coordinates{&line_, &bit_};
  if (holding_) coordinates.push_back(&holding_->coordinate);
  for (CompiledStage& stage : stages_) coordinates.push_back(&stage.coordinate);
  std::set<std::uint8_t> live;
  for (const CompiledCoordinate* coordinate : coordinates)
    live.insert(coordinate->pieces.begin(), coordinate->pieces.end());
  for (std::size_t known = 0; known != live.size();) {
    known = live.size();
    for (const CompiledSymmetry& symmetry : symmetries_) {
      for (const std::uint8_t piece : std::set(live)) live.insert(symmetry.sources[piece]);
    }
  }
  live_.assign(live.begin(), live.end());

  const auto place_of = [&](std::uint8_t piece) {
    return static_cast<std::uint8_t>(std::ranges::find(live_, piece) - live_.begin());
  };
  for (CompiledCoordinate* coordinate : coordinates)
    std::ranges::transform(coordinate->pieces, coordinate->pieces.begin(), place_of);
  for (CompiledSymmetry& symmetry : symmetries_) {
    CompiledSymmetry kept;
    for (const std::uint8_t piece : live_) {
      kept.sources.push_back(place_of(symmetry.sources[piece]));
      std::ranges::copy(std::span(symmetry.rows).subspan(piece * points_, points_),
                        std::back_inserter(kept.rows));
    }
    symmetry = std::move(kept);
  }
}

// A store of a byte could change anything, for all that the compiler knows. So the loops below copy what they
// need out of the object first.

inline std::uint32_t Ranker::rank(const CompiledCoordinate& coordinate, const Location* state) const {
  const std::uint32_t* weights = coordinate.weights.data();
  std::uint32_t signature = 0;
  for (const std::uint8_t piece : coordinate.pieces) {
    signature += weights[state[piece]];
    weights += points_;
  }
  return coordinate.values.find(signature);
}

inline std::uint32_t Ranker::undo(const CompiledStage& stage, const Location* state,
                                  Location* remainder) const {
  const std::uint32_t value = rank(stage.coordinate, state);
  if (value == kAbsent) return kAbsent;
  const std::size_t pieces = live_.size();
  const Location* row = &stage.undo[value * points_];
  for (std::size_t piece = 0; piece < pieces; ++piece) remainder[piece] = row[state[piece]];
  return value;
}

inline std::uint32_t Ranker::rank_page(const Location* state, Location* remainder) const {
  std::uint32_t page = 0;
  for (const CompiledStage& stage : stages_) {
    const std::uint32_t value = undo(stage, state, remainder);
    if (value == kAbsent) return kAbsent;
    page = static_cast<std::uint32_t>(page * stage.size + value);
    state = remainder;
  }
  return page;
}

inline void Ranker::apply(const CompiledSymmetry& symmetry, const Location* state, Location* image) const {
  const std::size_t points = points_;
  const Location* row = symmetry.rows.data();
  for (const std::uint8_t source : symmetry.sources) {
    *image++ = row[state[source]];
    row += points;
  }
}

std::optional<Cursor> Ranker::cursor_of(const Locations& state) const {
  const Layout& layout = index_->layout();
  Cursor cursor;
  Locations image;
  Locations undone;
  Locations held;
  const Location* whole = state.data();
  if (live_.size() < pieces_) {
    Location* location = held.data();
    for (const std::uint8_t piece : live_) *location++ = state[piece];
    whole = held.data();
  }
  if (holding_) {
    const std::uint32_t rotation = undo(*holding_, whole, held.data());
    if (rotation == kAbsent) return std::nullopt;
    cursor.rotation = static_cast<std::uint8_t>(rotation);
    whole = held.data();
  }
  const Location* remainder = whole;
  if (!stages_.empty()) {
    remainder = undone.data();
    std::uint32_t page = rank_page(whole, undone.data());
    if (page == kAbsent) return std::nullopt;
    cursor.symmetry = index_->symmetry_of_page(page);
    if (cursor.symmetry != 0) {
      apply(symmetries_[cursor.symmetry], whole, image.data());
      whole = image.data();
      page = rank_page(whole, undone.data());
      if (page == kAbsent || index_->symmetry_of_page(page) != 0) return std::nullopt;
    }
    cursor.address.page = index_->stored_number(page);
  }
  const std::uint32_t line = rank(line_, layout.absolute_line ? whole : remainder);
  const std::uint32_t bit = rank(bit_, remainder);
  if (line == kAbsent || bit == kAbsent) return std::nullopt;
  cursor.address.line = static_cast<std::uint16_t>(line);
  cursor.address.bit = static_cast<std::uint16_t>(bit);
  return cursor;
}

bool Ranker::rank_pages(const Location* states, std::span<const std::uint8_t> numbers, Location* remainders,
                        std::uint32_t* pages) const {
  const std::size_t pieces = live_.size();
  for (const std::uint8_t i : numbers) pages[i] = 0;
  for (const CompiledStage& stage : stages_) {
    std::array<const Location*, kMaxBatch> rows;
    for (const std::uint8_t i : numbers) {
      const std::uint32_t value = rank(stage.coordinate, states + i * pieces);
      if (value == kAbsent) return false;
      pages[i] = static_cast<std::uint32_t>(pages[i] * stage.size + value);
      rows[i] = &stage.undo[value * points_];
      prefetch_memory(rows[i]);
    }
    for (const std::uint8_t i : numbers) {
      const Location* row = rows[i];
      for (std::size_t place = i * pieces; place < (i + 1) * pieces; ++place)
        remainders[place] = row[states[place]];
    }
    states = remainders;
  }
  return true;
}

bool Ranker::entries_of(Location* states, std::span<std::uint64_t> entries) const {
  const std::size_t pieces = live_.size();
  std::array<std::uint8_t, kMaxBatch> numbers;
  std::array<std::uint32_t, kMaxBatch> pages;
  std::array<Location, kMaxBatch * kNowhere> undone;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    numbers[i] = static_cast<std::uint8_t>(i);
    if (holding_ && undo(*holding_, states + i * pieces, states + i * pieces) == kAbsent) return false;
  }
  if (!rank_pages(states, std::span(numbers).first(entries.size()), undone.data(), pages.data()))
    return false;

  // Which states lie in a page that is not stored is as good as random, so they are listed without a branch.
  std::size_t unstored = 0;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    numbers[unstored] = static_cast<std::uint8_t>(i);
    unstored += static_cast<std::size_t>(index_->symmetry_of_page(pages[i]) != 0);
  }
  for (const std::uint8_t i : std::span(numbers).first(unstored))
    apply(symmetries_[index_->symmetry_of_page(pages[i])], states + i * pieces, &undone[i * pieces]);
  for (const std::uint8_t i : std::span(numbers).first(unstored))
    std::copy_n(&undone[i * pieces], pieces, states + i * pieces);
  if (!rank_pages(states, std::span(numbers).first(unstored), undone.data(), pages.data())) return false;

  const Location* remainders = stages_.empty() ? states : undone.data();
  const Location* of_lines = index_->layout().absolute_line ? states : remainders;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const std::uint32_t line = rank(line_, of_lines + i * pieces);
    const std::uint32_t bit = rank(bit_, remainders + i * pieces);
    if (line == kAbsent || bit == kAbsent || index_->symmetry_of_page(pages[i]) != 0) return false;
    entries[i] = index_->entry({.page = index_->stored_number(pages[i]),
                                .line = static_cast<std::uint16_t>(line),
                                .bit = static_cast<std::uint16_t>(bit)});
  }
  return true;
}

}  // namespace cubetab
