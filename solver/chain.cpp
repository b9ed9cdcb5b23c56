#include "solver/chain.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/notation/merge.hpp"
#include "core/notation/sequence.hpp"
#include "solver/table_walker.hpp"

namespace cubetab {
namespace {

std::vector<Permutation> all_moves(const std::vector<Table>& tables) {
  std::vector<Permutation> moves;
  for (const Table& table : tables) {
    if (table.problem().puzzle.sets != tables.front().problem().puzzle.sets) {
      throw InputError(table.problem().name + " and " + tables.front().problem().name +
                       " are tables of different puzzles");
    }
    for (const Move& move : table.problem().moves) moves.push_back(move.permutation);
  }
  return moves;
}

class TableChain final : public Solver {
 public:
  explicit TableChain(const std::vector<Table>& tables)
      : notation_(tables.front().problem().puzzle),
        merger_(notation_.puzzle()),
        reorienter_(notation_.puzzle(), all_moves(tables)),
        at_goal_(tables.back().problem()),
        metric_(tables.front().problem().metric) {
    for (const Table& table : tables) {
      links_.push_back({.table = table, .placer = Placer(table.problem()), .turns = {}});
      // In the names of the first table's puzzle, which the solution is written in.
      for (const Move& move : table.problem().moves)
        links_.back().turns.push_back(parse_sequence(notation_.puzzle(), move.name));
      most_moves_ += table.header().histogram.depth();
      if (table.problem().metric != metric_) metric_ = kHalfTurns;
    }
  }

  [[nodiscard]] const MoveNotation& notation() const override { return notation_; }
  [[nodiscard]] Effort effort() const override { return Effort::kMicroseconds; }

  [[nodiscard]] std::vector<Solution> solve(const CubeInput& cube,
                                            const SolveRequest& request) const override {
    if (request.lists()) throw InputError("a chain of tables gives one solution, and cannot list more");
    Solution solution;
    solution.turns.reserve(most_moves_);
    Permutation state = reorienter_.settle(cube.state);
    for (const auto& [table, placer, turns] : links_) {
      const Problem& problem = table.problem();
      if (!std::ranges::all_of(problem.goals,
                               [&](const Goal& goal) { return cube.determines(goal.colours); }))
        throw InputError("too few stickers are given to place this cube in the table " + problem.name);
      const Path path = walk(table, placer.on_board(table, state));
      state = problem.after(state, path);
      if (request.with_phases)
        solution.phases.push_back({.table = problem.name, .turns = {}, .length = path.size()});
      for (const std::size_t move : path) {
        for (const Turn& turn : turns[move]) {
          merger_.append(solution.turns, turn);
          if (request.with_phases) solution.phases.back().turns.push_back(turn);
        }
      }
    }
    if (!at_goal_(state)) throw out_of_reach(links_.back().table);
    for (const Turn& turn : solution.turns) solution.length += metric_.cost_of(turn.amount);
    solution.optimal = solution.turns.empty();
    std::vector<Solution> solutions;
    solutions.push_back(std::move(solution));
    return solutions;
  }

 private:
  struct Link {
    Table table;
    Placer placer;
    /// For each of its moves.
    std::vector<std::vector<Turn>> turns;
  };

  MoveNotation notation_;
  TurnMerger merger_;
  Reorienter reorienter_;
  GoalTest at_goal_;
  /// Where the tables differ in theirs, each turn counts as one move.
  Metric metric_;
  std::vector<Link> links_;
  std::size_t most_moves_ = 0;
};

class PartSolver final : public Solver {
 public:
  PartSolver(Puzzle part, std::unique_ptr<const Solver> whole)
      : part_(std::move(part)), whole_(std::move(whole)) {}

  [[nodiscard]] const MoveNotation& notation() const override { return whole_->notation(); }
  [[nodiscard]] const Puzzle& puzzle() const override { return part_; }
  [[nodiscard]] Effort effort() const override { return whole_->effort(); }

  [[nodiscard]] std::vector<Solution> solve(const CubeInput& cube,
                                            const SolveRequest& request) const override {
    CubeInput padded = cube;
    for (std::size_t point = part_.points(); point < whole_->puzzle().points(); ++point) {
      padded.state.push_back(static_cast<Point>(point));
      if (!padded.told_apart.empty()) padded.told_apart.push_back(static_cast<Point>(point));
    }
    return whole_->solve(padded, request);
  }

 private:
  Puzzle part_;
  std::unique_ptr<const Solver> whole_;
};

}  // namespace

std::unique_ptr<const Solver> solver_of(std::vector<Table> tables) {
  if (tables.empty()) throw InputError("a solver needs at least one table");
  if (tables.size() == 1) return std::make_unique<TableWalker>(std::move(tables.front()));
  return std::make_unique<TableChain>(tables);
}

std::vector<Problem> problems_of(std::span<const Table> tables) {
  std::vector<Problem> problems;
  for (const Table& table : tables) problems.push_back(table.problem());
  return problems;
}

bool is_part_of(const Puzzle& part, const Problem& problem) {
  const std::vector<PieceSet>& sets = problem.puzzle.sets;
  if (part.sets.size() >= sets.size() || !std::equal(part.sets.begin(), part.sets.end(), sets.begin()))
    return false;
  // The skewb has the corners of a cube, but turns them otherwise.
  const bool same_moves = std::ranges::all_of(part.moves, [&](const Move& move) {
    const Move* whole = problem.puzzle.find_move(move.name);
    return whole != nullptr &&
           std::equal(move.permutation.begin(), move.permutation.end(), whole->permutation.begin());
  });
  const Colouring colours = problem.colours_that_count();
  const Colouring orbit = orbits(problem.move_permutations(), colours.size());
  return same_moves &&
         tells_apart(std::span(orbit).subspan(part.points()), std::span(colours).subspan(part.points()));
}

std::unique_ptr<const Solver> solver_of_part(Puzzle part, std::unique_ptr<const Solver> whole) {
  return std::make_unique<PartSolver>(std::move(part), std::move(whole));
}

}  // namespace cubetab
