#include "solver/walk.hpp"

#include "core/error.hpp"

namespace cubetab {

std::vector<std::size_t> walk(const Table& table, std::span<const Point> state) {
  const TableHeader& header = table.header();
  std::optional<Permutation> here = header.board.restrict(state);
  std::optional<std::size_t> value = here ? table.probe(*here) : std::nullopt;
  if (!here || !value)
    throw InputError("the moves of " + header.problem.name + " cannot take this state to its goal");
  if (value == header.encoding.farther) {
    throw InputError("this state is farther from the goal than the " +
                     std::to_string(header.histogram.depth()) + " moves that the partial table " +
                     header.problem.name + " holds");
  }
  const bool exact = header.encoding.contract == Contract::kExact;
  std::vector<std::size_t> path;
  Permutation next(here->size());
  while (!exact || *value != 0) {
    const std::size_t closer = exact ? *value - 1 : (*value + 2) % 3;
    std::size_t move = 0;
    for (; move < table.moves().size(); ++move) {
      compose_into(next, *here, table.moves()[move]);
      if (table.probe(next) == closer) break;
    }
    // In a mod3 table, the goals are the zeros with no closer neighbour.
    if (move == table.moves().size() && *value == 0) break;
    if (move == table.moves().size() || path.size() == header.histogram.depth()) {
      table.fail("its distances do not lead to the goal");
    }
    path.push_back(move);
    std::swap(*here, next);
    value = closer;
  }
  return path;
}

}  // namespace cubetab
