#include "gen/pinning.hpp"

#include <omp.h>

#include <vector>

#include "core/system/threads.hpp"

namespace cubetab {
namespace {

CpuSet processors_of_places(int places) {
  CpuSet processors;
  if (omp_get_proc_bind() == omp_proc_bind_false) return processors;
  for (int place = 0; place < places; ++place) {
    std::vector<int> numbers(static_cast<std::size_t>(omp_get_place_num_procs(place)));
    omp_get_place_proc_ids(place, numbers.data());
    for (const int number : numbers) processors.add(static_cast<std::size_t>(number));
  }
  return processors;
}

}  // namespace

CpuSet first_place() {
  return processors_of_places(1);
}

CpuSet all_places() {
  return processors_of_places(omp_get_num_places());
}

void start_threads(unsigned threads) {
  if (threads == 1 || omp_get_proc_bind() != omp_proc_bind_false) return;
  const Elsewhere elsewhere;
#pragma omp parallel num_threads(threads)
  if (omp_get_thread_num() != 0) elsewhere.send(pthread_self());
}

}  // namespace cubetab
