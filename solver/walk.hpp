// Takes a state to the goal of a table, always by the first move that brings it closer.
#pragma once

#include "tables/table.hpp"

namespace cubetab {

/// The numbers of the table's moves, for a state of the whole puzzle. Throws InputError if the table does not
/// hold the state. A state that the moves cannot solve may also end short of the goal, unnoticed.
std::vector<std::size_t> walk(const Table& table, std::span<const Point> state);

}  // namespace cubetab
