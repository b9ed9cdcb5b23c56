#include "core/puzzle/canonical_sequences.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/group/key_set.hpp"

namespace cubetab {

CanonicalSequences::CanonicalSequences(const Problem& problem, Orders orders)
    : count_(problem.moves.size()), orders_(orders) {
  const std::vector<Permutation> moves = problem.move_permutations();
  if (moves.empty()) return;
  KeySet short_ones(moves.front().size());
  short_ones.insert(identity(short_ones.width()));
  for (const Permutation& move : moves) short_ones.insert(move);
  std::set<Permutation> squares;
  for (const Permutation& first : moves) {
    const bool is_new_square = squares.insert(power(first, 2)).second;
    has_earlier_square_.push_back(!is_new_square && orders == Orders::kOne && problem.puzzle.illegal.empty());
    thrice_merges_.push_back(short_ones.find(power(first, 3)).has_value());
    for (const Permutation& second : moves) {
      const Permutation product = compose(first, second);
      commute_.push_back(problem.puzzle.illegal.empty() ? product == compose(second, first)
                                                        : first == second);
      merge_.push_back(short_ones.find(product).has_value());
    }
  }
}

bool CanonicalSequences::may_follow(std::span<const std::size_t> path, std::size_t move) const {
  if (orders_ == Orders::kOne && !path.empty() && path.back() > move && commute(path.back(), move))
    return false;
  std::size_t repeats = 0;
  for (auto earlier = path.rbegin(); earlier != path.rend(); ++earlier) {
    if (*earlier == move) ++repeats;
    if (merge(*earlier, move) || (*earlier == move && repeats == 2 && thrice_merges_[move])) return false;
    if (!commute(*earlier, move)) break;
  }
  return true;
}

bool CanonicalSequences::allows(std::span<const std::size_t> path) const {
  for (std::size_t place = 0; place < path.size(); ++place) {
    if (!may_follow(path.first(place), path[place])) return false;
  }
  return true;
}

void CanonicalSequences::add_orderings(Path& start, const Path& rest, std::size_t count,
                                       std::vector<Path>& paths) const {
  if (rest.empty()) return paths.push_back(start);
  // For each move that can come to the front, its first place.
  std::map<std::size_t, std::ptrdiff_t> places;
  for (auto move = rest.begin(); move != rest.end(); ++move) {
    if (std::all_of(rest.begin(), move, [&](std::size_t earlier) { return commute(earlier, *move); }))
      places.try_emplace(*move, move - rest.begin());
  }
  for (const auto& [move, place] : places) {
    if (paths.size() == count) return;
    Path others = rest;
    others.erase(others.begin() + place);
    start.push_back(move);
    add_orderings(start, others, count, paths);
    start.pop_back();
  }
}

std::vector<Path> CanonicalSequences::orderings(const Path& path, std::size_t count) const {
  std::vector<Path> paths;
  Path start;
  add_orderings(start, path, count, paths);
  return paths;
}

std::vector<Path> CanonicalSequences::forbidden_runs() const {
  std::vector<Path> runs;
  for (std::size_t a = 0; a < count_; ++a) {
    for (std::size_t b = 0; b < count_; ++b) {
      if (!may_follow({&a, 1}, b)) {
        runs.push_back({a, b});
        continue;
      }
      for (std::size_t c = 0; c < count_; ++c) {
        if (may_follow({&b, 1}, c) && !may_follow(Path{a, b}, c)) runs.push_back({a, b, c});
      }
    }
  }
  return runs;
}

}  // namespace cubetab
