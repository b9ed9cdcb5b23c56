// Sweeps a level patch by patch, from the sources that this member has. A patch is written by one thread.
#pragma once

#include "gen/blocks/level_store.hpp"
#include "gen/indexed/level.hpp"
#include "gen/indexed/patch_sweeper.hpp"

namespace cubetab {

/// `store` is null if the level goes into the lagging bitmap.
SweepResult sweep_patches(const IndexedLevel& level, PatchSweepers& sweepers, LevelStore* store);

}  // namespace cubetab
