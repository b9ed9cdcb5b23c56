#include "cli/job/job.hpp"

#include "core/error.hpp"
#include "gen/distances.hpp"
#include "gen/plan/planner.hpp"
#include "tables/container/writer.hpp"
#include "tables/header.hpp"

namespace cubetab {

Job::Job(Problem problem, JobOptions options)
    : problem_(std::move(problem)),
      options_(std::move(options)),
      space_(make_space(problem_)),
      layout_(plan_layout(space_, options_.symmetry)) {}

Index Job::make_index() const {
  if (!layout_) throw Error(problem_.name + " is too large or too irregular to index");
  Layout layout = *layout_;
  classify_pages(layout);
  return Index(std::move(layout));
}

Histogram Job::count() const {
  return search(space_, make_index(), options_.search, nullptr);
}

Histogram Job::generate(const std::filesystem::path& path, const FileOptions& file) const {
  if (file.contract == Contract::kMod3 && !problem_.has_inverses()) {
    throw InputError("the mod3 encoding needs the inverse of each move to be a move");
  }
  const auto index = std::make_shared<const Index>(make_index());
  Distances distances(*index, file.contract, options_.search);
  const Histogram histogram = search(space_, *index, options_.search, &distances);
  const TableHeader header{problem_, histogram,
                           Encoding::choose(file.contract, histogram.depth(), histogram.partial),
                           space_.board, index};
  write_container(path, kTableFile, encode_header(header), header.payload_bytes(), file.codec,
                  options_.search.threads, [&](std::uint64_t offset, std::span<std::uint8_t> out) {
                    distances.fill(header.encoding, offset, out);
                  });
  return histogram;
}

}  // namespace cubetab
