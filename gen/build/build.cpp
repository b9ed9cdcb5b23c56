#include "gen/build/build.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "gen/plan/growth.hpp"
#include "tables/container/writer.hpp"

namespace cubetab {

CheckpointHeader Build::job_header(std::optional<DistanceKind> kind) const {
  const BuildOptions& options = task_.options;
  return {.settings = {.kind = kind, .max_depth = options.search.max_depth, .symmetry = options.symmetry},
          .planes = 0,
          .table = {.problem = task_.problem,
                    .histogram = {},
                    .encoding = {.kind = kind == DistanceKind::kBound ? *kind : DistanceKind::kExact,
                                 .farther = {}},
                    .board = task_.space.board,
                    .addressing = {}}};
}

void Build::require_one_process(SearchKind kind) const {
  if (task_.options.members->size() > 1)
    throw InputError("the " + std::string(search_name(kind)) + " search runs in one process",
                     Remedy::kOneProcess);
}

TableHeader Build::header_of(const Histogram& histogram, DistanceKind kind, Addressing addressing) const {
  const std::optional<std::size_t> base =
      kind == DistanceKind::kBound ? base_of_bounds(histogram.counts, task_.space.states.narrow().value())
                                   : std::nullopt;
  return {.problem = task_.problem,
          .histogram = histogram,
          .encoding = Encoding::choose(kind, histogram.depth(), histogram.partial, base),
          .board = task_.space.board,
          .addressing = std::move(addressing)};
}

void Build::write_file(const TableFile& file, const TableHeader& header, const Fill& entries,
                       const Shares& shares) const {
  const BuildOptions& options = task_.options;
  std::once_flag said;
  const auto fill = [&](std::uint64_t offset, std::span<std::uint8_t> out) {
    if (options.stopping.token.stop_requested()) {
      if (file.lifetime == TableFile::Lifetime::kScratch) throw Stopped("stopped, with no checkpoint");
      std::call_once(
          said, [&] { options.note("the search is over, so " + file.path.string() + " is finished first"); });
    }
    entries(offset, out);
  };
  const Blueprint blueprint = blueprint_of(file.path, kTableFile.in_version(header.format_version()),
                                           encode_header(header), header.payload_bytes(), file.options.codec);
  write_shared(file.path, blueprint, shares, options.search.threads, fill);
}

std::size_t likely_depth(const Space& space, const SearchOptions& options) {
  const auto depth = static_cast<std::size_t>(std::min<double>(kMaxStoredDistance, likely_levels(space)));
  return options.max_depth ? std::min(depth, *options.max_depth + 1) : depth;
}

}  // namespace cubetab
