// The joint distribution of two tables of the same states, such as one goal in two metrics.
#pragma once

#include "core/for_each.hpp"
#include "tables/probe/table.hpp"

namespace cubetab {

/// Throws InputError unless both have the same states, and none is illegal.
void require_same_states(const Problem& rows, const Problem& columns);

/// result[i][j] states are at distance i in `rows` and j in `columns`. Two tables of one layout are read side
/// by side. Otherwise each state of one is looked up in the other, which is a hundred times slower. Throws
/// InputError unless both are whole and exact, and have the same states.
std::vector<Counts> count_joint(const Table& rows, const Table& columns, const ForEach& for_each);

}  // namespace cubetab
