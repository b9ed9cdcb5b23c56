// A subgroup with its table of cosets, for groups that are small enough to search plainly.
#pragma once

#include <random>

#include "gen/coset/coset_search.hpp"
#include "tables/puzzle_files.hpp"
#include "tests/solver/fresh_tables.hpp"

namespace cubetab::test {

struct CosetCase {
  const char* name;
  const char* puzzle;
  const char* moves;
  const char* subgroup;
  Metric metric = kHalfTurns;
};

inline BuildOptions coset_options(unsigned threads) {
  BuildOptions options;
  options.search.threads = threads;
  options.search.isa = choose_isa("auto");
  return options;
}

struct SmallCosets {
  explicit SmallCosets(const CosetCase& which, const BuildOptions& table_options = {},
                       const FileOptions& file = {})
      : subgroup(load_puzzle(which.puzzle),
                 {.name = which.name, .metric = which.metric, .moves = which.moves}, which.subgroup),
        graph(subgroup, make_table(subgroup.cosets(), table_options, file), 1) {}

  [[nodiscard]] CosetSearch search(std::size_t longest_tail, unsigned threads = 1) const {
    return {subgroup, graph, plan_sweep(subgroup, coset_options(threads)), longest_tail};
  }
  [[nodiscard]] Permutation solved() const { return identity(subgroup.whole().puzzle.points()); }
  [[nodiscard]] Permutation random_state(std::uint64_t seed) const {
    std::mt19937_64 random(seed);
    return Group(subgroup.whole().move_permutations(), solved().size()).random_element(random);
  }

  Subgroup subgroup;
  CosetGraph graph;
};

}  // namespace cubetab::test
