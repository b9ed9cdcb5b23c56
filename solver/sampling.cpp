#include "solver/sampling.hpp"

#include <algorithm>
#include <random>

#include "core/error.hpp"
#include "core/notation/merge.hpp"
#include "solver/scrambler.hpp"
#include "solver/walk.hpp"

namespace cubetab {
namespace {

/// One scan of a table picks this many states. More would save scans, and take memory.
constexpr std::size_t kStatesPerScan = 100'000;

/// Whether a random element of the group of its moves is a random state of the table.
bool holds_whole_group(const Table& table) {
  return !table.header().histogram.partial && table.problem().puzzle.illegal.empty();
}

/// The next `count` states, each as likely as any other: at `only_distance`, or at any.
std::vector<Permutation> draw_states(const Table& table, std::optional<std::size_t> only_distance,
                                     std::size_t count, std::mt19937_64& random) {
  const Histogram& histogram = table.header().histogram;
  std::vector<std::size_t> distances(count);
  std::vector<std::vector<std::uint64_t>> numbers(histogram.counts.size());
  for (std::size_t& distance : distances) {
    distance = only_distance.value_or(0);
    std::uint64_t number = random() % (only_distance ? histogram.counts[distance] : histogram.states());
    while (number >= histogram.counts[distance]) number -= histogram.counts[distance++];
    numbers[distance].push_back(number);
  }
  std::vector<std::vector<Permutation>> levels(numbers.size());
  for (std::size_t distance = 0; distance < numbers.size(); ++distance)
    levels[distance] = table.states_at(distance, numbers[distance]);

  std::vector<Permutation> states;
  for (const std::size_t distance : distances) {
    states.push_back(std::move(levels[distance].back()));
    levels[distance].pop_back();
  }
  return states;
}

void scramble_by_scans(const Table& table, const TableSource& source, const ScrambleRequest& request,
                       const OnScramble& on_scramble) {
  const std::size_t depth = table.header().histogram.depth();
  if (request.distance > depth)
    throw InputError(table.problem().name + " holds no state farther than " + std::to_string(depth));
  std::mt19937_64 random(request.seed);
  Scrambler scrambler(table, source);
  for (std::size_t left = request.count; left > 0; left -= std::min(left, kStatesPerScan)) {
    for (const Permutation& state :
         draw_states(table, request.distance, std::min(left, kStatesPerScan), random))
      on_scramble(scrambler.scramble(state));
  }
}

void for_random_elements(const Problem& problem, const ScrambleRequest& request,
                         const std::function<void(const Permutation&)>& visit) {
  const Group group(problem.move_permutations(), problem.puzzle.points());
  std::mt19937_64 random(request.seed);
  for (std::size_t left = request.count; left > 0; --left) visit(group.random_element(random));
}

void scramble_by_chain(const std::vector<Table>& tables, const ScrambleRequest& request,
                       const OnScramble& on_scramble) {
  if (request.distance) throw InputError("a chain of tables knows no distances");
  if (!std::ranges::all_of(tables, holds_whole_group))
    throw InputError("a chain gives scrambles only if its tables are whole, and no state is illegal");
  random_scrambles(tables.front().problem(), *solver_of(tables), request, on_scramble);
}

}  // namespace

void random_scrambles(const Problem& problem, const Solver& solver, const ScrambleRequest& request,
                      const OnScramble& on_scramble) {
  for_random_elements(problem, request, [&](const Permutation& state) {
    on_scramble(inverse_turns(solver.puzzle(), solver.solve({.state = state}, {}).front().turns));
  });
}

void random_scrambles(const std::vector<Table>& tables, const TableSource& source,
                      const ScrambleRequest& request, const OnScramble& on_scramble) {
  if (tables.size() != 1) return scramble_by_chain(tables, request, on_scramble);
  const Table& table = tables.front();
  if (request.distance || !holds_whole_group(table))
    return scramble_by_scans(table, source, request, on_scramble);
  Scrambler scrambler(table, source);
  for_random_elements(table.problem(), request, [&](const Permutation& state) {
    on_scramble(scrambler.scramble(on_board(table, state)));
  });
}

std::vector<std::vector<Turn>> antipodes(const Table& table, const TableSource& source, std::size_t count) {
  const Histogram& histogram = table.header().histogram;
  std::vector<std::uint64_t> numbers(std::min<std::uint64_t>(count, histogram.counts.back()));
  for (std::size_t i = 0; i < numbers.size(); ++i)
    numbers[i] = i * (histogram.counts.back() / numbers.size());
  Scrambler scrambler(table, source);
  std::vector<std::vector<Turn>> scrambles;
  for (const Permutation& state : table.states_at(histogram.depth(), numbers))
    scrambles.push_back(scrambler.scramble(state));
  return scrambles;
}

}  // namespace cubetab
