// With OMP_PLACES or OMP_PROC_BIND set, OpenMP binds the thread that starts a parallel region to its first
// place. Every thread that it starts outside OpenMP would inherit that, and a pipeline would crowd onto one
// core. So a build gives it all places, and holds it in the first only while it sweeps.
#pragma once

#include "core/system/cpu_set.hpp"

namespace cubetab {

// Both are empty if threads are not bound.
CpuSet first_place();
CpuSet all_places();

/// Starts OpenMP's threads, and moves those that are not bound off the caller's processor.
void start_threads(unsigned threads);

}  // namespace cubetab
