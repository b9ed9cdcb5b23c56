#include "tables/stats/fixed_states.hpp"

#include <algorithm>
#include <utility>

namespace cubetab {
namespace {

constexpr auto kUnpainted = static_cast<Point>(kMaxPoints);
/// With more arrangements than this for each state, most of the painting would be in vain.
constexpr double kMaxArrangementsPerState = 1000;
/// The patterns are dealt out to the parts after this many choices, which every part repeats.
constexpr std::size_t kChoicesToDeal = 3;

}  // namespace

class FixedStates::Painter {
 public:
  Painter(const FixedStates& states, const Permutation& symmetry, std::size_t part,
          const std::function<void(const Permutation&)>& visit)
      : states_(states),
        slot_orbits_(states.space_->slot_orbits),
        symmetry_(symmetry),
        part_(part),
        recolour_(recolouring(states.space_->tracked.colours, symmetry).value()),
        visit_(visit),
        pattern_(symmetry.size(), kUnpainted),
        left_(recolour_.size()),
        state_(symmetry.size()),
        ranker_(states.chain_ ? std::span<const Stage>(states.chain_->stages) : std::span<const Stage>()),
        all_points_(identity(symmetry.size())),
        remainder_(symmetry.size()) {
    for (const Point colour : states.space_->tracked.colours) ++left_[colour];
  }

  /// All points before `point` are painted, by so many `choices`.
  void paint_from(std::size_t point, std::size_t choices) {
    const std::size_t first = point;
    while (point < pattern_.size() && pattern_[point] != kUnpainted) ++point;
    for (const KeptSum& kept : states_.kept_sums_) {
      const std::size_t end = kept.slot_orbit.end_point();
      if (first <= end && end <= point && states_.sum_of_turns_in(pattern_, kept.slot_orbit) != kept.sum)
        return;
    }
    const bool is_dealt = point == pattern_.size() ? choices <= kChoicesToDeal : choices == kChoicesToDeal;
    if (is_dealt && dealt_++ % kParts != part_) return;
    if (point == pattern_.size()) {
      states_.state_into(state_, pattern_, used_);
      if (is_reached()) visit_(state_);
      return;
    }
    for (const PieceClass& alike : states_.classes_) {
      if (alike.slot_orbit != slot_orbits_.orbit_of[point]) continue;
      for (const Point colour : alike.colours) {
        const std::size_t mark = painted_.size();
        if (flood(static_cast<Point>(point), colour)) paint_from(point + 1, choices + 1);
        for (; painted_.size() > mark; painted_.pop_back())
          ++left_[std::exchange(pattern_[painted_.back()], kUnpainted)];
      }
    }
  }

 private:
  bool is_reached() {
    const Space& space = *states_.space_;
    if (states_.makes_all_) return true;
    if (!states_.chain_) return space.group && space.group->contains(state_);
    const auto sticker_at = [&](Point point) { return state_[point]; };
    if (!ranker_.rank(sticker_at)) return false;
    ranker_.look_up(sticker_at, all_points_, remainder_);
    const Colouring& colours = space.tracked.colours;
    return std::ranges::equal(remainder_, colours, {}, [&](Point sticker) { return colours[sticker]; });
  }

  /// Paints a point and all that follows from it. False at a contradiction.
  bool flood(Point start, Point colour) {
    std::size_t next = painted_.size();
    for (bool fits = paint(start, colour); fits; ++next) {
      if (next == painted_.size()) return true;
      const Point point = painted_[next];
      fits = paint(states_.next_side_[point], states_.next_colour_[pattern_[point]]) &&
             paint(symmetry_[point], recolour_[pattern_[point]]);
    }
    return false;
  }

  bool paint(Point point, Point colour) {
    if (pattern_[point] != kUnpainted) return pattern_[point] == colour;
    if (left_[colour] == 0) return false;
    --left_[colour];
    pattern_[point] = colour;
    painted_.push_back(point);
    return true;
  }

  const FixedStates& states_;
  const SlotOrbits& slot_orbits_;
  const Permutation& symmetry_;
  std::size_t part_;
  std::size_t dealt_ = 0;
  Permutation recolour_;
  const std::function<void(const Permutation&)>& visit_;
  Colouring pattern_;
  /// For each colour, the stickers that are not yet placed.
  std::vector<std::size_t> left_;
  /// In order, so that they can be taken back.
  std::vector<Point> painted_;
  Permutation state_;
  std::vector<std::size_t> used_;
  StageRanker ranker_;
  Permutation all_points_;
  Permutation remainder_;
};

FixedStates::FixedStates(const Space& space)
    : space_(&space),
      classes_(piece_classes(space.slot_orbits, space.tracked.colours)),
      class_of_(space.tracked.colour_count()),
      side_of_(class_of_.size()),
      next_colour_(class_of_.size()),
      stickers_(class_of_.size()) {
  for (const Point point : identity(space.board.size()))
    next_side_.push_back(space.slot_orbits.next_side(point));
  for (std::size_t number = 0; number < classes_.size(); ++number) {
    const std::vector<Point>& colours = classes_[number].colours;
    for (std::size_t side = 0; side < colours.size(); ++side) {
      class_of_[colours[side]] = number;
      side_of_[colours[side]] = side;
      next_colour_[colours[side]] = colours[(side + 1) % colours.size()];
      for (Point sticker : classes_[number].pieces) {
        while (space.tracked.colours[sticker] != colours[side]) sticker = next_side_[sticker];
        stickers_[colours[side]].push_back(sticker);
      }
    }
  }
}

std::size_t FixedStates::sum_of_turns_in(const Colouring& pattern, const SlotOrbit& slot_orbit) const {
  std::size_t sum = 0;
  for (std::size_t point = slot_orbit.first_point; point < slot_orbit.end_point(); point += slot_orbit.sides)
    sum += side_of_[pattern[point]];
  return sum % slot_orbit.sides;
}

void FixedStates::find_kept_sums() {
  const std::vector<SlotOrbit>& list = space_->slot_orbits.list;
  for (std::size_t number = 0; number < list.size(); ++number) {
    const SlotOrbit& slot_orbit = list[number];
    const auto hides_turns = [&](const PieceClass& alike) {
      return alike.slot_orbit == number && alike.orientations() != slot_orbit.sides;
    };
    const auto changes_sum = [&](const Permutation& move) { return sum_of_turns(move, slot_orbit) != 0; };
    if (slot_orbit.sides > 1 && std::ranges::none_of(classes_, hides_turns) &&
        std::ranges::none_of(space_->moves, changes_sum))
      kept_sums_.push_back(
          {.slot_orbit = slot_orbit, .sum = sum_of_turns_in(space_->tracked.colours, slot_orbit)});
  }
}

std::optional<FixedStates> FixedStates::of(const Space& space) {
  const Colouring& colours = space.tracked.colours;
  const Count all = arrangements(space.slot_orbits, colours);
  if (!space.exact || !space.group || !space.tracked.relabellings.empty() ||
      all.approximate() > kMaxArrangementsPerState * space.states.approximate())
    return std::nullopt;
  FixedStates states(space);
  for (const Point point : identity(colours.size())) {
    const bool tells_its_piece =
        states.next_colour_[colours[point]] == colours[space.slot_orbits.next_side(point)] &&
        states.classes_[states.class_of_[colours[point]]].slot_orbit == space.slot_orbits.orbit_of[point];
    if (!tells_its_piece) return std::nullopt;
  }
  states.find_kept_sums();
  Count with_any_sums = space.states;
  for (const KeptSum& kept : states.kept_sums_) with_any_sums *= Count(kept.slot_orbit.sides);
  states.makes_all_ = all == with_any_sums;
  if (states.makes_all_ || is_permutation(colours)) return states;
  states.chain_ = make_chain(space.slot_orbits, *space.group, colours, /*with_stages=*/true);
  return states.chain_ ? std::optional(std::move(states)) : std::nullopt;
}

void FixedStates::state_into(Permutation& state, const Colouring& pattern,
                             std::vector<std::size_t>& used) const {
  used.assign(classes_.size(), 0);
  for (std::size_t point = 0; point < pattern.size();) {
    const Point colour = pattern[point];
    const Point first = stickers_[colour][used[class_of_[colour]]++];
    Point sticker = first;
    do {
      state[point++] = sticker;
      sticker = next_side_[sticker];
    } while (sticker != first);
  }
}

void FixedStates::for_each(const Permutation& symmetry, std::size_t part,
                           const std::function<void(const Permutation&)>& visit) const {
  Painter(*this, symmetry, part, visit).paint_from(0, 0);
}

}  // namespace cubetab
