// Lines that every move shuffles by whole bytes, which takes a fifth of the operations of any other shuffle.
//
// Such a line forgets the swaps within two trees of four pieces, and the order of two more: 8 x 8 x 2 bits. A
// move does something to each of the three by itself, and the last three bits of a bit's number never depend
// on the others. Few symmetries keep such trees, so this is for searches that use none.
#pragma once

#include "gen/plan/line_choices.hpp"

namespace cubetab {

/// One for each way to take the pieces from the slot orbits. None is priced, and parity is not considered.
std::vector<LineChoice> byte_line_choices(const SlotOrbits& slot_orbits, const PieceClasses& classes);

}  // namespace cubetab
