#include "core/ranking/ranked_steps.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/group/point_buffer.hpp"

namespace cubetab {

RankedSteps::RankedSteps(const RankedIndex& index, std::span<const Permutation> moves,
                         const ForEach& for_each)
    : index_(index), moves_(index.held(moves)), steps_(index.stored_pages() * moves.size()) {
  for_each(index.stored_pages(), [&](std::size_t page) {
    const Permutation state = index.page_state(page);
    Permutation moved(state.size());
    StageRanker ranker(index.paging().stages);
    for (std::size_t move = 0; move < moves_.size(); ++move) {
      compose_into(moved, state, moves_[move]);
      const std::optional<PageIndex::Placement> step = index.place(moved, ranker);
      if (!step) throw Error("the ranking does not fit its moves");
      steps_[page * moves_.size() + move] = {
          .page = step->page,
          .symmetry = step->symmetry,
          .is_idle = step->symmetry == 0 && ranker.leaves_no_remainder(moved)};
    }
  });
  if (!steps_.empty())
    idle_share_ = static_cast<double>(std::ranges::count_if(steps_, &Step::is_idle)) /
                  static_cast<double>(steps_.size());
}

std::vector<RankedSteps::Step> RankedSteps::images(const Permutation& page_state, std::size_t move,
                                                   Step step) const {
  const Permutation moved = compose(page_state, moves_[move]);
  Permutation image(moved.size());
  std::vector<Step> steps;
  for (std::size_t symmetry = 0; symmetry < index_.paging().symmetries.size(); ++symmetry) {
    index_.apply_symmetry(symmetry, moved, image);
    if (rank_by_stages(index_.paging().stages, image) == index_.rank_of_page(step.page))
      steps.push_back({step.page, static_cast<std::uint8_t>(symmetry)});
  }
  return steps;
}

// A state of the page is its remainder y and then the page's state p. After the move m and the symmetry s,
// and with the new page undone by u, the remainder at q is inverse(s)[y[p[m[s[u[q]]]]]].
void RankedSteps::make_map(const Permutation& page_state, std::size_t move, Step step,
                           Digits::Map& map) const {
  const Paging& paging = index_.paging();
  PointBuffer scratch(paging.points);
  const std::span<Point> source = scratch.span();
  undo_into(source, paging.stages, index_.rank_of_page(step.page));
  const Permutation& symmetry = paging.symmetries[step.symmetry];
  const Permutation& turn = moves_[move];
  for (Point& point : source) point = page_state[turn[symmetry[point]]];
  index_.digits().make_map([&](Point point) { return source[point]; }, index_.former_colours(step.symmetry),
                           map);
}

}  // namespace cubetab
