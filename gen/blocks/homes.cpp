#include "gen/blocks/homes.hpp"

#include <numeric>

namespace cubetab {

Homes::Homes(PageRange pages, std::size_t blocks_per_page, const SearchOptions& options)
    : Homes(pages, blocks_per_page, Team(options.threads), {}) {
  lists_.front().resize(pages.size());
  std::iota(lists_.front().begin(), lists_.front().end(), static_cast<std::uint32_t>(pages.first));
  if (Team team(options.threads, options.topology); team.nodes() > 1) interleavers_ = std::move(team);
}

Homes::Homes(PageRange pages, std::size_t blocks_per_page, Team team, std::span<const std::uint16_t> nodes)
    : pages_(pages),
      blocks_per_page_(blocks_per_page),
      first_block_(pages.first * blocks_per_page),
      team_(std::move(team)),
      lists_(team_.nodes()) {
  page_homes_.reserve(nodes.size());
  block_homes_.reserve(nodes.size() * blocks_per_page);
  for (const std::uint16_t node : nodes) {
    const std::size_t number = lists_[node].size();
    lists_[node].push_back(static_cast<std::uint32_t>(pages.first + page_homes_.size()));
    page_homes_.push_back({.node = node, .number = static_cast<std::uint32_t>(number)});
    for (std::size_t block = number * blocks_per_page; block < (number + 1) * blocks_per_page; ++block)
      block_homes_.push_back({.node = node, .number = static_cast<std::uint32_t>(block)});
  }
}

double Homes::bytes(double pages, double blocks_per_page) {
  return pages * (sizeof(std::uint32_t) + (1 + blocks_per_page) * sizeof(Home));
}

void Homes::for_each_block(const Team& team, const std::function<void(std::size_t)>& visit) const {
  team.share_out_ranges([&](std::size_t node) { return lists_[node].size(); },
                        [&](Team::Seat seat, std::size_t first, std::size_t end) {
                          for (const std::size_t page : pages_of(seat.node).subspan(first, end - first)) {
                            for (std::size_t lane = 0; lane < blocks_per_page_; ++lane)
                              visit(page * blocks_per_page_ + lane);
                          }
                        });
}

// On one node memory is left untouched, so that a search of a few levels takes only what it reaches.
void Homes::place(const std::function<std::span<std::uint8_t>(std::size_t)>& memory_of) const {
  if (interleavers_) touch_in_turn(*interleavers_, memory_of(0));
  if (team_.nodes() > 1) touch_by_node(team_, memory_of);
}

void Homes::vacate(const std::function<std::span<std::uint8_t>(std::size_t)>& memory_of) const noexcept {
  constexpr std::size_t kPiece = 16 * kHugePage;
  if (memory_of(0).size() < 2 * kPiece) return;
  team_.share_out([&](std::size_t node) { return memory_of(node).size() / kPiece; },
                  [&](Team::Seat seat, std::size_t piece) {
                    release(memory_of(seat.node).subspan(piece * kPiece, kPiece));
                  });
}

void interleave(const SearchOptions& options, std::span<std::uint8_t> memory) {
  if (const Team team(options.threads, options.topology); team.nodes() > 1) touch_in_turn(team, memory);
}

}  // namespace cubetab
