#include "gen/parallel.hpp"

#include <omp.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <exception>

#include "gen/search_options.hpp"

namespace cubetab {

unsigned available_cores(Sharing sharing) {
  return usable_cores(static_cast<unsigned>(omp_get_num_procs()), sharing);
}

unsigned default_threads(Sharing sharing) {
  const unsigned wanted = std::getenv("OMP_NUM_THREADS") != nullptr
                              ? static_cast<unsigned>(omp_get_max_threads())
                              : available_cores(sharing);
  return std::min({wanted, static_cast<unsigned>(omp_get_thread_limit()), kMaxThreads});
}

ForEach parallel_for_each(unsigned threads) {
  return [threads](std::size_t count, const std::function<void(std::size_t)>& body) {
    std::exception_ptr failure;
    std::atomic<bool> failed = false;
#pragma omp parallel for num_threads(threads) schedule(guided) if (count > 1)
    for (std::size_t number = 0; number < count; ++number) {
      try {
        if (!failed.load(std::memory_order_relaxed)) body(number);
      } catch (...) {
        if (!failed.exchange(true)) failure = std::current_exception();
      }
    }
    if (failure) std::rethrow_exception(failure);
  };
}

}  // namespace cubetab
