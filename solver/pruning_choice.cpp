#include "solver/pruning_choice.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/space/counting.hpp"
#include "core/space/splitting.hpp"
#include "core/space/symmetry.hpp"

namespace cubetab {
namespace {

/// Each further table costs as much to make as the first, and prunes less.
constexpr std::size_t kMaxTables = 4;

}  // namespace

PruningChoice::PruningChoice(Problem problem)
    : problem_(std::move(problem)),
      space_(make_space(problem_)),
      classes_(piece_classes(space_.slot_orbits, space_.tracked.colours)),
      images_(classes_.size()) {
  const Splitter splitter(problem_);
  for (const Goal& goal : problem_.goals) {
    Goal split = splitter.split(goal);
    if (matching(split.colours, split.target)) goals_.push_back(std::move(split));
  }
  // For each point of the puzzle, the class of its piece.
  std::vector<std::optional<std::size_t>> class_at(problem_.puzzle.points());
  for (std::size_t number = 0; number < classes_.size(); ++number) {
    images_[number].push_back(number);
    for (const Point piece : classes_[number].pieces) {
      for (Point side = space_.board.kept()[piece]; !class_at[side]; side = splitter.next_side()[side])
        class_at[side] = number;
    }
  }
  for (const Permutation& rotation : problem_.puzzle.all_rotations()) {
    if (!is_symmetry(problem_, rotation)) continue;
    for (std::size_t number = 0; number < classes_.size(); ++number) {
      const Point image = rotation[space_.board.kept()[classes_[number].pieces.front()]];
      if (class_at[image]) images_[number].push_back(*class_at[image]);
    }
  }
}

// The pieces that are not selected have the colour 0.
Colouring PruningChoice::board_colours(const Selection& selection) const {
  Colouring kept(space_.tracked.colour_count());
  for (std::size_t number = 0; number < classes_.size(); ++number) {
    for (const Point colour : classes_[number].colours) kept[colour] = selection[number] ? colour + 1 : 0;
  }
  return compose(kept, space_.tracked.colours);
}

// It fills one slot orbit before the next, and takes the pieces that no table sees yet first.
PruningChoice::Selection PruningChoice::select(const Selection& covered, double states) const {
  std::vector<std::size_t> order(classes_.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_partition(order.begin(), order.end(), [&](std::size_t number) { return !covered[number]; });
  const std::size_t first_orbit = classes_[order.front()].slot_orbit;
  std::stable_partition(order.begin(), order.end(),
                        [&](std::size_t number) { return classes_[number].slot_orbit == first_orbit; });
  Selection selection(classes_.size());
  for (const std::size_t number : order) {
    selection[number] = true;
    const PatternCount patterns =
        count_patterns(space_, {.colours = renumber(board_colours(selection)), .relabellings = {}});
    selection[number] = patterns.exact && patterns.count.approximate() <= states;
  }
  return selection;
}

Problem PruningChoice::problem_of(const Selection& selection) const {
  const Colouring on_board = board_colours(selection);
  Problem part = problem_;
  part.goal_text = "a part of " + problem_.goal_text;
  part.goals.clear();
  for (const Goal& goal : goals_) {
    Colouring coarser(goal.colours.size());
    for (std::size_t place = 0; place < on_board.size(); ++place)
      coarser[goal.colours[space_.board.kept()[place]]] = on_board[place];
    const Goal seen{
        .colours = compose(coarser, goal.colours), .target = compose(coarser, goal.target), .origin = {}};
    const auto is_same = [&](const Goal& other) { return other.target == seen.target; };
    if (std::ranges::none_of(part.goals, is_same)) part.goals.push_back(seen);
  }
  return part;
}

std::vector<Problem> PruningChoice::tables_of_size(double states) const {
  std::vector<Problem> tables;
  Selection covered(classes_.size());
  while (tables.size() < kMaxTables && std::ranges::count(covered, false) != 0) {
    const Selection selection = select(covered, states);
    const Selection before = covered;
    for (std::size_t number = 0; number < classes_.size(); ++number) {
      for (const std::size_t image : images_[number]) covered[image] = covered[image] || selection[number];
    }
    if (covered == before) break;
    tables.push_back(problem_of(selection));
  }
  return tables;
}

}  // namespace cubetab
