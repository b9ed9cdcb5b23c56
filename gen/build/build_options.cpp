#include "gen/build/build_options.hpp"

#include "core/system/limits.hpp"
#include "gen/parallel.hpp"

namespace cubetab {

BuildOptions whole_machine() {
  const unsigned threads = default_threads();
  return {.search = {.threads = threads, .isa = supported_isas().back()},
          .spares_threads = true,
          .memory = available_memory(threads)};
}

}  // namespace cubetab
