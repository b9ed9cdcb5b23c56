// How core shares out a loop without knowing of threads.
#pragma once

#include <cstddef>
#include <functional>

namespace cubetab {

/// Calls its second argument for each number below its first, in any order and on any threads.
using ForEach = std::function<void(std::size_t, const std::function<void(std::size_t)>&)>;

}  // namespace cubetab
