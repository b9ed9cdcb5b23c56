// How fast threads can read memory: the ceiling for a sweep over a large table. Each figure is in bytes per
// second, from the best of a few passes over a new buffer. Both throw Error if they read back something else
// than they wrote.
#pragma once

#include <vector>

#include "gen/team.hpp"

namespace cubetab::bench {

/// Each thread reads the part of about `bytes` that it touched first.
double read_bandwidth(std::size_t bytes, const Team& team);

/// For each node, what its threads alone get from about `bytes` in the memory of each node.
std::vector<std::vector<double>> bandwidths_between_nodes(std::size_t bytes, const Team& team);

}  // namespace cubetab::bench
