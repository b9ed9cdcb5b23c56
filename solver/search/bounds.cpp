#include "solver/search/bounds.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/space/goal_test.hpp"
#include "core/space/splitting.hpp"
#include "core/space/symmetry.hpp"

namespace cubetab {
namespace {

class ProbeMaker {
 public:
  ProbeMaker(const Table& table, const Problem& problem)
      : own_(table.problem()), moves_(problem.move_permutations()), at_goal_(own_) {
    for (std::size_t move = 0; move < own_.moves.size(); ++move)
      numbers_.emplace(own_.moves[move].permutation, move);
  }

  [[nodiscard]] const GoalTest& at_goal() const { return at_goal_; }

  /// Nothing unless the table has all the moves in this frame.
  [[nodiscard]] std::optional<Probe> probe(const Permutation& rotation) const {
    // A move that meets one of several goals need not keep the others.
    const bool goal_is_group =
        own_.goals.size() == 1 && own_.goals.front().colours == own_.goals.front().target;
    Probe probe{.table = 0, .rotation = rotation, .moves_seen = {}, .keeps_goal = {}};
    for (const Permutation& move : moves_) {
      const auto seen = numbers_.find(conjugate(move, rotation));
      if (seen == numbers_.end()) return std::nullopt;
      probe.moves_seen.push_back(seen->second);
      probe.keeps_goal.push_back(goal_is_group && at_goal_(seen->first));
    }
    return probe;
  }

 private:
  const Problem& own_;
  std::vector<Permutation> moves_;
  GoalTest at_goal_;
  std::map<Permutation, std::size_t> numbers_;
};

/// As many as are `wanted`, evenly spread.
void thin_out(std::vector<Probe>& probes, std::size_t wanted) {
  if (probes.size() <= wanted) return;
  std::vector<Probe> kept;
  for (std::size_t number = 0; number < wanted; ++number)
    kept.push_back(probes[number * probes.size() / wanted]);
  probes = std::move(kept);
}

/// The whole orbits of the points that the probes see. All other points that move are there too if they fit,
/// so that two searches of one puzzle have the same rows.
std::optional<Board> row_board_of(std::span<const Permutation> moves, const PruningTables& tables,
                                  std::span<const Probe> probes) {
  const std::size_t points = probes.front().rotation.size();
  const Colouring orbit = orbits(moves, points);
  std::vector<bool> is_seen(points);
  for (const Probe& probe : probes) {
    if (tables[probe.table]->ranker() == nullptr) return std::nullopt;
    for (const Point point : tables[probe.table]->table().header().board.kept())
      is_seen[orbit[probe.rotation[point]]] = true;
  }
  std::vector<Point> seen;
  std::vector<Point> seen_or_moved;
  for (const Point point : identity(points)) {
    if (is_seen[orbit[point]]) seen.push_back(point);
    if (is_seen[orbit[point]] || std::ranges::count(orbit, orbit[point]) > 1) seen_or_moved.push_back(point);
  }
  if (seen.size() > kRowPoints) return std::nullopt;
  return Board(seen_or_moved.size() <= kRowPoints ? seen_or_moved : seen, points);
}

/// Whether the one goal is to have each of these points home.
bool is_solved_alone(const Problem& problem, const Board& board) {
  if (problem.goals.size() != 1 || problem.goals.front().colours != problem.goals.front().target)
    return false;
  const Colouring colours = Splitter(problem).split(problem.goals.front()).colours;
  return is_permutation(renumber(compose(colours, board.kept())));
}

}  // namespace

std::vector<Probe> probes_of(const Table& table, const Problem& problem) {
  const Problem& own = table.problem();
  const std::size_t points = problem.puzzle.points();
  if (own.puzzle.sets != problem.puzzle.sets) return {};
  std::vector<Permutation> rotations = problem.puzzle.all_rotations();
  if (rotations.empty()) rotations.push_back(identity(points));

  // The table must see no more of a state than the goal does, so one state stands for all of each goal.
  const Splitter splitter(problem);
  const Colouring colours = splitter.split(problem.goals.front()).colours;
  const Colouring own_colours = own.colours_that_count();
  std::vector<Permutation> goal_states;
  for (const Goal& goal : problem.goals) {
    const Goal split = splitter.split(goal);
    if (std::optional<Permutation> state = matching(split.colours, split.target))
      goal_states.push_back(*state);
  }

  const ProbeMaker maker(table, problem);
  std::vector<Permutation> symmetries;
  std::ranges::copy_if(rotations, std::back_inserter(symmetries),
                       [&](const Permutation& rotation) { return is_symmetry(own, rotation); });
  std::set<Permutation> covered;
  std::vector<Probe> probes;
  for (const Permutation& rotation : rotations) {
    const auto meets_goal = [&](const Permutation& state) {
      return maker.at_goal()(conjugate(state, rotation));
    };
    if (covered.contains(rotation) || !tells_apart(compose(colours, rotation), own_colours) ||
        !std::ranges::all_of(goal_states, meets_goal))
      continue;
    std::optional<Probe> probe = maker.probe(rotation);
    if (!probe) continue;
    probes.push_back(std::move(*probe));
    for (const Permutation& symmetry : symmetries) covered.insert(compose(rotation, symmetry));
  }
  return probes;
}

Bounds::Bounds(const Problem& problem, PruningTables tables, std::vector<Probe> probes, Hardware hardware)
    : moves_(problem.move_permutations()),
      tables_(std::move(tables)),
      probes_(std::move(probes)),
      hardware_(hardware),
      row_board_(probes_.empty() ? std::nullopt : row_board_of(moves_, tables_, probes_)) {
  if (!row_board_) return;
  for (const Probe& probe : probes_) {
    const PruningTable& table = *tables_[probe.table];
    std::vector<Point> points;
    for (const Point point : table.table().header().board.kept())
      points.push_back(row_board_->place_of(probe.rotation[point]).value());
    row_frames_.push_back(std::make_unique<const RowRanker::Frame>(*table.ranker(), points));
  }
}

Bounds Bounds::in_all_frames(const Problem& problem, PruningTables tables, Hardware hardware) {
  if (tables.size() > kMaxProbes / 2)
    throw InputError("at most " + std::to_string(kMaxProbes / 2) + " tables can prune one search");
  std::vector<Probe> probes;
  for (std::size_t number = 0; number < tables.size(); ++number) {
    const Table& table = tables[number]->table();
    std::vector<Probe> own = probes_of(table, problem);
    if (own.empty()) {
      throw InputError(table.problem().name +
                       " cannot prune this search: it must have all its moves, and a goal that each of the "
                       "search's goal states meets");
    }
    thin_out(own, kMaxProbes / 2 / tables.size());
    for (Probe& probe : own) probe.table = number;
    std::ranges::move(own, std::back_inserter(probes));
  }
  Bounds bounds(problem, std::move(tables), probes, hardware);
  bounds.has_inverse_ =
      bounds.row_board_ && problem.has_inverses() && is_solved_alone(problem, *bounds.row_board_);
  if (bounds.has_inverse_) {
    for (Probe& probe : probes) probe.of_inverse = true;
    std::ranges::move(probes, std::back_inserter(bounds.probes_));
  }
  return bounds;
}

Bounds Bounds::in_one_frame(const Problem& problem, PruningTables tables, Hardware hardware) {
  std::vector<Probe> probes;
  for (std::size_t number = 0; number < tables.size(); ++number) {
    const ProbeMaker maker(tables[number]->table(), problem);
    probes.push_back(maker.probe(identity(problem.puzzle.points())).value());
    probes.back().table = number;
  }
  return {problem, std::move(tables), std::move(probes), hardware};
}

std::optional<Cursor> Bounds::cursor_of(const Probe& probe, const Permutation& state) const {
  const PruningTable& table = *tables_[probe.table];
  const std::optional<Permutation> image =
      table.table().header().board.restrict(conjugate(state, probe.rotation));
  return image ? table.entries().cursor_of(*image) : std::nullopt;
}

}  // namespace cubetab
