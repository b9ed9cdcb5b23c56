// With OMP_PLACES or OMP_PROC_BIND set, OpenMP pins the program's first thread to one place for good. Every
// thread that it starts outside OpenMP would inherit that, and a pipeline would crowd onto one core.
#pragma once

namespace cubetab {

/// Lets the calling thread run in any of OpenMP's places. Does nothing if there are none.
void unpin_caller();

/// Holds the calling thread in the first place for the time of a search, then unpins it.
class PinnedCaller {
 public:
  PinnedCaller();
  PinnedCaller(const PinnedCaller&) = delete;
  PinnedCaller& operator=(const PinnedCaller&) = delete;
  ~PinnedCaller() { unpin_caller(); }
};

}  // namespace cubetab
