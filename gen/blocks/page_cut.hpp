// Divides pages among the NUMA nodes so that few moves lead from one node to another.
//
// The pages and their steps are a graph, and this is spectral bisection (Pothen, Simon and Liou, 1990). Each
// page gets a random number, which is then averaged with those of its neighbours some dozens of times. What
// survives is the smoothest function on the graph, such as how near one piece is to a face, and the pages are
// split at its median. Each half is split likewise. At the end, pairs of pages that would rather be on each
// other's nodes change places.
#pragma once

#include "core/index/steps.hpp"
#include "gen/team.hpp"

namespace cubetab {

/// The node of each page of `steps`. A node gets pages in proportion to its threads.
std::vector<std::uint16_t> cut_pages(const Steps& steps, const Team& team);

}  // namespace cubetab
