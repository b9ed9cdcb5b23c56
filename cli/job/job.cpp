#include "cli/job/job.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/units.hpp"
#include "gen/distances.hpp"
#include "gen/parallel.hpp"
#include "gen/plan/planner.hpp"
#include "gen/sorted/sorted_search.hpp"
#include "tables/container/atomic_file.hpp"
#include "tables/container/writer.hpp"
#include "tables/header.hpp"

namespace cubetab {
namespace {

/// The sorted search takes about this many times longer for a state than the indexed one, so it wins where
/// the first levels hold less than this share of a large space.
constexpr double kSortedSlowdown = 1000;
constexpr double kLargeSpace = 1e10;

std::optional<Layout> choose_layout(const Space& space, const JobOptions& options) {
  const double states = space.states.approximate();
  const bool few_levels = options.search.max_depth && states > kLargeSpace &&
                          std::pow(space.moves.size(), *options.search.max_depth) * kSortedSlowdown < states;
  if (!options.indexed.value_or(!few_levels)) return std::nullopt;
  std::optional<Layout> layout = plan_layout(space, options.symmetry);
  if (!layout && options.indexed) throw InputError("this space is too large or too irregular to index");
  return layout;
}

}  // namespace

Job::Job(Problem problem, JobOptions options)
    : problem_(std::move(problem)),
      options_(std::move(options)),
      space_(make_space(problem_)),
      layout_(choose_layout(space_, options_)) {}

Footprint Job::footprint(std::optional<Contract> contract) const {
  return layout_ ? indexed_footprint(space_, *layout_, options_.search, contract, false)
                 : sorted_footprint(space_, options_.search, contract);
}

Footprint Job::check(std::optional<Contract> contract) const {
  if (contract == Contract::kMod3 && !problem_.has_inverses()) {
    throw InputError("the mod3 encoding needs the inverse of each move to be a move");
  }
  const auto limit = static_cast<double>(options_.memory);
  if (layout_) {
    const Footprint bound = indexed_footprint(space_, *layout_, options_.search, contract, true);
    if (2 * bound.memory_bytes <= limit) return bound;
  }
  const Footprint needs = footprint(contract);
  if (needs.memory_bytes <= limit || !needs.reliable) return needs;
  throw Error(problem_.name + " has " + with_commas(space_.states.decimal()) + " states and needs " +
              in_bytes(needs.memory_bytes) + " of memory, but the limit is " + in_bytes(limit) +
              (layout_ ? " (see --memory)" : " (see --memory and --max-depth)"));
}

Index Job::make_index() const {
  return Index(classified(layout_.value(), parallel_for_each(options_.search.threads)));
}

Histogram Job::count() const {
  check(std::nullopt);
  if (!layout_) return sorted_search(space_, options_.search, options_.memory, false).histogram;
  return search(space_, make_index(), options_.search, nullptr);
}

Histogram Job::generate(const std::filesystem::path& path, const FileOptions& file) const {
  const Footprint needs = check(file.contract);
  // A folder that cannot be written is better found before the search than after it.
  static_cast<void>(AtomicFile(path));

  TableHeader header{problem_, {}, {}, space_.board, nullptr, std::nullopt};
  const auto write = [&](const Histogram& histogram, const auto& entries) {
    header.histogram = histogram;
    if (file.contract == Contract::kExact &&
        histogram.depth() + (histogram.partial ? 1 : 0) > kMaxStoredDistance) {
      throw Error("a table file holds exact distances up to " + with_commas(kMaxStoredDistance) +
                  ", and this one goes farther");
    }
    header.encoding = Encoding::choose(file.contract, histogram.depth(), histogram.partial);
    write_container(path, kTableFile, encode_header(header), header.payload_bytes(), file.codec,
                    options_.search.threads, [&](std::uint64_t offset, std::span<std::uint8_t> out) {
                      entries.fill(header.encoding, offset, out);
                    });
  };
  if (layout_) {
    header.index = std::make_shared<const Index>(make_index());
    const double spare_planes =
        (static_cast<double>(options_.memory) - needs.memory_bytes) / needs.plane_bytes;
    Distances distances(*header.index, file.contract, options_.search,
                        needs.planes + static_cast<std::size_t>(std::min(spare_planes, 64.0)));
    write(search(space_, *header.index, options_.search, &distances), distances);
  } else {
    const SortedResult result = sorted_search(space_, options_.search, options_.memory, true);
    header.packing = result.packing;
    write(result.histogram, result);
  }
  return header.histogram;
}

}  // namespace cubetab
