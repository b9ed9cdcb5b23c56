#include "cli/scrambler.hpp"

#include <algorithm>

#include "cli/solver_tables.hpp"
#include "core/builtin.hpp"
#include "core/error.hpp"
#include "core/parse/merge.hpp"

namespace cubetab::cli {

std::string inverse_text(const Puzzle& puzzle, const std::string& moves) {
  std::vector<Turn> turns = parse_sequence(puzzle, moves);
  std::ranges::reverse(turns);
  for (Turn& turn : turns)
    turn.amount = shortest_amount(-turn.amount, order(puzzle.moves[turn.move].permutation));
  return format_turns(puzzle, turns);
}

Scrambler::Scrambler(const Arguments& arguments, const Table& table) : table_(table) {
  const Problem& problem = table.problem();
  if (problem.goals.size() == 1 && problem.goals.front().colours == problem.goals.front().target) return;
  if (builtin_puzzle(problem.puzzle.name) != problem.puzzle) {
    throw InputError("for a puzzle from a file, scrambles need a table whose only goal is the solved state");
  }
  Arguments plain;
  plain.puzzle = problem.puzzle.name;
  plain.dir = arguments.dir;
  plain.quiet = arguments.quiet;
  whole_.emplace(open_tables(plain));
}

std::string Scrambler::scramble(const Permutation& state) const {
  const Problem& problem = table_.problem();
  const Puzzle& puzzle = problem.puzzle;
  const Path path = walk(table_, state);
  if (!whole_) return inverse_text(puzzle, path_text(problem, path));

  // The pieces that the table leaves out are home, and may have to make up the parity of the others.
  Permutation full = table_.header().board.extend(puzzle, state);
  const Group group(whole_->tables().front().problem().move_permutations(), puzzle.points());
  for (const PieceSet& set : puzzle.sets) {
    if (group.contains(full) || std::ranges::count(table_.header().board.kept(), set.point(0, 0)) != 0)
      continue;
    std::swap_ranges(&full[set.point(0, 0)], &full[set.point(1, 0)], &full[set.point(1, 0)]);
  }
  std::string text = inverse_text(puzzle, whole_->solve(full).moves);
  if (walk(table_, on_board(table_, permutation_of(puzzle, parse_sequence(puzzle, text)))) != path) {
    throw InputError("the usual turns of the " + puzzle.name + " cannot make the states of " + problem.name);
  }
  return text;
}

}  // namespace cubetab::cli
