#include "solver/search/branching.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace cubetab {
namespace {

const Problem& checked(const Problem& problem) {
  if (problem.moves.size() <= Branching::kMaxMoves) return problem;
  throw InputError("a pruned search takes at most " + std::to_string(Branching::kMaxMoves) + " moves, and " +
                   problem.name + " has " + std::to_string(problem.moves.size()));
}

/// Numbers the runs of moves that commute, and of which each is one move from any other.
Path families_of(const CanonicalSequences& rules, const Path& inverses) {
  Path families;
  for (std::size_t move = 0, first = 0; move < rules.moves(); ++move) {
    for (std::size_t earlier = first; earlier < move; ++earlier) {
      if (inverses.empty() || !rules.commute(earlier, move) || !rules.merge(inverses[earlier], move))
        first = move;
    }
    families.push_back(first);
  }
  return families;
}

}  // namespace

Path inverse_moves(std::span<const Permutation> moves) {
  Path inverses;
  for (const Permutation& move : moves)
    inverses.push_back(static_cast<std::size_t>(std::ranges::find(moves, inverse(move)) - moves.begin()));
  return inverses;
}

Branching::Branching(const Problem& problem, CanonicalSequences::Orders orders,
                     std::span<const std::uint8_t> costs)
    : moves_(checked(problem).moves.size()) {
  const CanonicalSequences rules(problem, orders);
  const SequenceAutomaton automaton(rules);
  const Path inverses = problem.has_inverses() ? inverse_moves(problem.move_permutations()) : Path();
  const Path families = families_of(rules, inverses);
  const auto add = [&](std::vector<Branch>& branches, std::size_t end, std::size_t move, std::uint16_t next) {
    const std::uint8_t cost = costs.empty() ? 1 : costs[move];
    const bool is_sibling = !branches.empty() && branches.back().cost == cost &&
                            families[branches.back().extension - end] == families[move];
    branches.push_back({.extension = static_cast<Extension>(end + move),
                        .next = next,
                        .cost = cost,
                        .is_sibling = is_sibling});
  };
  front_.resize(automaton.states());
  back_.resize(automaton.states());
  for (std::size_t state = 0; state < automaton.states(); ++state) {
    for (const SequenceAutomaton::Edge edge : automaton.edges(state)) {
      add(front_[state], 0, edge.move, edge.next);
      // From its end, a solution is read as its inverse.
      add(back_[state], moves_, inverses.empty() ? edge.move : inverses[edge.move], edge.next);
    }
  }
  double pairs = 0;
  for (const Branch& branch : front_[kStart]) pairs += static_cast<double>(front_[branch.next].size());
  if (moves_ != 0) growth_ = std::max(1.0, pairs / static_cast<double>(moves_));
}

Path Branching::path_of(std::span<const Extension> extensions) const {
  Path path;
  path.reserve(extensions.size());
  for (const Extension extension : extensions) {
    if (extension < moves_) path.push_back(extension);
  }
  for (auto extension = extensions.rbegin(); extension != extensions.rend(); ++extension) {
    if (*extension >= moves_ && *extension != none()) path.push_back(*extension - moves_);
  }
  return path;
}

}  // namespace cubetab
