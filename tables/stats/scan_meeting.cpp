#include "tables/stats/scan_meeting.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/space/population.hpp"

namespace cubetab {

Scan scan_meeting(const Table& table, const Problem& condition) {
  // A few milliseconds of work.
  constexpr std::uint64_t kStatesPerPart = 4096;
  table.require_exact();
  const auto population = std::make_shared<const Population>(table.problem(), condition);
  std::optional<Population::List> listed = population->list({view_of_goals(table.problem())});
  if (!listed || listed->size() == UINT64_MAX)
    throw InputError("the states of " + table.problem().name + " that meet the goal of " + condition.name +
                     " cannot be listed");
  const auto list = std::make_shared<const Population::List>(std::move(*listed));
  const auto visit_part = [&table, population, list](std::size_t part, const Scan::Visit& visit) {
    Permutation state(population->points());
    const std::uint64_t first = part * kStatesPerPart;
    for (std::uint64_t number = first; number < std::min(list->size(), first + kStatesPerPart); ++number) {
      if (!list->state_into(state, number)) continue;
      const Permutation on_board = table.header().board.restrict(state).value();
      const std::optional<std::size_t> distance = table.probe(on_board);
      if (distance && *distance <= table.header().histogram.depth()) visit(on_board, *distance, 1);
    }
  };
  return {.parts = (list->size() - 1) / kStatesPerPart + 1, .list = visit_part};
}

}  // namespace cubetab
