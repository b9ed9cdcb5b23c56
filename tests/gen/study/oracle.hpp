// Distributions by brute force over every element of a small group, and studies as a front end runs them.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "core/builtin/registry.hpp"
#include "core/describe/description.hpp"
#include "core/notation/sequence.hpp"
#include "core/puzzle/reorienter.hpp"
#include "core/space/goal_test.hpp"
#include "core/system/threads.hpp"
#include "gen/build/store_source.hpp"
#include "gen/study/study.hpp"
#include "tests/support/plain_search.hpp"
#include "tests/support/temp_folder.hpp"

namespace cubetab::test {

inline Problem described(const std::string& puzzle, Description words) {
  words.name = "test";
  return describe(builtin_puzzle(puzzle).value(), words);
}

inline Table table_of(const Problem& problem, const BuildOptions& options = {}) {
  const TempFolder folder;
  return TableBuilder(problem, options).scratch_table(folder.path());
}

inline Permutation state_of(const Puzzle& puzzle, const std::string& moves) {
  return permutation_of(puzzle, parse_sequence(puzzle, moves));
}

class Oracle {
 public:
  /// It tries every rotation that `neutral` generates, and not one for each class.
  Oracle(const Problem& problem, const std::string& neutral)
      : problem_(problem),
        search_(problem),
        reorienter_(problem.puzzle, problem.move_permutations()),
        rotations_(neutral.empty() ? std::vector<Permutation>{identity(problem.puzzle.points())}
                                   : rotations_generated_by(problem.puzzle, neutral)) {}

  [[nodiscard]] std::optional<std::size_t> distance(const Permutation& state,
                                                    bool with_inverse = false) const {
    const Permutation settled = reorienter_.settle(state);
    std::optional<std::size_t> least = search_.distance(settled);
    for (const Permutation& side :
         with_inverse ? std::vector{settled, inverse(settled)} : std::vector(1, settled)) {
      for (const Permutation& rotation : rotations_) {
        const Permutation held =
            compose(compose(inverse(rotation), side), reorienter_.holding(side, rotation));
        const std::optional<std::size_t> own = search_.distance(reorienter_.settle(held));
        if (least && own) least = std::min(*least, *own);
      }
    }
    return least;
  }

  /// All that meet `condition`. Empty if the group has more than `most` elements.
  [[nodiscard]] std::vector<Permutation> elements(const std::optional<Problem>& condition,
                                                  std::size_t most) const {
    std::vector<Permutation> all = closure(problem_.move_permutations(), problem_.puzzle.points(), most);
    if (!condition) return all;
    const GoalTest meets(*condition);
    std::erase_if(all, [&](const Permutation& state) { return !meets(state); });
    return all;
  }

  [[nodiscard]] Counts counts(const std::vector<Permutation>& states, bool with_inverse = false) const {
    Counts counts;
    for (const Permutation& state : states) {
      const std::optional<std::size_t> found = distance(state, with_inverse);
      if (!found) continue;
      counts.resize(std::max(counts.size(), *found + 1));
      ++counts[*found];
    }
    return counts;
  }

 private:
  Problem problem_;
  PlainSearch search_;
  Reorienter reorienter_;
  std::vector<Permutation> rotations_;
};

class Studying : public testing::Test {
 protected:
  [[nodiscard]] Report answer(Question question, unsigned threads = 1) const {
    const Study study(std::move(question), {});
    std::vector<TableBuilder> builders;
    for (const Study::Search& search : study.searches()) {
      builders.emplace_back(
          search.table.problem,
          BuildOptions{.search = {.max_depth = search.table.max_depth}, .counts_only = search.counts_only});
    }
    return study.run(builders,
                     {.store = store_, .source = source, .threads_for = [&](const std::string& /*stage*/) {
                        return on_threads(threads);
                      }});
  }

 private:
  TempFolder folder_;
  TableStore store_{folder_.path()};

 protected:
  std::shared_ptr<const TableSource> source =
      std::make_shared<StoreSource>(store_, [](const std::string& /*name*/) { return BuildOptions{}; });
};

inline NamedChain alone(const Problem& problem) {
  return chain_named({}, {{.problem = problem}});
}

/// A sample is within five standard errors of `all` at every distance.
inline void expect_sample_of(const Counts& all, Counts sample) {
  ASSERT_LE(sample.size(), all.size());
  sample.resize(all.size());
  const auto size = static_cast<double>(Histogram{sample}.states());
  for (std::size_t distance = 0; distance < all.size(); ++distance) {
    const double share = static_cast<double>(all[distance]) / static_cast<double>(Histogram{all}.states());
    const double tolerance = share == 0 ? 0 : 5 * std::sqrt(size * share * (1 - share)) + 2;
    EXPECT_NEAR(static_cast<double>(sample[distance]), size * share, tolerance) << "at " << distance;
  }
}

}  // namespace cubetab::test
