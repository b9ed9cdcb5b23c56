// Plans a problem, and makes the build of the search that the plan is for.
#pragma once

#include "gen/build/build.hpp"

namespace cubetab {

/// Throws InputError if the problem makes no sense, or does not suit the kind of search that is asked for.
std::unique_ptr<const Build> choose_build(Problem problem, BuildOptions options);

}  // namespace cubetab
