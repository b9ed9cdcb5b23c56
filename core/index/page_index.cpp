#include "core/index/page_index.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace cubetab {

PageIndex::PageIndex(std::shared_ptr<const Paging> paging, BlockShape shape, std::size_t bits)
    : paging_(std::move(paging)),
      shape_(shape),
      page_entries_(std::uint64_t{(bits + shape.stride - 1) / shape.stride} * shape.lines * shape.stride),
      stored_pages_(paging_->pages()),
      inverse_symmetries_(inverses_of(paging_->symmetries)) {
  for (std::size_t bit = 0; bit < bits; ++bit) {
    bit_entries_.push_back(
        static_cast<std::uint32_t>(bit / shape.stride * shape.lines * shape.stride + bit % shape.stride));
  }

  ranks_ = stored_ranks(*paging_);
  runs_.resize((paging_->page_symmetry.size() + kPagesPerRun - 1) / kPagesPerRun);
  for (std::uint32_t number = 0; number < ranks_.size(); ++number) {
    PageRun& run = runs_[ranks_[number] / kPagesPerRun];
    if (run.stored == 0) run.stored_before = number;
    run.stored |= 1U << ranks_[number] % kPagesPerRun;
  }
  if (!paging_->page_symmetry.empty()) stored_pages_ = ranks_.size();
}

Address PageIndex::last_address() const {
  return {.page = static_cast<std::uint32_t>(entries() / page_entries_ - 1),
          .line = static_cast<std::uint16_t>(shape_.lines - 1),
          .bit = static_cast<std::uint16_t>(bit_entries_.size() - 1)};
}

std::optional<std::uint8_t> PageIndex::hold(std::span<Point> state) const {
  if (!paging_->holding) return 0;
  const std::optional<std::uint64_t> rotation = rank_by_stages({&*paging_->holding, 1}, state);
  return rotation ? std::optional(static_cast<std::uint8_t>(*rotation)) : std::nullopt;
}

std::vector<Permutation> PageIndex::held(std::span<const Permutation> moves) const {
  std::vector<Permutation> result(moves.begin(), moves.end());
  for (Permutation& move : result) {
    if (!hold(move)) throw Error("the layout does not fit its moves");
  }
  return result;
}

std::optional<PageIndex::Placement> PageIndex::place(std::span<const Point> state,
                                                     std::span<Point> remainder) const {
  std::copy(state.begin(), state.end(), remainder.begin());
  std::optional<std::uint64_t> rank = rank_by_stages(paging_->stages, remainder);
  if (!rank) return std::nullopt;
  const std::uint8_t symmetry = symmetry_of_page(*rank);
  if (symmetry != 0) {
    apply_symmetry(symmetry, state, remainder);
    rank = rank_by_stages(paging_->stages, remainder);
    if (!rank || symmetry_of_page(*rank) != 0) return std::nullopt;
  }
  return Placement{stored_number(*rank), symmetry};
}

std::optional<PageIndex::Placement> PageIndex::place(std::span<const Point> state,
                                                     StageRanker& ranker) const {
  std::optional<std::uint64_t> rank = ranker.rank([&](Point q) { return state[q]; });
  if (!rank) return std::nullopt;
  const std::uint8_t symmetry = symmetry_of_page(*rank);
  if (symmetry != 0) rank = ranker.rank(image(symmetry, state));
  if (!rank || symmetry_of_page(*rank) != 0) return std::nullopt;
  return Placement{stored_number(*rank), symmetry};
}

Permutation PageIndex::page_state(std::size_t stored_page) const {
  return representative(paging_->stages, rank_of_page(stored_page), paging_->points);
}

std::vector<std::uint8_t> PageIndex::class_symmetries(std::size_t stored_page) const {
  std::vector<std::uint8_t> symmetries{0};
  if (ranks_.empty()) return symmetries;
  const Permutation state = page_state(stored_page);
  Permutation image(state.size());
  std::vector<std::optional<std::uint64_t>> pages{ranks_[stored_page]};
  for (std::size_t symmetry = 1; symmetry < paging_->symmetries.size(); ++symmetry) {
    apply_symmetry(symmetry, state, image);
    const std::optional<std::uint64_t> page = rank_by_stages(paging_->stages, image);
    if (std::ranges::count(pages, page) != 0) continue;
    pages.push_back(page);
    symmetries.push_back(static_cast<std::uint8_t>(symmetry));
  }
  return symmetries;
}

}  // namespace cubetab
