// How fast threads can read memory: the ceiling for a sweep over a large table.
#pragma once

#include <cstddef>

namespace cubetab::bench {

/// Bytes per second, in the best of a few passes over a new buffer of about `bytes`. Each thread reads the
/// part that it touched first. Throws Error if it reads back something else than it wrote.
double read_bandwidth(std::size_t bytes, unsigned threads);

}  // namespace cubetab::bench
