// The solvers of libcubetab-generate.
#include <mutex>

#include "api/c/request.hpp"
#include "api/c/status.hpp"

using cubetab::api::guarded;
using cubetab::v2::Solution;
using cubetab::v2::Solver;

struct cubetab_solver : Solver {  // NOLINT(readability-identifier-naming)
  explicit cubetab_solver(Solver solver) : Solver(std::move(solver)) {}

  std::stop_token token() {
    const std::scoped_lock guard(lock_);
    if (stop_.stop_requested()) stop_ = {};
    return stop_.get_token();
  }
  void stop() {
    const std::scoped_lock guard(lock_);
    stop_.request_stop();
  }

 private:
  std::mutex lock_;
  std::stop_source stop_;
};

struct cubetab_solutions {  // NOLINT(readability-identifier-naming)
  explicit cubetab_solutions(std::vector<Solution> found) : owners(std::move(found)) {
    for (const Solution& each : owners)
      views.push_back({.moves = each.moves.c_str(), .length = each.length, .optimal = each.optimal ? 1 : 0});
  }

  std::vector<Solution> owners;
  std::vector<cubetab_solution> views;
};

cubetab_status cubetab_solver_new(cubetab_request* request, cubetab_solver** solver, cubetab_error* error) {
  if (solver != nullptr) *solver = nullptr;
  return guarded({request, solver}, error,
                 [&] { *solver = new cubetab_solver(request->watched().solver()); });
}

void cubetab_solver_free(cubetab_solver* solver) {
  delete solver;
}

cubetab_status cubetab_search(cubetab_solver* solver, const char* text, size_t count, size_t within,
                              cubetab_solutions** found, cubetab_error* error) {
  if (found != nullptr) *found = nullptr;
  return guarded({solver, text, found}, error, [&] {
    *found = new cubetab_solutions(solver->solutions(text, count, within, solver->token()));
  });
}

size_t cubetab_solver_slots(const cubetab_solver* solver) {
  return solver->slots();
}

cubetab_status cubetab_search_state(cubetab_solver* solver, const uint8_t* state, size_t count, size_t within,
                                    cubetab_solutions** found, cubetab_error* error) {
  if (found != nullptr) *found = nullptr;
  return guarded({solver, state, found}, error, [&] {
    *found = new cubetab_solutions(
        solver->solutions(std::span(state, solver->slots()), count, within, solver->token()));
  });
}

void cubetab_solver_stop(cubetab_solver* solver) {
  solver->stop();
}

const cubetab_solution* cubetab_solution_at(const cubetab_solutions* found, size_t number) {
  return number < found->views.size() ? &found->views[number] : nullptr;
}

void cubetab_solutions_free(cubetab_solutions* found) {
  delete found;
}
