#include "solver/best_way.hpp"

#include <algorithm>
#include <array>

#include "core/group/point_buffer.hpp"
#include "solver/chain.hpp"
#include "tables/probe/paged_entries.hpp"

namespace cubetab {
namespace {

std::uint32_t distance_of_value(std::size_t value, std::size_t last_level) {
  return value > last_level ? Measure::kBeyond : static_cast<std::uint32_t>(value);
}

/// Probes that are ranked together. The entries of one batch come from memory while the next is ranked.
class ProbeQueue {
 public:
  explicit ProbeQueue(const Table& table)
      : table_(table),
        entries_(*table.paged()),
        ranker_(*entries_.ranker()),
        pieces_(ranker_.live_pieces().size()),
        last_level_(table.header().histogram.depth()) {}

  /// Room for the live pieces of a state. Its entry will lower `distance`.
  Location* add(std::uint32_t& distance) {
    if (filling_.size == Ranker::kMaxBatch) advance();
    // One at a time, since a processor drops the requests that it has no room for.
    if (filling_.size < fetched_.size) entries_.prefetch(fetched_.entries[filling_.size]);
    filling_.distances[filling_.size] = &distance;
    return &locations_[filling_.size++ * pieces_];
  }
  void finish() {
    advance();
    read_fetched();
  }

 private:
  struct Batch {
    std::size_t size = 0;
    std::array<std::uint32_t*, Ranker::kMaxBatch> distances{};
    std::array<std::uint64_t, Ranker::kMaxBatch> entries{};
  };

  void advance() {
    if (!ranker_.entries_of(locations_.data(), std::span(filling_.entries).first(filling_.size)))
      table_.file().damaged("its layout does not hold its own states");
    read_fetched();
    std::swap(filling_, fetched_);
  }
  void read_fetched() {
    entries_.with_quickest_reader([&](const auto& reader) {
      for (std::size_t i = 0; i < fetched_.size; ++i) {
        std::uint32_t& distance = *fetched_.distances[i];
        distance = std::min(distance, distance_of_value(reader.entry(fetched_.entries[i]), last_level_));
      }
    });
    fetched_.size = 0;
  }

  const Table& table_;
  const PagedEntries& entries_;
  const Ranker& ranker_;
  std::size_t pieces_;
  std::size_t last_level_;
  std::vector<Location> locations_ = std::vector<Location>(Ranker::kMaxBatch * pieces_ + 1);
  Batch filling_;
  Batch fetched_;
};

void require_every_distance(const std::vector<Table>& chain) {
  for (const Table& table : chain) {
    const Problem& problem = table.problem();
    if (table.header().histogram.partial && (chain.size() > 1 || !problem.puzzle.illegal.empty()))
      throw InputError(problem.name +
                       " is partial, and a chain or a puzzle with illegal states needs it whole");
  }
}

}  // namespace

bool keeps_group(const Problem& problem, const Group& group, const Permutation& rotation) {
  return std::ranges::all_of(
      problem.moves, [&](const Move& move) { return group.contains(conjugate(move.permutation, rotation)); });
}

std::vector<View> views_of_ways(const Problem& problem, std::span<const Way> ways) {
  const Puzzle& puzzle = problem.puzzle;
  const View own = view_of_goals(problem);
  const Reorienter reorienter(puzzle, problem.move_permutations());
  std::vector<View> views;
  for (const Way& way : ways) {
    std::vector<Permutation> moves;
    for (const Move& move : problem.moves) moves.push_back(conjugate(move.permutation, way.rotation));
    // How the puzzle is then held depends on the state, and so any piece may matter.
    if (!reorienter.keeps_names(moves))
      return {{refine(own.colours, colouring_of(puzzle, puzzle.solved)), {}}};
    views.push_back({compose(own.colours, inverse(way.rotation)), own.relabellings});
  }
  return views;
}

Colouring colours_of_ways(const Problem& problem, std::span<const Way> ways,
                          const std::optional<Problem>& condition) {
  Colouring colours = condition ? condition->colours_that_count() : Colouring(problem.puzzle.points());
  for (const View& view : views_of_ways(problem, ways)) colours = refine(colours, view.colours);
  return colours;
}

BestWay::BestWay(std::vector<Table> chain, const Group& group, std::span<const Way> ways, Sides sides)
    : walker_(chain.front()),
      group_(group),
      reorienter_(walker_.puzzle(), chain.front().problem().move_permutations()),
      placer_(chain.front().problem()),
      last_level_(chain.front().header().histogram.depth()),
      with_inverse_(sides == Sides::kStateAndInverse) {
  require_every_distance(chain);
  if (chain.size() > 1) chain_ = solver_of(std::move(chain));
  const Table& table = walker_.table();
  const TableHeader& header = table.header();
  std::optional<PieceBoard> board;
  if (!chain_ && header.encoding.kind == DistanceKind::kExact && table.paged() != nullptr &&
      table.paged()->ranker() != nullptr)
    board.emplace(header.problem.puzzle, header.board, table.moves());
  for (const Way& way : ways) {
    rotations_.push_back(way.rotation);
    if (board && keeps_group(header.problem, group, way.rotation)) {
      add_frame(way.rotation, *board);
    } else {
      walked_rotations_.push_back(way.rotation);
    }
  }
}

// In conjugate(state, rotation), sticker s lies at inverse(rotation)[the place of sticker rotation[s]].
void BestWay::add_frame(const Permutation& rotation, const PieceBoard& board) {
  const std::vector<Point>& kept = walker_.table().header().board.kept();
  Frame& frame = frames_.emplace_back();
  for (const std::uint8_t piece : walker_.table().paged()->ranker()->live_pieces())
    frame.stickers.push_back(rotation[kept[board.home(piece)]]);
  frame.locations.resize(rotation.size(), kNowhere);
  for (std::size_t location = 0; location < kept.size(); ++location)
    frame.locations[rotation[kept[location]]] = static_cast<Location>(location);
}

void BestWay::probe_frames(std::span<const Point> states, std::span<std::uint32_t> distances) const {
  ProbeQueue queue(walker_.table());
  const auto probe_all = [&](const Point* places, std::uint32_t& distance) {
    for (const Frame& frame : frames_) {
      const Location* on_board = frame.locations.data();
      Location* location = queue.add(distance);
      for (const Point sticker : frame.stickers) *location++ = on_board[places[sticker]];
    }
  };
  PointBuffer scratch(group_.points());
  const std::span<Point> places = scratch.span();
  for (std::size_t number = 0; number < distances.size(); ++number) {
    const Point* state = &states[number * places.size()];
    for (std::size_t point = 0; point < places.size(); ++point)
      places[state[point]] = static_cast<Point>(point);
    probe_all(places.data(), distances[number]);
    // A state gives the places of the stickers of its inverse.
    if (with_inverse_) probe_all(state, distances[number]);
  }
  queue.finish();
}

std::uint32_t BestWay::chained(const Permutation& held) const {
  try {
    const std::vector<Solution> solutions = chain_->solve({.state = held}, {.with_phases = true});
    return static_cast<std::uint32_t>(solutions.front().length_of_stages());
  } catch (const InputError&) {
    // Another way may serve. In the usual one, with no illegal states, the tables are no chain.
    if (walker_.puzzle().illegal.empty() && group_.contains(held)) throw;
    return kNone;
  }
}

std::uint32_t BestWay::walked(const Permutation& held) const {
  if (chain_) return chained(held);
  const Table& table = walker_.table();
  const Permutation state = reorienter_.settle(held);
  if (walker_.puzzle().illegal.empty() && group_.contains(state))
    return distance_of_value(distance_on_board(table, on_board(table, state)), last_level_);
  // Most states that are out of reach show it here, which is far cheaper than an exception.
  const std::optional<Permutation> placed = placer_.try_on_board(table, state);
  if (!placed || !table.probe(*placed)) return kNone;
  try {
    return distance_of_value(walker_.distance({.state = held}), last_level_);
  } catch (const InputError&) {
    return kNone;
  }
}

void BestWay::measure(std::span<const Point> states, std::span<std::uint32_t> distances) const {
  std::ranges::fill(distances, kNone);
  if (!frames_.empty()) probe_frames(states, distances);
  const std::size_t points = group_.points();
  for (std::size_t number = 0; number < distances.size(); ++number) {
    std::uint32_t& distance = distances[number];
    const std::span<const Point> state = states.subspan(number * points, points);
    for (const Permutation& rotation : walked_rotations_) {
      distance = std::min(distance, walked(held_in_way(state, rotation)));
      // The usual way comes first, and a state that it cannot solve is none of the table's.
      if (distance == kNone) break;
      if (with_inverse_) distance = std::min(distance, walked(held_in_way(inverse(state), rotation)));
    }
  }
}

Permutation BestWay::held_in_way(std::span<const Point> state, const Permutation& rotation) const {
  Permutation held(state.size());
  conjugate_into(held, state, reorienter_.holding(state, rotation), inverse(rotation));
  return held;
}

std::vector<std::uint32_t> BestWay::in_each_way(const Permutation& state) const {
  std::vector<std::uint32_t> distances;
  for (const Permutation& rotation : rotations_) distances.push_back(walked(held_in_way(state, rotation)));
  return distances;
}

}  // namespace cubetab
