// Counts the classes of symmetric states by Burnside's lemma: their number is the mean, over the symmetries,
// of the states that each keeps. Those are found by themselves where they can be (fixed_states.hpp), and
// otherwise every stored state is tried.
#pragma once

#include "core/for_each.hpp"
#include "tables/probe/table.hpp"

namespace cubetab {

/// The classes at each distance. A puzzle that is taken modulo rotation has the symmetries of the whole
/// puzzle, and not just those that keep its fixed piece.
Counts count_classes(const Table& table, const ForEach& for_each);

}  // namespace cubetab
