#include "gen/indexed/placed_tables.hpp"

#include "gen/blocks/page_cut.hpp"
#include "gen/parallel.hpp"

namespace cubetab {
namespace {

std::shared_ptr<const Homes> find_homes(const SweepTables& tables, const SearchOptions& options,
                                        NumaPolicy policy) {
  const PageRange pages = tables.steps.pages();
  Team team(options.threads, options.topology);
  // With fewer pages, some node would have a good deal more than its share.
  constexpr std::size_t kLeastPagesPerNode = 16;
  if (policy != NumaPolicy::kPartition || team.nodes() == 1 ||
      pages.size() < kLeastPagesPerNode * team.nodes())
    return std::make_shared<const Homes>(pages, tables.layout.lanes(), options);
  const std::vector<std::uint16_t> nodes = cut_pages(tables.steps, team);
  return std::make_shared<const Homes>(pages, tables.layout.lanes(), std::move(team), nodes);
}

}  // namespace

PlacedTables::PlacedTables(const SweepTables& tables, const SearchOptions& options, NumaPolicy policy)
    : whole_(tables), homes_(find_homes(tables, options, policy)), weights_(homes_->pages().size()) {
  parallel_for_each(options.threads)(weights_.size(), [&](std::size_t page) {
    weights_[page] = static_cast<std::uint8_t>(tables.index.class_size(homes_->pages().first + page));
  });
  if (team().nodes() == 1) return;
  copies_.resize(team().nodes());
  team().for_each_node([&](std::size_t node) {
    copies_[node] = std::make_unique<const SweepTables>(tables, homes_->pages_of(node));
  });
}

}  // namespace cubetab
