// Finds the few states that a search of a bitmap has not reached.
#pragma once

#include "gen/indexed/sweep_tables.hpp"

namespace cubetab {

/// Up to `most` states whose bits are clear, on the board of the search. `tables` must have no symmetries.
std::vector<Permutation> unseen_states(const SweepTables& tables, const SeenBitmaps& bitmaps,
                                       std::size_t most);

}  // namespace cubetab
