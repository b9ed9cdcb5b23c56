// The states of the whole puzzle that a question is about: all that a problem's moves make, or those of them
// that meet a condition, such as a solved cross.
//
// The states that meet one goal are a coset of the subgroup that keeps its colours. So they are drawn and
// listed from that subgroup's stabilizer chain, and no other state is ever visited. Illegal states are not
// considered.
#pragma once

#include "core/group/split_mix.hpp"
#include "core/space/goal_states.hpp"

namespace cubetab {

class Population {
 public:
  /// Of `condition` only the goal counts. Throws InputError if no state meets it, or if the group of the
  /// moves is too large to work out.
  Population(const Problem& problem, const std::optional<Problem>& condition);

  [[nodiscard]] std::size_t points() const { return slot_orbits_.points(); }
  /// All that the moves make, whatever the condition.
  [[nodiscard]] const Group& group() const { return group_; }

  /// Each state is as likely as any other.
  void draw(SplitMix& random, std::span<Point> state) const;

  class List;
  /// One state for each look that they have in `views` and to the condition. Each look is that of equally
  /// many. Nothing if a class of pieces has too many patterns to list. This object must outlive the list.
  [[nodiscard]] std::optional<List> list(std::vector<View> views) const;

 private:
  /// compose(h, state) for each h in a subgroup.
  struct Coset {
    std::size_t subgroup;
    Permutation state;
    /// Empty if the one subgroup is all the population.
    Goal goal;
    /// The share of the draws that go to it and to those before it.
    double share_so_far = 1;
  };

  void add_cosets(const Problem& problem, const Problem& condition);
  void share_out_draws();
  void draw_element(const Group& subgroup, SplitMix& random, std::span<Point> element) const;
  /// A state that meets several goals belongs to the first.
  [[nodiscard]] bool is_in_earlier_coset(std::span<const Point> state, std::size_t coset) const;

  SlotOrbits slot_orbits_;
  Permutation next_side_;
  /// Side 0 of each slot that the moves change. Only those are drawn, and the other sides follow.
  std::vector<Point> moving_slots_;
  Group group_;
  std::vector<Group> subgroups_;
  std::vector<Coset> cosets_;
};

class Population::List {
 public:
  [[nodiscard]] std::size_t points() const { return population_->points(); }
  /// How many numbers there are. It saturates at the largest value of the type.
  [[nodiscard]] std::uint64_t size() const { return ends_.back(); }
  /// False for a number whose state has an earlier one too.
  [[nodiscard]] bool state_into(std::span<Point> state, std::uint64_t number) const;

 private:
  friend class Population;
  explicit List(const Population& population) : population_(&population) {}

  const Population* population_;
  /// For each subgroup.
  std::vector<std::vector<Stage>> stages_;
  /// For each coset, one past its last number.
  std::vector<std::uint64_t> ends_;
};

/// What the goals of `problem` see of a state of the whole puzzle.
View view_of_goals(const Problem& problem);

}  // namespace cubetab
