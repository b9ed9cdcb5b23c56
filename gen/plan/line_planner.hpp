// Chooses the layout of a space: which part of a state is its page, which its line, and which its bit.
//
// A move must take a whole line to a whole line. That holds if a line is a set of states that look alike in
// some coarser view, since states that look alike still do so after any move. In the terms of groups, a line
// is a coset of a group between the goal's stabilizer and the whole. So planning is the choice of something
// to forget. On the pocket cube, forgetting how six corners are twisted leaves lines of 3^5 = 243 states,
// and their twists are the bit. docs/architecture.md works that through.
//
// The passes, each in a file of its own:
//
// 1. piece_classes: the pieces that the goal tells apart, and how the symmetries permute them.
// 2. factors: what could be forgotten about them without breaking a given subgroup of the symmetries.
// 3. line_choices: one or two such factors, priced by cost.hpp from counting alone, with parity.hpp to spot
//    the bits that no state would use.
// 4. layout_views: a choice, spelled out as the views of the page, of page and line together, and of the bit.
// 5. candidate_layout: those views, enumerated under the real group. This proves the layout or rejects it. On
//    the way, page_features moves more of the state from the line to the page, until a page fits the cache.
//
// Passes 1 to 4 are cheap guesses, and only pass 5 decides what is correct. So a change to the guesses can
// make a table slower, but never wrong. line_planner.cpp tries the choices cheapest first, and keeps the best
// that is proved.
#pragma once

#include <optional>

#include "core/index/layout.hpp"
#include "core/space/symmetry.hpp"
#include "gen/plan/cost.hpp"

namespace cubetab {

struct PlannedLayout {
  /// The pages are not classified yet.
  Layout layout;
  LayoutSize size;
  double cost;
};

/// `space` is counted exactly. Nothing if it is too large or too irregular for lines, or none promise to cost
/// less than `rival`.
std::optional<PlannedLayout> plan_layout(const Space& space, const SymmetryGroup& symmetries, double rival);
/// The same among the choices of byte_lines.hpp, for a space that has some layout.
std::optional<PlannedLayout> plan_byte_layout(const Space& space, double rival);

}  // namespace cubetab
