#include "solver/piece_probe.hpp"

#include <algorithm>
#include <array>

#include "core/group/point_buffer.hpp"
#include "core/group/split_mix.hpp"
#include "tables/probe/paged_entries.hpp"

namespace cubetab {
namespace {

/// The entries of this many rows are on their way from memory before the first is read.
constexpr std::size_t kRowsAtOnce = 64;
/// Random products are drawn this often for one that is not illegal.
constexpr int kMaxDraws = 100'000;

}  // namespace

PieceProbe::PieceProbe(const TableWalker& walker)
    : walker_(walker), table_(walker.table()), code_(table_.problem().puzzle) {
  for (const Move& move : table_.problem().moves) moves_.push_back(code_.prepare(move.permutation));
  const Board& board = table_.header().board;
  if (PieceBoard::suits(board)) board_.emplace(table_.problem().puzzle, board, table_.moves());
}

const PieceReader* PieceProbe::reader() const {
  const std::optional<PieceReader>& reader = reader_.now([&] {
    return board_ ? PieceReader::compile(table_.header(), table_.moves(), code_, *board_) : std::nullopt;
  });
  return reader ? &*reader : nullptr;
}

CubeInput PieceProbe::cube_of(const std::uint8_t* pieces) const {
  return {.state = code_.decode({pieces, code_.slots()})};
}

std::size_t PieceProbe::distance_of(const std::uint8_t* pieces, const Locations* locations) const {
  std::size_t distance = 0;
  if (locations == nullptr) {
    distance = walker_.distance(cube_of(pieces));
  } else {
    Permutation state(board_->points());
    board_->state_of(*locations, state);
    distance = distance_on_board(table_, state);
  }
  if (distance > UINT16_MAX)
    throw Error("a distance of " + std::to_string(distance) + " does not fit in 16 bits");
  return distance;
}

void PieceProbe::distances(Rows rows, std::span<std::uint16_t> distances) const {
  const PieceReader* const reader = this->reader();
  const PagedEntries* const entries = table_.paged();
  const bool entry_is_distance = entries != nullptr && table_.header().encoding.kind == DistanceKind::kExact;
  const Ranker* const ranker = entry_is_distance ? entries->ranker() : nullptr;

  std::array<std::uint64_t, kRowsAtOnce> numbers{};
  std::array<std::uint16_t*, kRowsAtOnce> results{};
  Locations locations;
  for (std::size_t row = 0; row < distances.size();) {
    std::size_t count = 0;
    for (; count < kRowsAtOnce && row < distances.size(); ++row) {
      const std::uint8_t* pieces = rows.first + row * rows.stride;
      const bool passed = reader != nullptr && reader->read(pieces, locations);
      if (const auto cursor = passed && ranker != nullptr ? ranker->cursor_of(locations) : std::nullopt) {
        numbers[count] = entries->index().entry(cursor->address);
        entries->prefetch(numbers[count]);
        results[count++] = &distances[row];
        continue;
      }
      try {
        distances[row] = static_cast<std::uint16_t>(distance_of(pieces, passed ? &locations : nullptr));
      } catch (const InputError& error) {
        if (distances.size() == 1) throw;
        throw InputError("state " + std::to_string(row) + ": " + error.what());
      }
    }
    for (std::size_t i = 0; i < count; ++i)
      *results[i] = static_cast<std::uint16_t>(entries->entry(numbers[i]));
  }
}

Cursor PieceProbe::cursor_of(const std::uint8_t* pieces) const {
  const AddressedEntries& entries = *table_.addressed();
  const Ranker* ranker = table_.paged() != nullptr ? table_.paged()->ranker() : nullptr;
  Locations locations;
  std::optional<Cursor> cursor;
  if (reader() != nullptr && ranker != nullptr && reader()->read(pieces, locations)) {
    cursor = entries.framed(ranker->cursor_of(locations));
  } else {
    const CubeInput cube = cube_of(pieces);
    // Only a walk to the goal shows that the address is this state's own.
    static_cast<void>(walker_.distance(cube));
    cursor = entries.cursor_of(walker_.on_board(cube));
  }
  if (!cursor) throw out_of_reach(table_);
  return *cursor;
}

bool PieceProbe::holds(std::span<const std::uint8_t> pieces) const {
  const Permutation state = code_.decode(pieces);
  return is_legal(table_.problem().puzzle, state) && table_.probe(on_board(table_, state));
}

void PieceProbe::random_state(std::uint64_t seed, std::uint64_t number,
                              std::span<std::uint8_t> pieces) const {
  const Problem& problem = table_.problem();
  const Group& group =
      group_.now([&] { return Group(problem.move_permutations(), problem.puzzle.points()); });
  SplitMix random = SplitMix::stream(seed, number);
  PointBuffer stickers(code_.slots());
  for (int draw = 0; draw < kMaxDraws; ++draw) {
    std::ranges::copy(code_.points(), stickers.span().begin());
    group.move_at_random(stickers.span(), random);
    code_.encode(stickers.span(), pieces);
    if (problem.puzzle.illegal.empty() || holds(pieces)) return;
  }
  throw Error("too few products of the moves of " + problem.name + " are legal to draw one at random");
}

}  // namespace cubetab
