#include "gen/blocks/page_cut.hpp"

#include <algorithm>
#include <numeric>

#include "core/group/split_mix.hpp"
#include "gen/parallel.hpp"

namespace cubetab {
namespace {

// Both trade the time of the cut for its size. These take about 2% of a search.
constexpr int kSmoothings = 24;
constexpr int kSwapRounds = 8;
/// Swaps are sought within so many consecutive pages, for the threads to share.
constexpr std::size_t kPagesPerTask = 2048;

class PageCutter {
 public:
  PageCutter(const Steps& steps, const Team& team)
      : steps_(steps),
        pages_(steps.pages()),
        team_(team),
        for_each_(parallel_for_each(team.threads())),
        nodes_(pages_.size()),
        heights_(pages_.size()) {}

  std::vector<std::uint16_t> cut() && {
    std::vector<std::uint32_t> all(pages_.size());
    std::iota(all.begin(), all.end(), 0U);
    std::vector<Part> parts{{.first_node = 0, .end_node = team_.nodes(), .pages = all}};
    for (std::uint64_t depth = 0; parts.size() < team_.nodes(); ++depth) {
      smooth(depth);
      std::vector<Part> halves(2 * parts.size());
      for_each_(parts.size(), [&](std::size_t part) { split(parts[part], &halves[2 * part]); });
      std::erase_if(halves, [](const Part& half) { return half.first_node == half.end_node; });
      parts = std::move(halves);
    }
    for (int round = 0; round < kSwapRounds; ++round) swap_pages(static_cast<std::uint64_t>(round));
    return std::move(nodes_);
  }

 private:
  /// Pages that are yet to be divided among some nodes. Meanwhile they count as those of the first.
  struct Part {
    std::size_t first_node = 0;
    std::size_t end_node = 0;
    std::span<std::uint32_t> pages{};
  };
  /// A page that might go from one node to another, and how many more of its steps would then leave it.
  struct Wish {
    std::uint16_t from;
    std::uint16_t to;
    int loss;
    std::uint32_t page;
    auto operator<=>(const Wish&) const = default;
  };

  // Pages are counted from the member's first.

  template <class Visit>
  void for_each_neighbour(std::size_t page, Visit visit) const {
    for (const Step& step : steps_.of_page(pages_.first + page)) {
      if (pages_.contains(step.page)) visit(step.page - pages_.first);
    }
  }

  void for_each_range(std::size_t length, const std::function<void(PageRange)>& visit) const {
    for_each_((pages_.size() + length - 1) / length, [&](std::size_t task) {
      visit({.first = task * length, .end = std::min(pages_.size(), (task + 1) * length)});
    });
  }

  static std::uint64_t random_of(std::size_t page, std::uint64_t round) {
    return SplitMix::stream(round, page)();
  }

  void smooth(std::uint64_t depth) {
    constexpr std::size_t kPagesAtOnce = 128;
    // A page keeps some of its own height, or else one of a graph with two sides would swing for ever.
    const float rate = 0.8F / static_cast<float>(steps_.moves());
    for_each_range(kPagesAtOnce, [&](PageRange range) {
      for (std::size_t page = range.first; page < range.end; ++page)
        heights_[page] = static_cast<std::int16_t>(random_of(page, depth));
    });
    std::vector<float> next(heights_.size());
    for (int round = 0; round < kSmoothings; ++round) {
      for_each_range(kPagesAtOnce, [&](PageRange range) {
        for (std::size_t page = range.first; page < range.end; ++page) {
          float slope = 0;
          for_each_neighbour(page, [&](std::size_t other) {
            slope += static_cast<float>(nodes_[other] == nodes_[page]) * (heights_[other] - heights_[page]);
          });
          next[page] = heights_[page] + rate * slope;
        }
      });
      std::swap(heights_, next);
    }
  }

  [[nodiscard]] std::size_t threads_of(std::size_t first_node, std::size_t end_node) const {
    std::size_t threads = 0;
    for (std::size_t node = first_node; node < end_node; ++node) threads += team_.threads_of(node);
    return threads;
  }

  void split(const Part& part, Part* halves) {
    const std::size_t middle = (part.first_node + part.end_node + 1) / 2;
    const std::size_t low =
        part.pages.size() * threads_of(part.first_node, middle) / threads_of(part.first_node, part.end_node);
    std::ranges::nth_element(part.pages, part.pages.begin() + static_cast<std::ptrdiff_t>(low), {},
                             [&](std::uint32_t page) { return heights_[page]; });
    for (const std::uint32_t page : part.pages.subspan(low))
      nodes_[page] = static_cast<std::uint16_t>(middle);
    halves[0] = {.first_node = part.first_node, .end_node = middle, .pages = part.pages.first(low)};
    halves[1] = {.first_node = middle, .end_node = part.end_node, .pages = part.pages.subspan(low)};
  }

  [[nodiscard]] Wish wish_of(std::size_t page, std::vector<int>& steps_to) const {
    std::ranges::fill(steps_to, 0);
    for_each_neighbour(page, [&](std::size_t other) { steps_to[nodes_[other]] += other != page ? 1 : 0; });
    const int at_home = std::exchange(steps_to[nodes_[page]], -1);
    const auto best = std::ranges::max_element(steps_to);
    return {.from = nodes_[page],
            .to = static_cast<std::uint16_t>(best - steps_to.begin()),
            .loss = at_home - *best,
            .page = static_cast<std::uint32_t>(page)};
  }

  // Only a random half of the pages may move in a round, so that neighbours seldom pass each other.
  void swap_pages(std::uint64_t round) {
    std::vector<std::uint16_t> next = nodes_;
    for_each_range(kPagesPerTask, [&](PageRange range) {
      std::vector<int> steps_to(team_.nodes());
      std::vector<Wish> wishes;
      for (std::size_t page = range.first; page < range.end; ++page) {
        if (random_of(page, round) >> 63U == 0) wishes.push_back(wish_of(page, steps_to));
      }
      std::ranges::sort(wishes);
      const auto way_of = [](const Wish& wish) { return std::pair(wish.from, wish.to); };
      for (auto first = wishes.begin(); first != wishes.end();) {
        const auto end = std::ranges::upper_bound(wishes, way_of(*first), {}, way_of);
        const std::pair back(first->to, first->from);
        auto partner = std::ranges::lower_bound(end, wishes.end(), back, {}, way_of);
        for (; first != end && partner != wishes.end() && way_of(*partner) == back; ++first, ++partner) {
          if (first->loss + partner->loss <= 0) std::swap(next[first->page], next[partner->page]);
        }
        first = end;
      }
    });
    nodes_ = std::move(next);
  }

  const Steps& steps_;
  PageRange pages_;
  const Team& team_;
  ForEach for_each_;
  std::vector<std::uint16_t> nodes_;
  std::vector<float> heights_;
};

}  // namespace

std::vector<std::uint16_t> cut_pages(const Steps& steps, const Team& team) {
  return PageCutter(steps, team).cut();
}

}  // namespace cubetab
