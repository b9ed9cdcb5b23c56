#include "gen/indexed/page_order.hpp"

#include <algorithm>
#include <numeric>

namespace cubetab {
namespace {

/// The pages of one node, by their numbers there.
struct NodeGraph {
  const Steps& steps;
  const Homes& homes;
  std::size_t node;

  /// A move that leaves the node counts as one that stays on its page.
  [[nodiscard]] std::uint32_t after(std::uint32_t page, std::size_t move) const {
    const std::uint32_t next = steps.of_page(homes.pages_of(node)[page])[move].page;
    return homes.is_on(node, next) ? homes.of_page(next).number : page;
  }
};

/// The sets of pages that some moves join, as a forest.
class PageOrbits {
 public:
  explicit PageOrbits(std::size_t pages) : parents_(pages), sizes_(pages, 1) {
    std::iota(parents_.begin(), parents_.end(), 0U);
  }

  std::uint32_t root_of(std::uint32_t page) {
    for (; parents_[page] != page; page = parents_[page]) parents_[page] = parents_[parents_[page]];
    return page;
  }

  /// Gives up, and returns false, once a set has more than `most_pages`.
  bool add(const NodeGraph& graph, std::size_t move, std::size_t most_pages) {
    for (std::uint32_t page = 0; page < parents_.size(); ++page) {
      const auto [kept, joined] = std::minmax({root_of(page), root_of(graph.after(page, move))});
      if (kept == joined) continue;
      parents_[joined] = kept;
      sizes_[kept] += sizes_[joined];
      if (sizes_[kept] > most_pages) return false;
    }
    return true;
  }

 private:
  std::vector<std::uint32_t> parents_;
  std::vector<std::uint32_t> sizes_;
};

/// Those that leave the most pages as they are come first.
std::vector<std::size_t> moves_by_reach(const Steps& steps, std::span<const std::uint32_t> pages) {
  std::vector<std::size_t> moved(steps.moves());
  for (const std::uint32_t page : pages) {
    for (std::size_t move = 0; move < moved.size(); ++move)
      moved[move] += steps.of_page(page)[move].page != page ? 1 : 0;
  }
  std::vector<std::size_t> moves(moved.size());
  std::iota(moves.begin(), moves.end(), 0);
  std::ranges::stable_sort(moves, {}, [&](std::size_t move) { return moved[move]; });
  return moves;
}

}  // namespace

std::vector<std::uint32_t> pages_by_orbit(const Steps& steps, const Homes& homes, std::size_t node,
                                          std::size_t most_pages) {
  std::vector<std::uint32_t> order(homes.pages_of(node).begin(), homes.pages_of(node).end());
  if (order.size() <= most_pages) return order;
  PageOrbits orbits(order.size());
  for (const std::size_t move : moves_by_reach(steps, order)) {
    PageOrbits wider = orbits;
    if (!wider.add({.steps = steps, .homes = homes, .node = node}, move, most_pages)) continue;
    orbits = std::move(wider);
  }
  std::vector<std::uint32_t> roots(order.size());
  for (std::uint32_t page = 0; page < roots.size(); ++page) roots[page] = orbits.root_of(page);
  std::ranges::stable_sort(order, {}, [&](std::uint32_t page) { return roots[homes.of_page(page).number]; });
  return order;
}

}  // namespace cubetab
