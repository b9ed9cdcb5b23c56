#include "core/puzzle/sequence_automaton.hpp"

#include <map>

namespace cubetab {
namespace {

/// Many commuting moves make too many sets. Past this many, a state remembers only the last move.
constexpr std::size_t kMaxExactStates = 20'000;

struct Prospects {
  std::vector<bool> forbidden;
  /// The last move, if it may be repeated; and otherwise the number of moves.
  std::size_t repeatable;
  bool operator<(const Prospects& other) const {
    return std::tie(forbidden, repeatable) < std::tie(other.forbidden, other.repeatable);
  }
};

Prospects prospects_after(const CanonicalSequences& rules, const Prospects& before, std::size_t last) {
  const std::size_t moves = rules.moves();
  Prospects after{.forbidden = std::vector<bool>(moves), .repeatable = moves};
  for (std::size_t move = 0; move < moves; ++move) {
    after.forbidden[move] =
        rules.merge(last, move) || (rules.commute(last, move) && (move < last || before.forbidden[move]));
  }
  const bool is_third = before.repeatable == last && rules.merges_thrice(last);
  if (is_third || rules.has_earlier_square(last)) after.forbidden[last] = true;
  if (!after.forbidden[last]) after.repeatable = last;
  return after;
}

}  // namespace

SequenceAutomaton::SequenceAutomaton(const CanonicalSequences& rules) {
  const Prospects start{.forbidden = std::vector<bool>(rules.moves()), .repeatable = rules.moves()};
  std::vector<Prospects> states{start};
  std::map<Prospects, std::uint16_t> numbers{{start, kStart}};
  for (std::size_t state = 0; state < states.size(); ++state) {
    std::vector<Edge>& edges = edges_.emplace_back();
    for (std::size_t move = 0; move < rules.moves(); ++move) {
      if (states[state].forbidden[move]) continue;
      const Prospects next =
          prospects_after(rules, states.size() < kMaxExactStates ? states[state] : start, move);
      const auto [found, is_new] = numbers.try_emplace(next, static_cast<std::uint16_t>(states.size()));
      if (is_new) states.push_back(next);
      edges.push_back({.move = static_cast<std::uint16_t>(move), .next = found->second});
    }
  }
}

}  // namespace cubetab
