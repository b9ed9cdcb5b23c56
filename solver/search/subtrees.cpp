#include "solver/search/subtrees.hpp"

#include <algorithm>
#include <numeric>

namespace cubetab {
namespace {

/// Smaller subtrees are put in a better order, but each has its lead to make again.
constexpr double kLeastWorkPerSubtree = 200;
/// Four moves of the cube make 43,254.
constexpr std::size_t kMaxSubtrees = 100'000;

}  // namespace

Subtrees::Subtrees(const Branching& branching, std::span<const Permutation> moves,
                   std::vector<Permutation> symmetries)
    : branching_(branching), moves_(moves), symmetries_(std::move(symmetries)) {}

bool Subtrees::is_new_class(const Root& root) {
  Permutation state = identity(moves_.front().size());
  for (const Extension move : root.extensions()) state = compose(state, moves_[move]);
  Permutation least = state;
  for (const Permutation& symmetry : symmetries_) least = std::min(least, conjugate(state, symmetry));
  return !is_identity(state) && classes_.insert(std::move(least)).second;
}

void Subtrees::split() {
  const bool has_symmetry = symmetries_.size() > 1;
  std::vector<Root> roots;
  std::vector<double> densities;
  for (std::size_t number = 0; number < roots_.size(); ++number) {
    for (const Branching::Branch& branch : branching_.at_front(roots_[number].front)) {
      Root root = roots_[number].extended(branch);
      if (has_symmetry && !is_new_class(root)) continue;
      // The image of a canonical sequence need not be one.
      if (has_symmetry) root.front = Branching::kStart;
      roots.push_back(root);
      densities.push_back(densities_[number]);
    }
  }
  roots_ = std::move(roots);
  densities_ = std::move(densities);
}

void Subtrees::prepare(std::size_t length, double work) {
  while (!roots_.empty() && roots_.front().size < std::min(length, Root::kMaxLead)) {
    const std::size_t more = size() * branching_.at_front(roots_.front().front).size();
    if (more > kMaxSubtrees || static_cast<double>(more) * kLeastWorkPerSubtree > work) break;
    split();
  }
  for (Root& root : roots_) root.remaining = static_cast<std::uint8_t>(length - root.size);
}

void Subtrees::put_largest_first() {
  std::vector<std::size_t> order(size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater<>(), [&](std::size_t number) { return densities_[number]; });
  const std::vector<Root> roots = roots_;
  for (std::size_t place = 0; place < size(); ++place) roots_[place] = roots[order[place]];
  std::ranges::sort(densities_, std::greater<>());
}

void Subtrees::record_sizes(std::size_t first, std::span<const std::uint64_t> sizes) {
  for (const std::uint64_t nodes : sizes) {
    const std::size_t branches = branching_.at_front(roots_[first].front).size();
    densities_[first++] =
        static_cast<double>(nodes) / static_cast<double>(std::max<std::size_t>(branches, 1));
  }
}

}  // namespace cubetab
