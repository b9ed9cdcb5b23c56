#include "solver/two_phase.hpp"

#include <algorithm>
#include <set>

#include "core/input/fitting.hpp"
#include "core/system/deadline.hpp"
#include "solver/placer.hpp"
#include "solver/whole_problem.hpp"

namespace cubetab {
namespace {

/// Every cube has a solution this short, in half turns and in quarter turns.
constexpr std::size_t kUsualLength = 20;
constexpr std::size_t kUsualQuarterTurns = 26;
/// Against a time limit, the first solution may be this much longer, and comes within microseconds.
constexpr std::size_t kSlackOfFirstSolution = 4;
/// First phases up to this length are all tried, so a cube that is this near gets an optimal answer.
constexpr std::size_t kAlwaysSearched = 8;
/// A lead costs a probe, and a first phase about a hundred. This share of leads must have one.
constexpr double kLeastShareOfLeads = 1e-3;
/// A first phase that is this much longer than usual is cut into tasks of about a millisecond.
constexpr std::size_t kExcessOfOneTask = 4;
/// With a second phase shorter than this, the other axes and leads find too little to repay their time.
constexpr std::size_t kSecondPhaseWorthChoices = 2;
/// A root has 16 bits for its origin, and each target gives six.
constexpr std::size_t kMaxTargets = 10'000;

Problem whole_puzzle(const Problem& first, const std::vector<Goal>& targets) {
  if (targets.size() > kMaxTargets)
    throw InputError("the two-phase solver takes at most " + std::to_string(kMaxTargets) + " targets");
  Problem whole = solved_by_moves_of(first);
  whole.name = first.puzzle.name;
  if (!targets.empty()) whole.goals = targets;
  return whole;
}

}  // namespace

/// The states that are searched: for each target, the cube on each axis and the same for its inverse. A
/// symmetric cube has fewer.
struct TwoPhaseSolver::Origins {
  struct View {
    const Probe* axis;
    bool is_inverse;
  };

  Origins(std::span<const Permutation> starts, std::span<const Probe> axes) {
    std::set<Permutation> seen;
    for (const bool is_inverse : {false, true}) {
      for (const Probe& axis : axes) {
        for (const Permutation& start : starts) {
          Permutation state = conjugate(is_inverse ? inverse(start) : start, axis.rotation);
          if (!seen.insert(state).second) continue;
          states.push_back(std::move(state));
          views.push_back({.axis = &axis, .is_inverse = is_inverse});
        }
        if (plain == 0) plain = states.size();
      }
    }
  }

  std::vector<Permutation> states;
  std::vector<View> views;
  /// The first so many have all solutions between them.
  std::size_t plain = 0;
};

class TwoPhaseSolver::Deepening {
 public:
  Deepening(const TwoPhaseSolver& solver, std::span<const Permutation> starts, const SolveRequest& request)
      : solver_(solver),
        request_(request),
        origins_(starts, solver.axes_),
        search_(solver.phases_, origins_.states),
        shift_(solver.crew_),
        deadline_(deadline_in(solver.limits_.seconds)) {
    const SearchLimits& limits = solver.limits_;
    const bool has_double_moves = std::ranges::max(solver.phases_.spellings, {}, &Path::size).size() > 1;
    const std::size_t usual = has_double_moves ? kUsualQuarterTurns : kUsualLength;
    const bool improves = limits.seconds && !limits.max_length;
    enough_ = improves ? 0 : std::min(limits.max_length.value_or(usual), 2 * usual);
    too_long_ = (improves ? usual + kSlackOfFirstSolution : enough_) + 1;
  }

  Solution run() {
    std::size_t length = 0;
    for (; length < too_long_ && (length <= kAlwaysSearched || !has_enough()); ++length) {
      search(length);
      if (length > kAlwaysSearched && (has_enough() || is_out_of_time())) break;
      if (length >= kLengthWorthTelling && length + 1 < too_long_ && request_.on_empty_length)
        request_.on_empty_length(length);
    }
    // There is no solution of less than `length` but the best.
    if (!best_ && length < too_long_) throw time_ran_out(length, proof_of_least_length(length));
    if (!best_) throw GaveUp(proof_of_least_length(length));
    return {.turns = solver_.notation_.turns_of(*best_),
            .length = best_->size(),
            .optimal = best_->size() <= length};
  }

 private:
  /// The shorter ones take less than a second.
  static constexpr std::size_t kLengthWorthTelling = 14;

  /// The solution of the cube, from that of an origin.
  [[nodiscard]] Path in_hand(std::size_t origin, Path path) const {
    const Path& seen = origins_.views[origin].axis->moves_seen;
    for (std::size_t& move : path)
      move = static_cast<std::size_t>(std::ranges::find(seen, move) - seen.begin());
    if (origins_.views[origin].is_inverse) {
      std::ranges::reverse(path);
      for (std::size_t& move : path) move = solver_.inverses_[move];
    }
    return solver_.phases_.sequences.orderings(path, 1).front();
  }

  [[nodiscard]] bool has_enough() const { return best_ && best_->size() <= enough_; }
  /// A search that is to improve until the deadline gives some solution, however late.
  [[nodiscard]] bool is_out_of_time() const {
    return solver_.limits_.seconds && (has_solution_ || solver_.limits_.max_length) && has_passed(deadline_);
  }

  /// Some leads with all origins.
  struct Task {
    std::span<const Root> leads;
    std::size_t first_origin;
    std::size_t origins;
  };

  [[nodiscard]] std::vector<Task> tasks_of(std::size_t length) const {
    const std::size_t excess = length - std::min(length, solver_.usual_first_phase_);
    const bool has_choices = length + kSecondPhaseWorthChoices < too_long_;
    const std::size_t origins = has_choices ? origins_.states.size() : origins_.plain;
    const std::size_t least_lead = std::min(kMaxLead, excess - std::min(excess, kExcessOfOneTask));
    std::vector<Task> tasks;
    for (std::size_t last = 0; last <= (has_choices ? std::min(excess, kMaxLead) : 0); ++last) {
      const std::size_t lead = std::max(last, least_lead);
      const std::span<const Root> leads = solver_.leads_[last][lead - last];
      // Each move that is left makes a lead's tree about 13 times larger.
      std::size_t roots = PrunedSearch::kBatch;
      for (std::size_t left = 1; left < excess - lead; ++left) roots = std::max<std::size_t>(1, roots / 8);
      const std::size_t together = std::min(roots, origins) == origins ? origins : 1;
      const std::size_t count = roots / together;
      for (std::size_t first = 0; first < leads.size(); first += count) {
        for (std::size_t origin = 0; origin < origins; origin += together)
          tasks.push_back({leads.subspan(first, std::min(count, leads.size() - first)), origin, together});
      }
    }
    return tasks;
  }

  void search(std::size_t length) {
    const std::vector<Task> tasks = tasks_of(length);
    needed_tasks_ = tasks.size();
    const auto make_helper = [&]() -> Crew::Worker {
      const auto search = std::make_shared<PhaseSearch>(solver_.phases_, origins_.states);
      return [&, search](std::size_t task) { run_task(*search, tasks, task, length); };
    };
    const bool is_long = length > kAlwaysSearched && length >= solver_.usual_first_phase_ + kExcessOfOneTask;
    const auto own = [&](std::size_t task) { run_task(search_, tasks, task, length); };
    shift_.run(tasks.size(), own, is_long ? std::function(make_helper) : nullptr);
    stop_if_requested(request_.stop);
  }

  void run_task(PhaseSearch& search, std::span<const Task> tasks, std::size_t task, std::size_t length) {
    const auto stopped = [&] {
      return task >= needed_tasks_.load(std::memory_order_relaxed) || length >= too_long_ ||
             request_.stop.stop_requested() || (length > kAlwaysSearched && is_out_of_time());
    };
    if (stopped()) return;
    std::vector<Root> roots;
    for (Root root : tasks[task].leads) {
      root.remaining = static_cast<std::uint8_t>(length - root.size);
      for (std::size_t origin = 0; origin < tasks[task].origins; ++origin) {
        root.origin = static_cast<std::uint16_t>(tasks[task].first_origin + origin);
        roots.push_back(root);
      }
    }
    search.run(
        roots, length,
        {.too_long = [&] { return too_long_.load(std::memory_order_relaxed); },
         .found = [&](std::size_t origin, const Path& path) { keep(task, length, in_hand(origin, path)); },
         .stopped = stopped});
  }

  // Where any solution will do, that of the first task wins, so earlier tasks go on with the same limit.
  void keep(std::size_t task, std::size_t length, Path path) {
    const std::scoped_lock guard(lock_);
    if (task >= needed_tasks_ || path.size() >= too_long_) return;
    if (length > kAlwaysSearched && path.size() <= enough_) {
      needed_tasks_ = task;
    } else {
      too_long_ = path.size();
    }
    best_ = std::move(path);
    has_solution_ = true;
  }

  const TwoPhaseSolver& solver_;
  const SolveRequest& request_;
  Origins origins_;
  PhaseSearch search_;
  Crew::Shift shift_;
  Deadline deadline_;
  /// A solution this short ends the search.
  std::size_t enough_;

  std::mutex lock_;
  std::optional<Path> best_;
  std::atomic<bool> has_solution_ = false;
  std::atomic<std::size_t> too_long_;
  std::atomic<std::size_t> needed_tasks_ = 0;
};

TwoPhaseSolver::TwoPhaseSolver(const TwoPhaseTables& tables, SearchLimits limits, Hardware hardware,
                               const std::vector<Goal>& targets)
    : problem_(whole_puzzle(tables.first.problem(), targets)),
      limits_(limits),
      notation_(problem_),
      reorienter_(problem_.puzzle, problem_.move_permutations()),
      aim_(Aim::all_of(problem_).front()),
      phases_(tables, hardware),
      axes_(probes_of(tables.first, aim_.problem())),
      inverses_(inverse_moves(problem_.move_permutations())),
      crew_(hardware.threads) {
  const PruningTable& first = *phases_.first_bounds.tables().front();
  while (first.share_within(usual_first_phase_) < kLeastShareOfLeads) ++usual_first_phase_;
  list_leads();
  if (!limits.seconds) return;
  first.load();
  for (const std::shared_ptr<const PruningTable>& table : phases_.second_bounds.tables()) table->load();
}

void TwoPhaseSolver::list_leads() {
  const Branching& branching = phases_.first_branching;
  // Their `front` stands for the state of the back until they are listed.
  Leads endings(1);
  for (std::size_t last = 0; last <= kMaxLead; ++last) {
    Leads& leads = leads_[last].emplace_back();
    Leads longer;
    for (Root ending : endings) {
      for (const Branching::Branch& branch : branching.at_back(ending.front)) {
        if (last < kMaxLead) longer.push_back(ending.extended(branch));
      }
      ending.front = Branching::kStart;
      if (!phases_.starts_in_subgroup(branching.path_of(ending.extensions()))) leads.push_back(ending);
    }
    endings = std::move(longer);
    while (last + leads_[last].size() <= kMaxLead) {
      Leads further;
      for (const Root& lead : leads_[last].back()) {
        for (const Branching::Branch& branch : branching.at_front(lead.front))
          further.push_back(lead.extended(branch));
      }
      leads_[last].push_back(std::move(further));
    }
  }
}

std::vector<Solution> TwoPhaseSolver::solve(const CubeInput& cube, const SolveRequest& request) const {
  if (request.lists()) throw InputError("the two-phase solver gives one solution");
  const std::vector<Permutation> starts = aim_.starts(fit(problem_, reorienter_, cube).state);
  if (starts.empty()) throw out_of_reach(problem_);
  return {Deepening(*this, starts, request).run()};
}

}  // namespace cubetab
