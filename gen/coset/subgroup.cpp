#include "gen/coset/subgroup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/describe/move_list.hpp"
#include "core/error.hpp"
#include "core/space/symmetry.hpp"

namespace cubetab {

Subgroup::Subgroup(const Puzzle& puzzle, Description words, const std::string& generators)
    : generators_(generators), whole_(describe(puzzle, words)), colours_(renumber(whole_.goals[0].colours)) {
  const std::vector<Permutation> moves = whole_.move_permutations();
  const std::string no_group = "the states of " + puzzle.name + " are no group, and so have no cosets: ";
  if (!puzzle.illegal.empty()) throw InputError(no_group + "some are illegal");
  for (const Move& move : whole_.moves) {
    if (!action_of(move.permutation)) throw InputError(no_group + move.name + " parts identical pieces");
  }
  group_ = group_of(moves);

  std::vector<Permutation> elements;
  for (const std::string& entry : split_list(generators)) {
    if (!is_state(elements.emplace_back(parse_permutation(whole_.puzzle, entry, "in the subgroup's move"))))
      throw InputError(
          fmt::format("the subgroup <{}> has {}, which the moves cannot make", generators, entry));
  }
  subgroup_ = group_of(elements);
  if (subgroup_.trivial()) throw InputError("the subgroup <" + generators + "> has only the solved state");
  order_ = subgroup_.order();
  index_ = group_.order() / order_;
  for (const Permutation& move : moves) is_inside_.push_back(subgroup_.contains(action_of(move).value()));

  words.goal_group = generators;
  cosets_ = describe(puzzle, words);
  choose_sweep(elements);
}

void Subgroup::choose_sweep(const std::vector<Permutation>& generators) {
  const std::size_t points = whole_.puzzle.points();
  MoveList list(points);
  const auto add = [&](const Permutation& element) {
    if (list.add({.name = "m" + std::to_string(sweep_moves_.size()), .permutation = element}, "the subgroup"))
      sweep_moves_.push_back(element);
  };
  for (std::size_t move = 0; move < whole_.moves.size(); ++move) {
    if (is_inside_[move]) add(whole_.moves[move].permutation);
  }
  sweeps_by_moves_ = group_of(sweep_moves_).order() == order_;
  for (const Permutation& generator : sweeps_by_moves_ ? std::vector<Permutation>() : generators) {
    add(generator);
    if (whole_.has_inverses()) add(inverse(generator));
  }

  sweep_ = whole_;
  sweep_.name = "the subgroup <" + generators_ + ">";
  sweep_.moves = list.moves();
  // A search finds the states that its moves take to those seen, and we want the opposite.
  if (sweep_.has_inverses()) return;
  for (Move& move : sweep_.moves) move.permutation = inverse(move.permutation);
}

std::optional<Permutation> Subgroup::action_of(const Permutation& state) const {
  return recolouring(colours_, state);
}

Group Subgroup::group_of(std::span<const Permutation> states) const {
  std::vector<Permutation> actions;
  for (const Permutation& state : states) actions.push_back(action_of(state).value());
  return {actions, std::size_t{std::ranges::max(colours_)} + 1};
}

bool Subgroup::is_state(const Permutation& state) const {
  const std::optional<Permutation> action = action_of(state);
  return action && group_.contains(*action);
}

// The table of cosets has symmetries too, but those need not keep what it does not look at.
std::vector<Permutation> Subgroup::symmetries() const {
  const Space space = make_space(whole_);
  const std::vector<Permutation> moves = space.board.restrict_all(whole_.move_permutations());
  const std::vector<Permutation> generators = space.board.restrict_all(sweep_moves_);
  const Group on_board(generators, space.board.size());
  const SymmetryGroup all(space);
  std::vector<Permutation> actions;
  for (const Permutation& symmetry : all.elements()) {
    const bool keeps_subgroup = std::ranges::all_of(generators, [&](const Permutation& generator) {
      return on_board.contains(conjugate(generator, symmetry));
    });
    if (keeps_subgroup) actions.push_back(action_on(moves, symmetry).value());
  }
  return actions;
}

}  // namespace cubetab
