// Asks for memory that will soon be read.
#pragma once

namespace cubetab {

/// `kLocality` is 3 for the first cache, and 2 for the second.
template <int kLocality = 3>
inline void prefetch_memory(const void* address) {
  __builtin_prefetch(address, 0, kLocality);
  // GCC takes a function that only prefetches for one without effects, and drops the calls to it.
  asm volatile("");
}

}  // namespace cubetab
