#include "tables/stats/fixed_states.hpp"

#include <algorithm>

namespace cubetab {
namespace {

constexpr auto kUnpainted = static_cast<Point>(kMaxPoints);
/// With more arrangements than this for each state, most of the painting would be in vain.
constexpr double kMaxArrangementsPerState = 1000;

}  // namespace

class FixedStates::Painter {
 public:
  Painter(const FixedStates& states, const Permutation& symmetry,
          const std::function<void(const Permutation&)>& visit)
      : states_(states),
        slot_orbits_(states.space_->slot_orbits),
        symmetry_(symmetry),
        recolour_(recolouring(states.space_->tracked.colours, symmetry).value()),
        visit_(visit),
        pattern_(symmetry.size(), kUnpainted),
        left_(recolour_.size()),
        state_(symmetry.size()) {
    for (const Point colour : states.space_->tracked.colours) ++left_[colour];
  }

  /// All points before `point` are painted.
  void paint_from(std::size_t point) {
    while (point < pattern_.size() && pattern_[point] != kUnpainted) ++point;
    if (point == pattern_.size()) {
      states_.state_into(state_, pattern_, used_);
      if (states_.is_reached(state_)) visit_(state_);
      return;
    }
    for (const PieceClass& alike : states_.classes_) {
      if (alike.slot_orbit != slot_orbits_.orbit_of[point]) continue;
      for (const Point colour : alike.colours) {
        const std::size_t mark = painted_.size();
        if (flood(static_cast<Point>(point), colour)) paint_from(point + 1);
        for (; painted_.size() > mark; painted_.pop_back())
          ++left_[std::exchange(pattern_[painted_.back()], kUnpainted)];
      }
    }
  }

 private:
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
  Permutation recolour_;
  const std::function<void(const Permutation&)>& visit_;
  Colouring pattern_;
  /// For each colour, the stickers that are not yet placed.
  std::vector<std::size_t> left_;
  /// In order, so that they can be taken back.
  std::vector<Point> painted_;
  Permutation state_;
  std::vector<std::size_t> used_;
};

FixedStates::FixedStates(const Space& space)
    : space_(&space),
      classes_(piece_classes(space.slot_orbits, space.tracked.colours)),
      class_of_(space.tracked.colour_count()),
      next_colour_(class_of_.size()),
      stickers_(class_of_.size()) {
  for (const Point point : identity(space.board.size()))
    next_side_.push_back(space.slot_orbits.next_side(point));
  for (std::size_t number = 0; number < classes_.size(); ++number) {
    const std::vector<Point>& colours = classes_[number].colours;
    for (std::size_t side = 0; side < colours.size(); ++side) {
      class_of_[colours[side]] = number;
      next_colour_[colours[side]] = colours[(side + 1) % colours.size()];
      for (Point sticker : classes_[number].pieces) {
        while (space.tracked.colours[sticker] != colours[side]) sticker = next_side_[sticker];
        stickers_[colours[side]].push_back(sticker);
      }
    }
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
  states.makes_all_ = all == space.states;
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

bool FixedStates::is_reached(const Permutation& state) const {
  if (makes_all_) return true;
  if (!chain_) return space_->group.value().contains(state);
  const Colouring& colours = space_->tracked.colours;
  Permutation remainder = state;
  return rank_by_stages(chain_->stages, remainder) && compose(colours, remainder) == colours;
}

void FixedStates::for_each(const Permutation& symmetry,
                           const std::function<void(const Permutation&)>& visit) const {
  Painter(*this, symmetry, visit).paint_from(0);
}

}  // namespace cubetab
