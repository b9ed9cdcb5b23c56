#include "gen/sorted/run.hpp"

namespace cubetab {
namespace {

/// A merge takes one thread and a second copy, so larger runs stay as they are.
constexpr std::size_t kMostMergedKeys = std::size_t{1} << 18U;

KeyRun merge_runs(const KeyRun& a, const KeyRun& b) {
  KeyRun result{a.words};
  result.keys.reserve(a.keys.size() + b.keys.size());
  result.depths.reserve(a.size() + b.size());
  const auto take = [&](const KeyRun& run, std::size_t& place) {
    result.keys.insert(result.keys.end(), run.key(place), run.key(place + 1));
    result.depths.push_back(run.depth_of(place++));
  };
  for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
    if (j == b.size() || (i < a.size() && key_less(a.key(i), b.key(j), a.words))) {
      take(a, i);
    } else {
      take(b, j);
    }
  }
  return result;
}

}  // namespace

std::size_t KeyRun::start_of(std::size_t range, std::size_t count) const {
  std::size_t low = 0;
  for (std::size_t high = size(); low < high;) {
    const std::size_t middle = low + (high - low) / 2;
    if (key_range(key(middle), count) < range) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

void push_merging(std::vector<KeyRun>& runs, KeyRun run) {
  while (!runs.empty() && runs.back().size() < 2 * run.size() &&
         runs.back().size() + run.size() <= kMostMergedKeys) {
    run = merge_runs(runs.back(), run);
    runs.pop_back();
  }
  runs.push_back(std::move(run));
}

}  // namespace cubetab
