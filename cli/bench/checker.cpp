#include "cli/bench/checker.hpp"

#include <fmt/format.h>
#include <xxhash.h>

namespace cubetab::bench {
namespace {

/// Sorting so many states takes about a second on one thread.
constexpr std::uint64_t kMostSortedStates = 10'000'000;

}  // namespace

std::uint64_t digest_of(std::span<const std::uint64_t> counts) {
  std::string text;
  for (const std::uint64_t count : counts) text += std::to_string(count) + ",";
  return XXH3_64bits(text.data(), text.size());
}

std::optional<std::string> Checker::fault_of(const Counts& counts) {
  const std::uint64_t digest = digest_of(counts);
  if (digest_) {
    if (digest == digest_) return std::nullopt;
    return fmt::format("the digest {:016x}, not {:016x}", digest, *digest_);
  }
  std::optional<std::string> fault = fault_of_first(counts);
  if (!fault) digest_ = digest;
  return fault;
}

std::optional<std::string> Checker::fault_of_first(const Counts& counts) const {
  if (const std::uint64_t states = Histogram{counts}.states(); states != workload_.states)
    return fmt::format("{} states, not {}", states, workload_.states);
  std::size_t depth = 0;
  for (std::uint64_t states = counts[0]; depth + 1 < counts.size(); ++depth) {
    states += counts[depth + 1];
    if (states > kMostSortedStates) break;
  }
  const BuildOptions sorted{
      .search = {.max_depth = depth}, .symmetry = false, .search_kind = SearchKind::kSorted};
  const Counts expected = TableBuilder(workload_.problem, sorted).count().counts;
  for (std::size_t level = 0; level < expected.size(); ++level) {
    if (counts[level] != expected[level])
      return fmt::format("{} states at depth {}, not {}", counts[level], level, expected[level]);
  }
  return std::nullopt;
}

}  // namespace cubetab::bench
