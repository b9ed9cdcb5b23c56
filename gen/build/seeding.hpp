// Puts the goal states into a search of bitmaps. There may be as many as there are states, so they are not
// ranked one by one: a few thousand within a page are, and those are then moved as a whole to each of the
// places where the goal has such a set.
#pragma once

#include "core/index/page_index.hpp"
#include "core/space/space.hpp"
#include "gen/blocks/bitmap_search.hpp"

namespace cubetab {

void seed_goals(const Space& space, const PageIndex& index, BitmapSearch& search, const ForEach& for_each);

}  // namespace cubetab
