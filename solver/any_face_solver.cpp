#include "solver/any_face_solver.hpp"

#include <algorithm>

#include "core/input/fitting.hpp"
#include "core/space/symmetry.hpp"

namespace cubetab {

struct AnyFaceSolver::Listing {
  /// Null if one shortest path is wanted.
  const CanonicalSequences* sequences;
  std::size_t count;
  Path path{};
  std::vector<Path> paths{};
};

AnyFaceSolver::AnyFaceSolver(Table plain, Problem any_face)
    : plain_(std::move(plain)),
      problem_(std::move(any_face)),
      notation_(problem_),
      reorienter_(problem_.puzzle, problem_.move_permutations()),
      placer_(plain_.problem()),
      at_plain_goal_(plain_.problem()) {
  const std::vector<Permutation> moves = problem_.move_permutations();
  for (GoalFrame& placing : frames_of_any_face(plain_.problem())) {
    Permutation action = action_on(moves, inverse(placing.face)).value();
    frames_.push_back({.placing = std::move(placing), .moves = std::move(action)});
  }
}

std::vector<AnyFaceSolver::Sight> AnyFaceSolver::sights_of(const Permutation& state) const {
  std::vector<Sight> sights;
  for (const Frame& frame : frames_) {
    const Permutation seen = compose(compose(frame.placing.colour, state), inverse(frame.placing.face));
    std::optional<Permutation> start = placer_.try_on_board(plain_, seen);
    if (!start || !plain_.probe(*start)) continue;
    const Path path = walk(plain_, *start);
    if (at_plain_goal_(plain_.problem().after(seen, path)))
      sights.push_back({.frame = &frame, .on_board = std::move(*start), .distance = path.size()});
  }
  return sights;
}

void AnyFaceSolver::extend(Listing& listing, const std::vector<Sight>& sights, std::size_t remaining) const {
  if (std::ranges::count(sights, std::size_t{0}, &Sight::distance) != 0) {
    if (remaining == 0) listing.paths.push_back(listing.path);
    return;
  }
  std::vector<Sight> next;
  for (std::size_t move = 0; move < problem_.moves.size() && listing.paths.size() < listing.count; ++move) {
    if (listing.sequences != nullptr && !listing.sequences->may_follow(listing.path, move)) continue;
    next.clear();
    for (const Sight& sight : sights) {
      Permutation after = compose(sight.on_board, plain_.moves()[sight.frame->moves[move]]);
      if (const std::size_t distance = distance_on_board(plain_, after); distance < remaining)
        next.push_back({.frame = sight.frame, .on_board = std::move(after), .distance = distance});
    }
    if (next.empty()) continue;
    listing.path.push_back(move);
    extend(listing, next, remaining - 1);
    listing.path.pop_back();
  }
}

std::vector<Solution> AnyFaceSolver::solve(const CubeInput& cube, const SolveRequest& request) const {
  const Fitting fitting = fit(problem_, reorienter_, cube);
  const std::vector<Sight> sights = sights_of(fitting.state);
  if (sights.empty()) throw out_of_reach(problem_);
  const std::size_t least = std::ranges::min(sights, {}, &Sight::distance).distance;

  Listing listing{.sequences = nullptr, .count = request.count};
  if (request.lists())
    listing.sequences = &sequences_.now([&] { return CanonicalSequences(problem_, request.orders()); });
  for (std::size_t length = least; length <= least + request.slack && listing.paths.size() < request.count;
       ++length) {
    std::vector<Sight> near = sights;
    std::erase_if(near, [&](const Sight& sight) { return sight.distance > length; });
    extend(listing, near, length);
  }
  std::vector<Solution> solutions;
  for (Path& path : listing.paths) {
    const std::size_t length = path.size();
    solutions.push_back({.turns = notation_.turns_of(fitting.in_hand(std::move(path))),
                         .length = length,
                         .optimal = length == least});
  }
  return solutions;
}

}  // namespace cubetab
