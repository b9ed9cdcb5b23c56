// The memory and the disk that a job will need, worked out before it starts.
#pragma once

#include "core/encoding.hpp"
#include "core/layout.hpp"
#include "gen/plan/space.hpp"
#include "gen/search_options.hpp"

namespace cubetab {

struct Footprint {
  /// The peak of the whole process.
  double memory_bytes = 0;
  /// Before compression; 0 for a histogram.
  double file_bytes = 0;
  std::uint64_t stored_pages = 0;
  /// The bit planes that the expected diameter needs, and the size of each.
  std::size_t planes = 0;
  double plane_bytes = 0;
  /// False where the size rests on a bound of the states, so that the job may well need far less.
  bool reliable = true;
};

/// `contract` is that of the file, if one is written. A `quick` figure may be far too high.
Footprint indexed_footprint(const Space& space, const Layout& layout, const SearchOptions& options,
                            std::optional<Contract> contract, bool quick);
Footprint sorted_footprint(const Space& space, const SearchOptions& options,
                           std::optional<Contract> contract);

}  // namespace cubetab
