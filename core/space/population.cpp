#include "core/space/population.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/error.hpp"
#include "core/space/splitting.hpp"

namespace cubetab {
namespace {

Group group_of_moves(const Problem& problem) {
  // About ten seconds.
  constexpr std::uint64_t kMaxOperations = 30'000'000'000;
  constexpr std::uint64_t kMaxBytes = 1 << 30U;
  std::optional<Group> group =
      Group::within_budget(problem.move_permutations(), problem.puzzle.points(), kMaxOperations, kMaxBytes);
  if (!group) throw InputError("the group of the moves of " + problem.name + " is too large to work out");
  return std::move(*group);
}

/// As make_chain, for a view that may have relabellings. The colours that those exchange are first taken as
/// one, which leaves few patterns for a last stage to tell apart.
std::optional<Chain> chain_of_view(const SlotOrbits& slot_orbits, Group group, const View& view) {
  const Colouring merged = compose(orbits(view.relabellings, view.colour_count()), view.colours);
  std::optional<Chain> chain = make_chain(slot_orbits, std::move(group), merged, /*with_stages=*/true);
  if (!chain || view.relabellings.empty()) return chain;
  std::optional<Orbit> rest = Orbit::enumerate(
      chain->stabilizer, empty_coordinate(slot_orbits, chain->stabilizer, view), stage_limit(slot_orbits));
  if (!rest) return std::nullopt;
  if (rest->size() > 1) chain->stages.push_back(rest->stage());
  chain->stabilizer = rest->take_stabilizer();
  return chain;
}

InputError too_many_patterns(const Problem& condition) {
  return InputError("the states that meet the goal of " + condition.name +
                    " cannot be found: a class of its pieces has too many patterns");
}

}  // namespace

View view_of_goals(const Problem& problem) {
  if (problem.goal_group.empty()) return {renumber(make_space(problem).told_apart), {}};
  return view_modulo(problem.goals.front().colours, problem.goal_group).value();
}

Population::Population(const Problem& problem, const std::optional<Problem>& condition)
    : group_(group_of_moves(problem)) {
  for (const PieceSet& set : problem.puzzle.sets) slot_orbits_.add(set.slots, set.orientations);
  for (const Point point : identity(points())) {
    next_side_.push_back(slot_orbits_.next_side(point));
    const auto moves_it = [&](const Move& move) { return move.permutation[point] != point; };
    if (slot_orbits_.slot[point] == point && std::ranges::any_of(problem.moves, moves_it))
      moving_slots_.push_back(point);
  }
  if (condition && condition->goal_group.empty()) {
    add_cosets(problem, *condition);
    share_out_draws();
    return;
  }
  if (condition) {
    std::optional<Chain> chain = chain_of_view(slot_orbits_, group_, view_of_goals(*condition));
    if (!chain) throw too_many_patterns(*condition);
    subgroups_.push_back(std::move(chain->stabilizer));
  } else {
    subgroups_.push_back(group_);
  }
  cosets_.push_back({.subgroup = 0, .state = identity(points()), .goal = {}});
}

void Population::add_cosets(const Problem& problem, const Problem& condition) {
  Space whole;
  whole.slot_orbits = slot_orbits_;
  whole.group = group_;
  GoalSolver solver(whole);
  const Splitter splitter(problem);
  std::map<const Chain*, std::size_t> subgroup_numbers;
  std::set<Colouring> known;
  for (const Goal& given : condition.goals) {
    Goal goal = splitter.split(given);
    if (!matching(goal.colours, goal.target)) continue;
    Colouring both = goal.colours;
    both.insert(both.end(), goal.target.begin(), goal.target.end());
    if (!known.insert(renumber(both)).second) continue;
    const Chain* chain = solver.chain_of(goal.colours);
    if (chain == nullptr) throw too_many_patterns(condition);
    std::optional<Permutation> state = solver.element(goal);
    if (!state) continue;
    const auto [entry, is_new] = subgroup_numbers.try_emplace(chain, subgroups_.size());
    if (is_new) subgroups_.push_back(chain->stabilizer);
    cosets_.push_back({.subgroup = entry->second, .state = std::move(*state), .goal = std::move(goal)});
  }
  if (cosets_.empty())
    throw InputError("the moves of " + problem.name + " cannot reach the goal of " + condition.name);
}

void Population::share_out_draws() {
  const double largest = std::ranges::max_element(subgroups_, {}, &Group::log_order)->log_order();
  double sum = 0;
  for (Coset& coset : cosets_)
    coset.share_so_far = sum += std::exp(subgroups_[coset.subgroup].log_order() - largest);
  for (Coset& coset : cosets_) coset.share_so_far /= sum;
}

bool Population::is_in_earlier_coset(std::span<const Point> state, std::size_t coset) const {
  return std::ranges::any_of(std::span(cosets_).first(coset), [&](const Coset& earlier) {
    // Two cosets of one subgroup share nothing.
    return earlier.subgroup != cosets_[coset].subgroup &&
           std::ranges::equal(state, earlier.goal.target, {},
                              [&](Point sticker) { return earlier.goal.colours[sticker]; });
  });
}

void Population::draw_element(const Group& subgroup, SplitMix& random, std::span<Point> element) const {
  PointBuffer scratch(moving_slots_.size());
  const std::span<Point> stickers = scratch.span();
  subgroup.images_at_random(moving_slots_, stickers, random);
  std::iota(element.begin(), element.end(), Point{0});
  for (std::size_t slot = 0; slot < stickers.size(); ++slot) {
    Point point = moving_slots_[slot];
    Point sticker = stickers[slot];
    do {
      element[point] = sticker;
      sticker = next_side_[sticker];
      point = next_side_[point];
    } while (point != moving_slots_[slot]);
  }
}

void Population::draw(SplitMix& random, std::span<Point> state) const {
  if (cosets_.front().goal.colours.empty()) return draw_element(subgroups_.front(), random, state);
  PointBuffer element(state.size());
  std::size_t number = 0;
  do {
    const double share = static_cast<double>(random() >> 11U) * 0x1p-53;
    number = static_cast<std::size_t>(std::ranges::upper_bound(cosets_, share, {}, &Coset::share_so_far) -
                                      cosets_.begin());
    draw_element(subgroups_[cosets_[number].subgroup], random, element.span());
    compose_into(state, element.span(), cosets_[number].state);
  } while (is_in_earlier_coset(state, number));
}

std::optional<Population::List> Population::list(std::vector<View> views) const {
  // Whether a state is in an earlier coset must show in its look.
  std::set<Colouring> conditions;
  for (const Coset& coset : cosets_) {
    if (subgroups_.size() > 1) conditions.insert(renumber(coset.goal.colours));
  }
  for (const Colouring& colours : conditions) views.push_back({colours, {}});

  List list(*this);
  for (Group rest : subgroups_) {
    std::vector<Stage>& stages = list.stages_.emplace_back();
    for (const View& view : views) {
      std::optional<Chain> chain = chain_of_view(slot_orbits_, std::move(rest), view);
      if (!chain) return std::nullopt;
      std::ranges::move(chain->stages, std::back_inserter(stages));
      rest = std::move(chain->stabilizer);
    }
  }
  std::uint64_t end = 0;
  for (const Coset& coset : cosets_) {
    end += std::min(stage_product(list.stages_[coset.subgroup]), UINT64_MAX - end);
    list.ends_.push_back(end);
  }
  return list;
}

bool Population::List::state_into(std::span<Point> state, std::uint64_t number) const {
  const auto place = static_cast<std::size_t>(std::ranges::upper_bound(ends_, number) - ends_.begin());
  const Coset& coset = population_->cosets_[place];
  PointBuffer undo_scratch(state.size());
  PointBuffer element_scratch(state.size());
  const std::span<Point> undo = undo_scratch.span();
  const std::span<Point> element = element_scratch.span();
  undo_into(undo, stages_[coset.subgroup], number - (place == 0 ? 0 : ends_[place - 1]));
  for (std::size_t point = 0; point < undo.size(); ++point) element[undo[point]] = static_cast<Point>(point);
  compose_into(state, element, coset.state);
  return !population_->is_in_earlier_coset(state, place);
}

}  // namespace cubetab
