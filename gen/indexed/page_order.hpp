// An order of the pages in which most moves lead to a page that was read a moment ago.
//
// It is for moves that make no axes, such as the flips of a stack of pancakes. The short flips keep some
// hundreds of pages among themselves, and those fit the last cache. If such a set is swept in one go, only
// the long flips read from memory.
#pragma once

#include "core/index/steps.hpp"
#include "gen/blocks/homes.hpp"

namespace cubetab {

/// The pages of `node`, in sets of at most `most_pages` that as many moves as possible keep.
std::vector<std::uint32_t> pages_by_orbit(const Steps& steps, const Homes& homes, std::size_t node,
                                          std::size_t most_pages);

}  // namespace cubetab
