#include <gtest/gtest.h>

#include "core/builtin/registry.hpp"
#include "core/describe/description.hpp"
#include "core/puzzle/sequence_automaton.hpp"

namespace cubetab::test {
namespace {

/// The sequences of each length from 1 to 5.
std::vector<std::uint64_t> sequence_counts(const Metric& metric) {
  const Problem problem = describe(*builtin_puzzle("3x3x3"), {.name = "whole", .metric = metric});
  const SequenceAutomaton automaton(CanonicalSequences(problem, CanonicalSequences::Orders::kOne));
  std::vector<std::uint64_t> ways(automaton.states());
  ways[SequenceAutomaton::kStart] = 1;
  std::vector<std::uint64_t> counts(5);
  for (std::uint64_t& count : counts) {
    std::vector<std::uint64_t> next(ways.size());
    for (std::size_t state = 0; state < ways.size(); ++state) {
      for (const SequenceAutomaton::Edge edge : automaton.edges(state)) {
        next[edge.next] += ways[state];
        count += ways[state];
      }
    }
    ways = next;
  }
  return counts;
}

// OEIS A080583 has those in half turns.
TEST(SequenceAutomaton, AcceptsTheKnownNumbersOfCanonicalSequences) {
  EXPECT_EQ(sequence_counts(kHalfTurns), (std::vector<std::uint64_t>{18, 243, 3240, 43'254, 577'368}));
  EXPECT_EQ(sequence_counts(kQuarterTurns), (std::vector<std::uint64_t>{12, 114, 1068, 10'011, 93'840}));
}

}  // namespace
}  // namespace cubetab::test
