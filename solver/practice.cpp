#include "solver/practice.hpp"

#include <algorithm>
#include <random>

#include "core/system/threads.hpp"
#include "core/units.hpp"
#include "solver/best_way.hpp"
#include "solver/board_lifter.hpp"
#include "solver/competition.hpp"
#include "solver/state_scrambler.hpp"
#include "solver/whole_problem.hpp"

namespace cubetab {
namespace {

/// The search for one state ends after this many probes, which take some seconds.
constexpr std::uint64_t kMaxProbesPerState = 50'000'000;
/// After this many draws in vain, it is worth listing all states, if that takes at most so many probes.
constexpr std::uint64_t kDrawsBeforeDoubt = 20'000;
constexpr std::uint64_t kMaxProbesToList = 4'000'000;
/// A distance that has less than this share of a table is not waited for, but picked from its level.
constexpr double kRareShare = 1e-3;
/// One scan of a table picks this many states for that.
constexpr std::size_t kProposalsPerScan = 4096;

/// Proposes states that have a certain distance in one random way, each as likely as any other. A state that
/// has it in several ways is proposed that much more often.
class LevelProposals {
 public:
  LevelProposals(const Table& table, std::size_t distance, std::span<const Way> ways, std::uint64_t seed)
      : table_(table),
        distance_(distance),
        ways_(ways),
        space_(space_of(table)),
        lifter_(table, space_),
        unseen_(table.problem(), looking_solved(table.problem(), space_)),
        numbers_(seed) {}

  Permutation next(SplitMix& random) {
    if (picked_.empty()) {
      std::vector<std::uint64_t> numbers(kProposalsPerScan);
      for (std::uint64_t& number : numbers) number = numbers_() % table_.header().histogram.counts[distance_];
      picked_ = table_.states_at(distance_, numbers);
    }
    Permutation rest(unseen_.points());
    unseen_.draw(random, rest);
    const Permutation held = compose(rest, lifter_.lift(picked_.back()));
    picked_.pop_back();
    return conjugate(held, inverse(ways_[random() % ways_.size()].rotation));
  }

 private:
  /// Its goal is every change that the table does not see.
  static Problem looking_solved(const Problem& problem, const Space& space) {
    return problem.goal_group.empty() ? back_to_solved(problem, space.told_apart) : problem;
  }

  const Table& table_;
  std::size_t distance_;
  std::span<const Way> ways_;
  Space space_;
  BoardLifter lifter_;
  Population unseen_;
  std::mt19937_64 numbers_;
  std::vector<Permutation> picked_;
};

/// Draws the states of a request, by rejection.
class PracticeStates {
 public:
  PracticeStates(const Problem& problem, const std::optional<Table>& table, const PracticeRequest& request)
      : problem_(problem),
        distance_(request.scrambles.distance),
        population_(problem, request.condition),
        ways_(ways_to_hold({&problem, 1}, request.neutral)) {
    if (!table) return;
    measure_.emplace(std::vector{*table}, population_.group(), ways_, BestWay::Sides::kState);
    if (!distance_) return;
    const Histogram& histogram = table->header().histogram;
    if (*distance_ > histogram.depth())
      throw InputError(problem.name + " holds no state farther than " + std::to_string(histogram.depth()));
    const auto keeps = [&](const Way& way) {
      return keeps_group(problem, population_.group(), way.rotation);
    };
    const bool is_rare = histogram.partial || static_cast<double>(histogram.counts[*distance_]) <
                                                  kRareShare * static_cast<double>(histogram.states());
    if (is_rare && !request.condition && table->header().encoding.kind == DistanceKind::kExact &&
        std::ranges::all_of(ways_, keeps))
      proposals_.emplace(*table, *distance_, ways_, request.scrambles.seed);
  }

  [[nodiscard]] const std::vector<Way>& ways() const { return ways_; }

  Permutation next(SplitMix& random, const std::function<bool(const Permutation&)>& is_allowed) {
    constexpr std::uint64_t kMaxTooNear = 1000;
    // A proposal costs about this many probes.
    constexpr std::uint64_t kProbesPerProposal = 100;
    Permutation state(population_.points());
    std::uint64_t draws = 0;
    std::uint64_t too_near = 0;
    for (std::uint64_t probes = 0; probes < kMaxProbesPerState; ++draws) {
      if (draws == kDrawsBeforeDoubt && !is_checked_) require_some_state();
      probes += ways_.size() + (proposals_ ? kProbesPerProposal : 0);
      if (proposals_) {
        state = proposals_->next(random);
      } else {
        population_.draw(random, state);
      }
      if (!has_distance(state, random)) continue;
      if (is_allowed(state)) return state;
      if (++too_near == kMaxTooNear)
        throw InputError(with_commas(too_near) +
                         " states in a row are nearer to solved than a competition allows");
    }
    throw InputError("none of " + with_commas(draws) + " random states is as asked for: there may be none");
  }

 private:
  void require_some_state() {
    is_checked_ = true;
    const std::optional<Population::List> list = population_.list(views_of_ways(problem_, ways_));
    if (!measure_ || !distance_ || !list || list->size() > kMaxProbesToList / ways_.size()) return;
    const Counts counts = tally_list(*list, *measure_, {.for_each = on_threads(1)}).counts;
    if (*distance_ >= counts.size() || counts[*distance_] == 0)
      throw InputError("none of the states that are asked about is at distance " +
                       std::to_string(*distance_));
  }

  [[nodiscard]] bool has_distance(const Permutation& state, SplitMix& random) const {
    if (!measure_) return true;
    const std::uint32_t distance = measure_->of(state);
    if (!distance_) return distance != Measure::kNone;
    if (distance != *distance_) return false;
    if (!proposals_) return true;
    const auto ties = static_cast<std::uint64_t>(std::ranges::count(measure_->in_each_way(state), distance));
    return random() % ties == 0;
  }

  const Problem& problem_;
  std::optional<std::size_t> distance_;
  /// Whether require_some_state has been called.
  bool is_checked_ = false;
  Population population_;
  std::vector<Way> ways_;
  std::optional<BestWay> measure_;
  std::optional<LevelProposals> proposals_;
};

}  // namespace

void practice_scrambles(const Problem& problem, const std::optional<Table>& table, const TableSource& source,
                        const PracticeRequest& request, const OnScramble& on_scramble) {
  PracticeStates states(problem, table, request);
  std::optional<CompetitionScrambler> competition;
  std::optional<StateScrambler> plain;
  if (request.rules) {
    competition.emplace(problem.puzzle, source, *request.rules);
  } else if (request.two_phase) {
    plain.emplace(problem, two_phase_scrambler(problem, source));
  } else {
    Colouring colours = colours_of_ways(problem, states.ways(), request.condition);
    const Colouring whole = refine(colours, whole_colours(problem));
    if (request.full || StateScrambler::can_scramble(problem, whole, source)) colours = whole;
    plain.emplace(problem, colours, source);
  }
  const auto is_allowed = [&](const Permutation& state) {
    return !competition || competition->allows(state);
  };
  for (std::size_t number = 0; number < request.scrambles.count; ++number) {
    SplitMix random = SplitMix::stream(request.scrambles.seed, number);
    const Permutation state = states.next(random, is_allowed);
    on_scramble(competition ? competition->scramble(state, random) : plain->scramble(state));
  }
}

}  // namespace cubetab
