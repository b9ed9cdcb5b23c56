// The one pool of plain threads, for what must not need OpenMP: reading and writing tables, and solving.
#pragma once

#include <pthread.h>

#include "core/for_each.hpp"
#include "core/system/cpu_set.hpp"

namespace cubetab {

/// A new thread may wait on the processor of the one that started it for milliseconds, while others idle.
/// That is as long as a small table takes. This is made by a thread that is about to start some.
class Elsewhere {
 public:
  Elsewhere();
  /// Moves a new thread off that processor, and leaves it free to go anywhere again.
  void send(pthread_t thread) const;

 private:
  CpuSet allowed_;
  CpuSet others_;
};

/// Starts the calls in increasing order. Once all threads have ended, the exception of the lowest call that
/// failed is thrown again, whatever the timing.
ForEach on_threads(unsigned threads);

}  // namespace cubetab
