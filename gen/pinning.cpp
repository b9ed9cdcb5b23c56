#include "gen/pinning.hpp"

#include <omp.h>
#include <sched.h>

#include <vector>

namespace cubetab {
namespace {

void confine_to_places(int places) {
  if (omp_get_proc_bind() == omp_proc_bind_false) return;
  cpu_set_t processors;
  CPU_ZERO(&processors);
  for (int place = 0; place < places; ++place) {
    std::vector<int> numbers(static_cast<std::size_t>(omp_get_place_num_procs(place)));
    omp_get_place_proc_ids(place, numbers.data());
    for (const int number : numbers) CPU_SET(number, &processors);
  }
  // A refusal costs speed at worst.
  sched_setaffinity(0, sizeof processors, &processors);
}

}  // namespace

void unpin_caller() {
  confine_to_places(omp_get_num_places());
}

PinnedCaller::PinnedCaller() {
  confine_to_places(1);
}

}  // namespace cubetab
