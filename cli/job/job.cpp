#include "cli/job/job.hpp"

#include <cmath>

#include "cli/job/disk_plane.hpp"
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
  return layout_ ? indexed_footprint(space_, *layout_, options_.search, contract, options_.memory, false)
                 : sorted_footprint(space_, options_.search, contract);
}

Footprint Job::check(std::optional<Contract> contract) const {
  if (contract == Contract::kMod3 && !problem_.has_inverses()) {
    throw InputError("the mod3 encoding needs the inverse of each move to be a move");
  }
  if (!layout_ && team_or_alone(options_.search.team).size() > 1)
    throw InputError("the sorted search runs in one process: use cubetab");
  const auto limit = static_cast<double>(options_.memory);
  if (layout_) {
    const Footprint bound =
        indexed_footprint(space_, *layout_, options_.search, contract, options_.memory, true);
    if (2 * bound.memory_bytes <= limit) return bound;
  }
  const Footprint needs = footprint(contract);
  if (needs.memory_bytes <= limit || !needs.reliable) return needs;
  throw Error(problem_.name + " has " + with_commas(space_.states.decimal()) + " states and needs " +
              in_bytes(needs.memory_bytes) + " of memory, but the limit is " + in_bytes(limit) +
              (layout_ ? " (see --memory)" : " (see --memory and --max-depth)"));
}

Checkpoints Job::checkpoints_for(std::optional<Contract> contract) const {
  return {options_.checkpoints,
          options_.search,
          {{contract, options_.search.max_depth, options_.symmetry},
           0,
           {problem_, {}, {}, space_.board, nullptr, std::nullopt}}};
}

std::shared_ptr<const Index> Job::index_for(const Checkpoints& checkpoints) const {
  if (std::shared_ptr<const Index> found = checkpoints.found_index()) return found;
  return std::make_shared<const Index>(
      classified(layout_.value(), parallel_for_each(options_.search.threads)));
}

Histogram Job::count() const {
  check(std::nullopt);
  if (!layout_) return sorted_search(space_, options_.search, options_.memory, false).histogram;
  Checkpoints checkpoints = checkpoints_for(std::nullopt);
  const std::shared_ptr<const Index> index = index_for(checkpoints);
  checkpoints.begin(index, nullptr);
  Histogram histogram = search(space_, *index, options_.search, nullptr, &checkpoints);
  checkpoints.end();
  checkpoints.discard();
  return histogram;
}

Histogram Job::generate(const std::filesystem::path& path, const FileOptions& file) const {
  const Footprint needs = check(file.contract);
  // A folder that cannot be written is better found before the search than after it.
  static_cast<void>(AtomicFile(path));

  TableHeader header{problem_, {}, {}, space_.board, nullptr, std::nullopt};
  const auto set_histogram = [&](const Histogram& histogram) {
    header.histogram = histogram;
    header.encoding = Encoding::choose(file.contract, histogram.depth(), histogram.partial);
  };
  const auto source_of = [&](const auto& entries) -> ByteSource {
    return [&](std::uint64_t offset, std::span<std::uint8_t> out) {
      entries.fill(header.encoding, offset, out);
    };
  };
  const auto write = [&](const ByteSource& source) {
    write_container(path, kTableFile, encode_header(header), header.payload_bytes(), file.codec,
                    options_.search.threads, source);
  };
  if (!layout_) {
    const SortedResult result = sorted_search(space_, options_.search, options_.memory, true);
    header.packing = result.packing;
    set_histogram(result.histogram);
    write(source_of(result));
    return header.histogram;
  }
  Checkpoints checkpoints = checkpoints_for(file.contract);
  header.index = index_for(checkpoints);
  Distances distances(*header.index, file.contract, options_.search, needs.planes_in_memory,
                      [&] { return make_disk_plane(absolute(path).parent_path()); });
  checkpoints.begin(header.index, &distances);
  set_histogram(search(space_, *header.index, options_.search, &distances, &checkpoints));
  checkpoints.end();
  const std::size_t pages = header.index->stored_pages();
  team_or_alone(options_.search.team)
      .gather(pages, header.payload_bytes() / pages, source_of(distances), write);
  checkpoints.discard();
  return header.histogram;
}

}  // namespace cubetab
