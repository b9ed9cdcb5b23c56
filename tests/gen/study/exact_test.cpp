// Symmetry classes and joint tables against the plain search, whichever way they are counted.
#include <set>

#include "core/space/symmetry.hpp"
#include "tables/stats/fixed_states.hpp"
#include "tables/stats/joint.hpp"
#include "tables/stats/symmetry_classes.hpp"
#include "tests/gen/study/oracle.hpp"
#include "tests/support/random_problem.hpp"

namespace cubetab::test {
namespace {

Counts classes_by_brute_force(const PlainSearch& search, const Space& space) {
  const Canonicalizer canonicalizer(space.tracked);
  const SymmetryGroup symmetries(space);
  std::vector<std::set<Colouring>> classes(search.histogram().counts.size());
  for (const Permutation& state : search.states()) {
    const Permutation on_board = space.board.restrict(state).value();
    std::set<Colouring> images;
    for (const Permutation& symmetry : symmetries.elements()) {
      Colouring pattern = compose(space.tracked.colours, conjugate(on_board, symmetry));
      canonicalizer.apply(pattern);
      images.insert(pattern);
    }
    classes[search.distance(state).value()].insert(*images.begin());
  }
  Counts counts;
  for (const std::set<Colouring>& level : classes) counts.push_back(level.size());
  return counts;
}

TEST(Classes, FromTheFixedStatesAreThoseOfBruteForce) {
  std::vector<Problem> problems{described("3x3x3", {.name = {}, .pieces = {"DF DB"}}),
                                described("3x3x3", {.name = {}, .orient = {"edges"}}),
                                described("3x3x3", {.name = {}, .orient = {"corners"}}),
                                described("3x3x3", {.name = {}, .moves = "U2,R2,F2", .pieces = {"edges"}})};
  for (std::size_t seed = 0; seed < seed_count(200); ++seed) problems.push_back(random_problem(seed, 3000));
  std::size_t painted = 0;
  for (const Problem& problem : problems) {
    SCOPED_TRACE(testing::Message() << "problem " << &problem - problems.data());
    const Space space = make_space(problem);
    if (SymmetryGroup(space).elements().size() == 1) continue;
    painted += FixedStates::of(space) ? 1 : 0;
    EXPECT_EQ(count_classes(table_of(problem), on_threads(2)),
              classes_by_brute_force(PlainSearch(problem), space));
  }
  EXPECT_GT(painted, 30U);
}

std::vector<Counts> joint_by_brute_force(const Problem& rows, const Problem& columns) {
  const PlainSearch first(rows);
  const PlainSearch second(columns);
  std::vector joint(first.histogram().counts.size(), Counts(second.histogram().counts.size()));
  for (const Permutation& state : first.states())
    ++joint[first.distance(state).value()][second.distance(state).value()];
  return joint;
}

TEST(Joint, IsThatOfBruteForceInAnyTwoLayouts) {
  const Description pieces{.name = {}, .pieces = {"DF DB DFR"}};
  const Problem rows = described("3x3x3", pieces);
  std::vector<Problem> others;
  for (const Metric& metric : {kQuarterTurns, kSliceTurns, kAxialTurns})
    others.push_back(recounted(rows, metric));
  others.push_back(described("3x3x3", {.name = {}, .moves = "U,R,F,D,L", .pieces = pieces.pieces}));
  others.push_back(described("3x3x3", {.name = {}, .pieces = pieces.pieces, .targets = {"R F", "D"}}));
  for (const Problem& columns : others) {
    const std::vector<Counts> expected = joint_by_brute_force(rows, columns);
    for (const SearchKind first : {SearchKind::kIndexed, SearchKind::kRanked, SearchKind::kSorted}) {
      for (const SearchKind second : {first, SearchKind::kIndexed}) {
        EXPECT_EQ(count_joint(table_of(rows, {.search_kind = first}),
                              table_of(columns, {.search_kind = second}), on_threads(2)),
                  expected);
      }
    }
  }
}

TEST(Joint, OfRandomPuzzlesWithOneMoreMoveIsThatOfBruteForce) {
  for (std::size_t seed = 0; seed < seed_count(100); ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    const Problem rows = random_problem(seed, 3000);
    Problem columns = rows;
    const Move& first = rows.moves.front();
    const Move& last = rows.moves.back();
    columns.moves.push_back({first.name + " " + last.name, compose(first.permutation, last.permutation)});
    EXPECT_EQ(count_joint(table_of(rows), table_of(columns), on_threads(1)),
              joint_by_brute_force(rows, columns));
  }
}

TEST(Joint, NeedsTheSameStates) {
  const Problem pair = described("3x3x3", {.name = {}, .pieces = {"DF DB"}});
  EXPECT_THROW(require_same_states(pair, described("3x3x3", {.name = {}, .pieces = {"DF DR"}})), InputError);
  EXPECT_THROW(
      require_same_states(pair, described("3x3x3", {.name = {}, .moves = "D,R,L,U", .pieces = {"DF DB"}})),
      InputError);
  EXPECT_THROW(require_same_states(pair, described("2x2x2", {.name = {}})), InputError);
}

TEST(Outlook, KnowsNothingOfSparseLevelsAndCountsDownDenseOnes) {
  // Of the cross.
  const Counts all{1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102};
  Outlook outlook(static_cast<double>(Histogram{all}.states()), std::nullopt);
  std::vector<std::optional<double>> left;
  for (Counts counts; counts.size() < all.size();) {
    counts.push_back(all[counts.size()]);
    outlook.finish_level(counts, 1);
    left.push_back(outlook.seconds_left(0, 0));
  }
  EXPECT_EQ(left[2], std::nullopt);
  // A second for each level that starts with many states unseen.
  for (std::size_t depth = 3; depth < 7; ++depth)
    EXPECT_NEAR(left[depth].value(), 7.0 - static_cast<double>(depth), 1);
  EXPECT_EQ(left.back(), 0);
  EXPECT_EQ(outlook.found(), 1);
}

}  // namespace
}  // namespace cubetab::test
