// Finds the few states that a search of a bitmap has not reached.
#pragma once

#include "gen/indexed/sweep_tables.hpp"

namespace cubetab {

/// The first `most` of them, on the board of the search. Its tables have no symmetries.
std::vector<Permutation> unseen_states(const SweepTables& tables, const SeenBitmaps& bitmaps,
                                       std::size_t most);

}  // namespace cubetab
