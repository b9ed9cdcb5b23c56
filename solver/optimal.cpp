#include "solver/optimal.hpp"

#include <algorithm>
#include <list>
#include <set>

#include "core/input/fitting.hpp"
#include "core/space/symmetry.hpp"
#include "solver/placer.hpp"
#include "solver/search/iteration.hpp"

namespace cubetab {

class OptimalSolver::Deepening {
 public:
  Deepening(const OptimalSolver& solver, Permutation state, const SolveRequest& request)
      : solver_(solver),
        state_(std::move(state)),
        request_(request),
        ends_(request.lists() ? PrunedSearch::Ends::kFront : solver.ends_),
        branching_(request.lists() ? solver.list_branching_ : solver.branching_),
        shift_(solver.crew_),
        deadline_(deadline_in(solver.limits_.seconds)) {
    if (!is_legal(solver.puzzle(), state_))
      throw InputError("this state is illegal in " + solver.puzzle().name);
    for (std::size_t aim = 0; aim < solver.aims_.size(); ++aim) {
      for (Permutation& start : solver.aims_[aim].starts(state_)) {
        Subtrees subtrees(branching_, solver.moves_, symmetries_of(start, solver.aims_[aim]));
        quests_.push_back(
            {.pruner = *solver.pruners_[aim], .start = std::move(start), .subtrees = std::move(subtrees)});
      }
    }
    if (quests_.empty()) throw out_of_reach(solver.problem_);
  }

  /// Shortest first.
  std::vector<Path> run() {
    std::vector<Path> solutions;
    std::size_t last = std::min(solver_.limits_.max_length.value_or(kLongest), kLongest);
    for (std::size_t length = 0; length <= last && solutions.size() < request_.count; ++length) {
      Iteration::Result result = search(length, request_.count - solutions.size());
      std::ranges::move(result.solutions, std::back_inserter(solutions));
      if (result.is_out_of_time && solutions.size() < request_.count) {
        if (solutions.empty() || !request_.on_cut_short) throw out_of_time(length, solutions);
        request_.on_cut_short(out_of_time(length, solutions).what());
        break;
      }
      if (!solutions.empty()) last = std::min(last, solutions.front().size() + request_.slack);
      if (solutions.empty() && result.has_searched && request_.on_empty_length)
        request_.on_empty_length(length);
    }
    if (solutions.empty()) throw GaveUp(proof_of_least_length(last + 1));
    return solutions;
  }

 private:
  static constexpr std::size_t kLongest = PruningTable::kMaxBound - 1;
  /// A search of this much work touches most frames of any table.
  static constexpr double kWorkPerFrameWorthLoading = 0.25;

  /// The search for one aim from one start.
  struct Quest {
    Pruner& pruner;
    Permutation start;
    Subtrees subtrees;
    /// That of the last length.
    double work = 0;
  };

  [[nodiscard]] std::vector<Permutation> symmetries_of(const Permutation& start, const Aim& aim) const {
    if (ends_ == PrunedSearch::Ends::kFront || !aim.is_whole() || !solver_.puzzle().illegal.empty())
      return {};
    std::vector<Permutation> symmetries = solver_.rotations_;
    std::erase_if(symmetries,
                  [&](const Permutation& rotation) { return conjugate(start, rotation) != start; });
    return symmetries;
  }

  /// Whether `path` meets the goal at its end and no sooner, through legal states and with no turns that
  /// merge.
  [[nodiscard]] bool is_solution(const Path& path) const {
    Permutation state = state_;
    for (const std::size_t move : path) {
      if (solver_.at_goal_(state)) return false;
      state = compose(state, solver_.moves_[move]);
      if (!is_legal(solver_.puzzle(), state)) return false;
    }
    return solver_.at_goal_(state) && solver_.sequences_.allows(path);
  }

  [[nodiscard]] std::vector<Path> solutions_of(const Path& path) const {
    if (!solver_.at_goal_(solver_.problem_.after(state_, path))) return {};
    std::vector<Path> paths = solver_.sequences_.orderings(path, request_.count);
    // The search comes by the first of them as well.
    if (ends_ == PrunedSearch::Ends::kFront && paths.front() != path) return {};
    std::erase_if(paths, [&](const Path& ordering) { return !is_solution(ordering); });
    return paths;
  }

  /// Loading takes no longer for a harder cube, so the time limit leaves it out.
  void load_tables(const Bounds& bounds, double work) {
    const auto start = std::chrono::steady_clock::now();
    for (const std::shared_ptr<const PruningTable>& table : bounds.tables()) {
      if (work > kWorkPerFrameWorthLoading * static_cast<double>(table->table().file().frames()))
        table->load();
    }
    if (solver_.limits_.seconds) deadline_ += std::chrono::steady_clock::now() - start;
  }

  Iteration::Result search(Quest& quest, std::size_t length, std::size_t wanted) {
    const double work = quest.work * branching_.growth();
    const std::shared_ptr<const Bounds> bounds = quest.pruner.bounds_for(work, deadline_, request_.stop);
    load_tables(*bounds, work);
    quest.subtrees.prepare(length, work);
    if (ends_ == PrunedSearch::Ends::kBoth) quest.subtrees.put_largest_first();
    const Iteration iteration{.bounds = *bounds,
                              .branching = branching_,
                              .ends = ends_,
                              .state = quest.start,
                              .solutions_of = [&](const Path& path) { return solutions_of(path); },
                              .wanted = wanted,
                              .deadline = deadline_,
                              .stop = request_.stop};
    Iteration::Result result = iteration.run(quest.subtrees, work, shift_);
    stop_if_requested(request_.stop);
    quest.work = result.work;
    return result;
  }

  // With weak bounds a quest also meets the solutions of the others. So that the tables do not matter, all
  // are searched, and the solutions are taken in the order in which one search would meet them.
  Iteration::Result search(std::size_t length, std::size_t wanted) {
    Iteration::Result all;
    std::set<std::pair<Path, Path>> by_first_ordering;
    for (Quest& quest : quests_) {
      const Iteration::Result result = search(quest, length, wanted);
      for (const Path& path : result.solutions)
        by_first_ordering.emplace(solver_.sequences_.orderings(path, 1).front(), path);
      all.has_searched = all.has_searched || result.has_searched;
      all.is_out_of_time = all.is_out_of_time || result.is_out_of_time;
      if (ends_ == PrunedSearch::Ends::kBoth && !by_first_ordering.empty()) break;
    }
    for (const auto& solution : by_first_ordering) {
      if (all.solutions.size() < wanted) all.solutions.push_back(solution.second);
    }
    std::ranges::sort(all.solutions);
    return all;
  }

  [[nodiscard]] GaveUp out_of_time(std::size_t length, const std::vector<Path>& solutions) const {
    const MoveNotation& notation = solver_.notation_;
    const std::string first = solutions.empty() ? "" : notation.text(notation.turns_of(solutions.front()));
    return time_ran_out(length, solutions.empty() ? proof_of_least_length(length)
                                                  : solutions_so_far(solutions.size(), first));
  }

  const OptimalSolver& solver_;
  Permutation state_;
  const SolveRequest& request_;
  PrunedSearch::Ends ends_;
  const Branching& branching_;
  Crew::Shift shift_;
  Deadline deadline_;
  std::list<Quest> quests_;
};

OptimalSolver::OptimalSolver(const Problem& problem, SearchLimits limits, unsigned threads,
                             PrunedSearch::Ends ends)
    : problem_(problem),
      limits_(limits),
      ends_(ends),
      notation_(problem),
      moves_(problem.move_permutations()),
      rotations_(problem.puzzle.all_rotations()),
      reorienter_(problem.puzzle, moves_),
      at_goal_(problem),
      branching_(problem, CanonicalSequences::Orders::kOne),
      list_branching_(problem, CanonicalSequences::Orders::kBoth),
      sequences_(problem, CanonicalSequences::Orders::kBoth),
      aims_(Aim::all_of(problem)),
      crew_(threads) {
  std::erase_if(rotations_, [&](const Permutation& rotation) { return !action_on(moves_, rotation); });
}

OptimalSolver::OptimalSolver(const Problem& problem, const PruningTables& tables, SearchLimits limits,
                             Hardware hardware)
    : OptimalSolver(problem, limits, hardware.threads, PrunedSearch::Ends::kBoth) {
  for (const Aim& aim : aims_) pruners_.push_back(std::make_unique<Pruner>(aim.problem(), tables, hardware));
}

OptimalSolver::OptimalSolver(const Problem& problem, const std::shared_ptr<const TableSource>& source,
                             SearchLimits limits, Hardware hardware)
    : OptimalSolver(problem, limits, hardware.threads, PrunedSearch::Ends::kFront) {
  const double memory = source->memory() / static_cast<double>(aims_.size());
  for (const Aim& aim : aims_)
    pruners_.push_back(std::make_unique<Pruner>(aim.problem(), source, memory, hardware));
}

std::vector<Solution> OptimalSolver::solve(const CubeInput& cube, const SolveRequest& request) const {
  const Fitting fitting = fit(problem_, reorienter_, cube);
  const std::vector<Path> paths = Deepening(*this, fitting.state, request).run();
  std::vector<Solution> solutions;
  solutions.reserve(paths.size());
  for (const Path& path : paths) {
    solutions.push_back({.turns = notation_.turns_of(fitting.in_hand(path)),
                         .length = path.size(),
                         .optimal = path.size() == paths.front().size()});
  }
  return solutions;
}

}  // namespace cubetab
