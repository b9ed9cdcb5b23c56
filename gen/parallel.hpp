// OpenMP loops for the work around the sweeps.
#pragma once

#include "core/for_each.hpp"
#include "core/system/limits.hpp"

namespace cubetab {

/// The cores that this process may use, within its share of them and of its cgroups' time.
unsigned available_cores(Sharing sharing = {});
/// Those, unless OMP_NUM_THREADS or OMP_THREAD_LIMIT says otherwise.
unsigned default_threads(Sharing sharing = {});

/// The first exception of any call is thrown again once the loop has ended.
ForEach parallel_for_each(unsigned threads);

}  // namespace cubetab
