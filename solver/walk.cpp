#include "solver/walk.hpp"

#include <string>

#include "tables/probe/addressed_entries.hpp"

namespace cubetab {
namespace {

// There are two ways to go through a table. Each has a Position, `after` a move, and its `value`.
// `advance` takes the first move to the value that is one closer, and returns it; or else the number of
// moves.

/// Ranks every state that it meets. It needs nothing prepared, and suits any table.
struct ByStates {
  using Position = Permutation;

  void after(const Permutation& from, std::size_t move, Permutation& to) const {
    compose_into(to, from, table.moves()[move]);
  }
  [[nodiscard]] std::optional<std::size_t> value(const Permutation& state) const {
    return table.probe(state);
  }
  std::size_t advance(Permutation& at, std::size_t wanted) const {
    Permutation next(at.size());
    std::size_t move = 0;
    for (; move < table.moves().size(); ++move) {
      after(at, move, next);
      if (value(next) == wanted) break;
    }
    at.swap(next);
    return move;
  }
  /// A partial table has no record of an illegal state, just as it has none of a far one.
  [[nodiscard]] bool is_legal(const Permutation& state) const {
    const Puzzle& puzzle = table.problem().puzzle;
    return puzzle.illegal.empty() || cubetab::is_legal(puzzle, table.header().board.extend(puzzle, state));
  }

  const Table& table;
};

struct ByCursors {
  using Position = Cursor;

  void after(Cursor from, std::size_t move, Cursor& to) const { to = follower.follow(from, move); }
  [[nodiscard]] std::optional<std::size_t> value(Cursor cursor) const {
    return entries.value_at(cursor.address);
  }
  std::size_t advance(Cursor& at, std::size_t wanted) const {
    // A value modulo 3 does not say how near the goal is.
    const std::size_t first = closer_moves.of(at, exact ? wanted + 1 : SIZE_MAX, [&] {
      std::size_t move = 0;
      while (move < moves && entries.value_at(follower.follow(at, move).address) != wanted) ++move;
      return move;
    });
    if (first < moves) at = follower.follow(at, first);
    return first;
  }
  /// A space with illegal states has no layout.
  [[nodiscard]] static bool is_legal(Cursor /*cursor*/) { return true; }

  const Table& table;
  const AddressedEntries& entries;
  const Follower& follower;
  const CloserMoves& closer_moves = entries.closer_moves();
  std::size_t moves = table.moves().size();
  bool exact = table.header().encoding.kind == DistanceKind::kExact;
};

template <class Way>
Path walk_by(const Way& way, typename Way::Position at) {
  const Table& table = way.table;
  const TableHeader& header = table.header();
  const std::optional<std::size_t> first = way.value(at);
  if (!first) throw out_of_reach(table);
  if (first == header.encoding.farther) {
    throw InputError("this state is farther from the goal than the " +
                     std::to_string(header.histogram.depth()) + " moves that the partial table " +
                     header.problem.name + " holds");
  }
  const bool exact = header.encoding.kind == DistanceKind::kExact;
  const std::size_t moves = table.moves().size();
  Path path;
  path.reserve(exact ? *first : 0);
  for (std::size_t value = *first; !exact || value != 0;) {
    const std::size_t closer = exact ? value - 1 : (value + 2) % 3;
    const std::size_t move = way.advance(at, closer);
    // In a mod3 table, the goals are the zeros with no closer neighbour.
    if (move == moves && value == 0) break;
    if (move == moves || path.size() == header.histogram.depth())
      table.file().damaged("its distances do not lead to the goal");
    path.push_back(move);
    value = closer;
  }
  return path;
}

/// Lists the paths of one length, depth first.
template <class Way>
class Lister {
 public:
  using Position = typename Way::Position;

  Lister(const Way& way, const CanonicalSequences& sequences, std::size_t count)
      : way_(way), sequences_(sequences), count_(count) {}

  /// `distance` is that of `at`, or a lower bound of it beyond the levels of a partial table.
  void extend(const Position& at, std::size_t distance, std::size_t remaining) {
    if (distance == 0) {
      if (remaining == 0) paths.push_back(path_);
      return;
    }
    Position next = at;
    for (std::size_t move = 0; move < way_.table.moves().size() && paths.size() < count_; ++move) {
      if (!sequences_.may_follow(path_, move)) continue;
      way_.after(at, move, next);
      const std::optional<std::size_t> next_distance = distance_after(next, distance);
      if (!next_distance || *next_distance >= remaining) continue;
      path_.push_back(move);
      extend(next, *next_distance, remaining - 1);
      path_.pop_back();
    }
  }

  std::vector<Path> paths;

 private:
  [[nodiscard]] std::optional<std::size_t> distance_after(const Position& next, std::size_t before) const {
    const TableHeader& header = way_.table.header();
    const std::optional<std::size_t> value = way_.value(next);
    if (value == header.encoding.farther && !way_.is_legal(next)) return std::nullopt;
    if (!value || header.encoding.kind == DistanceKind::kExact) return value;
    if (value == header.encoding.farther) return header.histogram.depth() + 1;
    // A neighbour is one closer, as far, or one farther.
    return before - 1 + (*value + 4 - before % 3) % 3;
  }

  const Way& way_;
  const CanonicalSequences& sequences_;
  std::size_t count_;
  Path path_;
};

/// Calls `job` with the way that is the quicker by now, and the position of `state` in it.
template <class Job>
auto by_quicker_way(const Table& table, const Permutation& state, Job job) {
  table.require_distances();
  const AddressedEntries* entries = table.addressed();
  const Follower* follower = entries == nullptr ? nullptr : entries->follower_for_a_walk();
  if (follower == nullptr) return job(ByStates{table}, state);
  const std::optional<Cursor> cursor = entries->cursor_of(state);
  if (!cursor) throw out_of_reach(table);
  return job(ByCursors{table, *entries, *follower}, *cursor);
}

}  // namespace

Path walk(const Table& table, const Permutation& state) {
  return by_quicker_way(table, state, [](const auto& way, const auto& start) { return walk_by(way, start); });
}

std::size_t distance_on_board(const Table& table, const Permutation& state) {
  table.require_distances();
  const TableHeader& header = table.header();
  const std::optional<std::size_t> value = table.probe(state);
  if (!value) throw out_of_reach(table);
  if (value == header.encoding.farther) return header.histogram.depth() + 1;
  return header.encoding.kind == DistanceKind::kExact ? *value : walk(table, state).size();
}

std::optional<Path> path_of_length(const Table& table, const CanonicalSequences& sequences,
                                   const Permutation& state, std::size_t length) {
  return by_quicker_way(table, state, [&](const auto& way, const auto& start) {
    Lister lister(way, sequences, 1);
    lister.extend(start, walk_by(way, start).size(), length);
    return lister.paths.empty() ? std::nullopt : std::optional(std::move(lister.paths.front()));
  });
}

std::vector<Path> list_paths(const Table& table, const CanonicalSequences& sequences,
                             const Permutation& state, const SolveRequest& request) {
  constexpr std::size_t kMaxListedLength = 5000;
  return by_quicker_way(table, state, [&](const auto& way, const auto& start) {
    const std::size_t distance = walk_by(way, start).size();
    if (distance > kMaxListedLength)
      throw InputError("solutions of more than " + std::to_string(kMaxListedLength) +
                       " moves cannot be listed");
    Lister lister(way, sequences, request.count);
    for (std::size_t extra = 0; extra <= request.slack && lister.paths.size() < request.count; ++extra)
      lister.extend(start, distance, distance + extra);
    return std::move(lister.paths);
  });
}

}  // namespace cubetab
