// OpenMP loops for the work around the sweeps.
#pragma once

#include "core/for_each.hpp"

namespace cubetab {

/// The cores that this process may use.
unsigned available_threads();

/// The first exception of any call is thrown again once the loop has ended.
ForEach parallel_for_each(unsigned threads);

}  // namespace cubetab
