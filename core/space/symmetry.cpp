#include "core/space/symmetry.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <utility>

#include "core/group/key_set.hpp"

namespace cubetab {
namespace {

/// The search is quadratic in the moves, and may branch without end where many moves are alike.
constexpr std::size_t kMaxMoves = 128;
constexpr std::size_t kMaxNodes = 20000;
/// It is quadratic in the points too. A board with more has no pages worth reducing.
constexpr std::size_t kMaxSymmetricPoints = 1024;
constexpr std::size_t kMaxSubgroups = 400;
constexpr auto kUnmapped = static_cast<Point>(kMaxPoints);

/// A hash of the lengths of the cycles, which conjugation keeps. Destroys `permutation`.
std::uint64_t cycle_type(std::span<Point> permutation) {
  std::uint64_t sum = 0;
  for (std::size_t start = 0; start < permutation.size(); ++start) {
    std::uint64_t length = 0;
    for (std::size_t q = start; permutation[q] != kUnmapped; ++length)
      q = std::exchange(permutation[q], kUnmapped);
    const std::uint64_t mixed = length * 0x9e3779b97f4a7c15;
    sum += mixed ^ mixed >> 29U;
  }
  return sum;
}

bool keeps_view(const View& view, const Group& relabellings, const Permutation& symmetry) {
  const std::optional<Permutation> recolour = recolouring(view.colours, symmetry);
  return recolour && std::ranges::all_of(view.relabellings, [&](const Permutation& relabel) {
           return relabellings.contains(conjugate(relabel, *recolour));
         });
}

/// The colours and the target side by side, with the names of the colours forgotten.
Colouring normal_form(const Goal& goal, const Permutation& symmetry) {
  Colouring both = compose(goal.colours, symmetry);
  for (const Point q : symmetry) both.push_back(goal.target[q]);
  return renumber(both);
}

/// Tries the permutations of the moves that keep the cycle types of all pairs. A symmetry's action on the
/// moves fixes it on a whole slot orbit once the image of one point is chosen.
class Finder {
 public:
  explicit Finder(const Space& space)
      : space_(space), count_(space.moves.size()), relabellings_(Canonicalizer(space.tracked).group()) {
    const std::size_t points = space.slot_orbits.points();
    Permutation product(points);
    for (const Permutation& first : space.moves) {
      product = first;
      single_types_.push_back(cycle_type(product));
      for (const Permutation& second : space.moves) {
        compose_into(product, first, second);
        pair_types_.push_back(cycle_type(product));
      }
    }
    for (const Goal& goal : space.goals) goals_.insert(normal_form(goal, identity(points)));
    actions = {identity(count_)};
    elements = {identity(points)};
    Permutation action;
    assign(action);
  }

  /// actions[i][m] is the move that elements[i] conjugates move m into.
  std::vector<Permutation> actions;
  std::vector<Permutation> elements;
  bool is_cut_short = false;

 private:
  void assign(Permutation& action) {
    const std::size_t move = action.size();
    if (move == count_) return consider(action);
    for (Point image = 0; image < count_ && nodes_ < kMaxNodes; ++image) {
      bool fits = single_types_[image] == single_types_[move];
      for (std::size_t earlier = 0; fits && earlier < move; ++earlier) {
        fits = action[earlier] != image &&
               pair_types_[earlier * count_ + move] == pair_types_[action[earlier] * count_ + image];
      }
      if (!fits) continue;
      ++nodes_;
      action.push_back(image);
      assign(action);
      action.pop_back();
    }
  }

  /// Extends `symmetry` over `slot_orbit` from the image of its first point.
  bool spread(const Permutation& action, const SlotOrbit& slot_orbit, Point image, Permutation& symmetry) {
    std::fill_n(symmetry.begin() + static_cast<std::ptrdiff_t>(slot_orbit.first_point),
                slot_orbit.slots * slot_orbit.sides, kUnmapped);
    symmetry[slot_orbit.first_point] = image;
    queue_.assign(1, static_cast<Point>(slot_orbit.first_point));
    for (std::size_t i = 0; i < queue_.size(); ++i) {
      for (std::size_t move = 0; move < count_; ++move) {
        const Point next = space_.moves[action[move]][queue_[i]];
        const Point next_image = space_.moves[move][symmetry[queue_[i]]];
        if (symmetry[next] == kUnmapped) {
          symmetry[next] = next_image;
          queue_.push_back(next);
        } else if (symmetry[next] != next_image) {
          return false;
        }
      }
    }
    const Colouring& colours = space_.tracked.colours;
    const Colouring& slot = space_.slot_orbits.slot;
    Permutation recolour(colours.size(), kUnmapped);
    return std::ranges::all_of(queue_, [&](Point q) {
      const Point before = std::exchange(recolour[colours[q]], colours[symmetry[q]]);
      return slot[symmetry[q]] == slot[symmetry[slot[q]]] &&
             (before == kUnmapped || before == colours[symmetry[q]]);
    });
  }

  std::optional<Permutation> realize(const Permutation& action) {
    Permutation symmetry(space_.slot_orbits.points());
    std::vector<SlotOrbit> unused = space_.slot_orbits.list;
    for (const SlotOrbit& slot_orbit : space_.slot_orbits.list) {
      const auto onto = std::ranges::find_if(unused, [&](const SlotOrbit& other) {
        if (other.slots != slot_orbit.slots || other.sides != slot_orbit.sides) return false;
        for (std::size_t image = other.first_point; image < other.end_point(); ++image) {
          if (spread(action, slot_orbit, static_cast<Point>(image), symmetry)) return true;
        }
        return false;
      });
      if (onto == unused.end()) return std::nullopt;
      unused.erase(onto);
    }
    return symmetry;
  }

  void consider(const Permutation& action) {
    if (std::ranges::count(actions, action) != 0) return;
    const std::optional<Permutation> symmetry = realize(action);
    if (!symmetry || !keeps_view(space_.tracked, relabellings_, *symmetry)) return;
    for (const Goal& goal : space_.goals) {
      if (!goals_.contains(normal_form(goal, *symmetry))) return;
    }
    generators_.emplace_back(action, *symmetry);
    const std::size_t old_size = actions.size();
    for (std::size_t i = 0; i < actions.size() && actions.size() <= SymmetryGroup::kMaxOrder; ++i) {
      for (const auto& [generator_action, generator] : generators_) {
        Permutation product = compose(generator_action, actions[i]);
        if (std::ranges::count(actions, product) != 0) continue;
        actions.push_back(std::move(product));
        elements.push_back(compose(elements[i], generator));
      }
    }
    if (actions.size() <= SymmetryGroup::kMaxOrder) return;
    is_cut_short = true;
    generators_.pop_back();
    actions.resize(old_size);
    elements.resize(old_size);
    nodes_ += SymmetryGroup::kMaxOrder;
  }

  const Space& space_;
  std::size_t count_;
  Group relabellings_;
  std::vector<std::uint64_t> single_types_;
  std::vector<std::uint64_t> pair_types_;
  std::set<Colouring> goals_;
  std::vector<std::pair<Permutation, Permutation>> generators_;
  std::vector<Point> queue_;
  std::size_t nodes_ = 0;
};

}  // namespace

std::optional<Permutation> action_on(std::span<const Permutation> moves, const Permutation& symmetry) {
  // Two moves may be the same on a board. Both then stand for the first.
  std::map<Permutation, Point> numbers;
  for (std::size_t number = 0; number < moves.size(); ++number) numbers.emplace(moves[number], number);
  Permutation action;
  for (const Permutation& move : moves) {
    const auto image = numbers.find(conjugate(move, symmetry));
    if (image == numbers.end()) return std::nullopt;
    action.push_back(image->second);
  }
  return action;
}

bool is_symmetry(const Problem& problem, const Permutation& rotation) {
  if (!problem.puzzle.illegal.empty() || !action_on(problem.move_permutations(), rotation)) return false;
  if (!problem.goal_group.empty()) {
    const View view = view_modulo(problem.goals.front().colours, problem.goal_group).value();
    return keeps_view(view, Canonicalizer(view).group(), rotation);
  }
  const Permutation stay = identity(rotation.size());
  std::set<Colouring> goals;
  for (const Goal& goal : problem.goals) goals.insert(normal_form(goal, stay));
  return std::ranges::all_of(problem.goals,
                             [&](const Goal& goal) { return goals.contains(normal_form(goal, rotation)); });
}

std::vector<std::size_t> members(SymmetrySet set) {
  std::vector<std::size_t> result;
  for (; set != 0; set &= set - 1) result.push_back(static_cast<std::size_t>(std::countr_zero(set)));
  return result;
}

SymmetryGroup::SymmetryGroup(std::size_t points) : elements_{identity(points)}, subgroups_{1} {}

SymmetryGroup::SymmetryGroup(const Space& space) : SymmetryGroup(space.slot_orbits.points()) {
  if (space.moves.size() > kMaxMoves || space.slot_orbits.points() > kMaxSymmetricPoints) return;
  Finder finder(space);
  elements_ = std::move(finder.elements);
  is_cut_short_ = finder.is_cut_short;
  list_subgroups(finder.actions);
}

void SymmetryGroup::list_subgroups(const std::vector<Permutation>& actions) {
  const std::size_t order = actions.size();
  KeySet numbers(actions.front().size());
  for (const Permutation& action : actions) numbers.insert(action);
  std::vector<std::uint32_t> products;
  Permutation product(numbers.width());
  for (const Permutation& first : actions) {
    for (const Permutation& second : actions) {
      compose_into(product, first, second);
      products.push_back(numbers.insert(product));
    }
  }

  std::vector<std::vector<std::size_t>> generators{{}};
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < subgroups_.size() && subgroups_.size() < kMaxSubgroups; ++i) {
    const std::vector<std::size_t> inside = members(subgroups_[i]);
    std::vector<std::size_t> more = generators[i];
    more.push_back(0);
    SymmetrySet tried = subgroups_[i];
    for (std::size_t added = 1; added < order; ++added) {
      if ((tried >> added & 1U) != 0) continue;
      for (const std::size_t member : inside) tried |= SymmetrySet{1} << products[member * order + added];
      more.back() = added;
      SymmetrySet set = subgroups_[i];
      found = inside;
      for (std::size_t j = 0; j < found.size(); ++j) {
        for (const std::size_t generator : more) {
          const std::size_t next = products[found[j] * order + generator];
          if ((set >> next & 1U) == 0) found.push_back(next);
          set |= SymmetrySet{1} << next;
        }
      }
      if (std::ranges::count(subgroups_, set) != 0) continue;
      subgroups_.push_back(set);
      generators.push_back(more);
    }
  }
  const SymmetrySet all = ~SymmetrySet{0} >> (kMaxOrder - order);
  if (std::ranges::count(subgroups_, all) == 0) subgroups_.push_back(all);
  std::ranges::stable_sort(subgroups_, std::greater<>(), [](SymmetrySet set) { return std::popcount(set); });
}

std::vector<std::size_t> SymmetryGroup::generators(SymmetrySet subgroup) const {
  std::vector<std::size_t> result;
  for (SymmetrySet made = 1; !is_within(subgroup, made);) {
    result.push_back(static_cast<std::size_t>(std::countr_zero(subgroup & ~made)));
    const SymmetrySet wanted = made | SymmetrySet{1} << result.back();
    const auto least = std::find_if(subgroups_.rbegin(), subgroups_.rend(),
                                    [&](SymmetrySet set) { return is_within(wanted, set); });
    made = least != subgroups_.rend() ? *least : wanted;
  }
  return result;
}

void SymmetryGroup::restrict_to(SymmetrySet subgroup) {
  std::erase_if(subgroups_, [&](SymmetrySet set) { return !is_within(set, subgroup); });
}

SymmetrySet SymmetryGroup::keeping(const View& view, SymmetrySet among) const {
  if (among == 1) return among;
  const Canonicalizer canonicalizer(view);
  for (const std::size_t s : members(among)) {
    if (!keeps_view(view, canonicalizer.group(), elements_[s])) among &= ~(SymmetrySet{1} << s);
  }
  // Symmetries with one action on the moves may differ on a view, so those that keep it need not be closed.
  return *std::ranges::find_if(subgroups_, [&](SymmetrySet subgroup) { return (subgroup & ~among) == 0; });
}

}  // namespace cubetab
