#include "tables/probe/follower.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/index/steps.hpp"
#include "core/ranking/ranked_steps.hpp"

namespace cubetab {

Follower::Follower(const PageIndex& index, std::span<const Permutation> moves)
    : moves_(moves.size()), frames_(index.paging(), moves) {
  for (Permutation move : moves) {
    const std::optional<std::uint8_t> rotation = index.hold(move);
    if (!rotation) throw Error("its rotations do not fit its moves");
    rotations_.push_back(*rotation);
  }
}

Follower::Follower(const Index& index, std::span<const Permutation> moves, const ForEach& for_each)
    : Follower(index, moves) {
  lines_ = index.layout().lines();
  add_hops(Steps(index, index.all_pages(), moves, for_each), index.layout());
}

Follower::Follower(const RankedIndex& index, std::span<const Permutation> moves, const ForEach& for_each)
    : Follower(index, moves) {
  ranked_index_ = &index;
  ranked_steps_ = std::make_shared<const RankedSteps>(index, moves, for_each);
}

void Follower::add_hops(const Steps& steps, const Layout& layout) {
  const std::size_t bits = layout.bits();
  const std::size_t line_maps = layout.symmetries.size() * (lines_ + bits);
  const std::size_t bit_maps = line_maps + steps.lines().moves() * lines_;
  const std::size_t end = bit_maps + steps.bits().moves() * bits;
  if (end > UINT32_MAX) throw Error("its maps are too large to follow");
  maps_.reserve(end);
  const auto append = [&](const std::uint16_t* values, std::size_t count) {
    maps_.insert(maps_.end(), values, values + count);
  };
  for (std::size_t symmetry = 0; symmetry < layout.symmetries.size(); ++symmetry) {
    append(steps.lines().symmetry(symmetry), lines_);
    append(steps.bits().symmetry(symmetry), bits);
  }
  append(steps.lines().move(0), bit_maps - line_maps);
  append(steps.bits().move(0), end - bit_maps);

  hops_.reserve(steps.all().size());
  for (const Step& step : steps.all()) {
    hops_.push_back({.page = step.page,
                     .line_map = static_cast<std::uint32_t>(line_maps + step.line_map * lines_),
                     .bit_map = static_cast<std::uint32_t>(bit_maps + step.bit_map * bits),
                     .symmetry_map = static_cast<std::uint32_t>(step.symmetry * (lines_ + bits)),
                     .frame = frames_.of(rotations_[hops_.size() % moves_], step.symmetry)});
  }
}

Cursor Follower::follow_ranked(Cursor from, std::size_t move) const {
  const RankedIndex::Rank rank = ranked_index_->rank_at(from.address);
  if (rank.number >= ranked_index_->ranks()) throw InputError("this is no cursor of this table");
  const std::size_t seen = frames_.move_seen(from.symmetry, move);
  const RankedSteps::Step step = ranked_steps_->of_page(rank.page)[seen];
  Digits::Map map;
  ranked_steps_->make_map(ranked_index_->page_state(rank.page), seen, step, map);
  return {.address = ranked_index_->address_of({step.page, ranked_index_->moved_rank(map, rank.number)}),
          .symmetry = frames_.product(from.symmetry, frames_.of(rotations_[seen], step.symmetry))};
}

}  // namespace cubetab
