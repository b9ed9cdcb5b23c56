#include "solver/sat/sat.hpp"

#include <cadical.hpp>

#include "solver/sat/cnf.hpp"

namespace cubetab {
namespace {

constexpr int kSatisfiable = 10;
constexpr int kUnsatisfiable = 20;

class SatDecider final : public Decider, private CaDiCaL::Terminator {
 public:
  explicit SatDecider(const PlanningInstance& instance)
      : moves_(instance.move_names.size()),
        solver_(make_solver()),
        cnf_(instance, [this](const Cnf::Clause& clause) { add(clause); }) {
    solver_->connect_terminator(this);
  }

  Verdict next_path(std::size_t length, Deadline deadline, Path& path) override {
    while (cnf_.steps() < length) {
      cnf_.add_step();
      asking_ = 0;
    }
    if (asking_ == 0) {
      asking_ = cnf_.new_variable();
      for (const int literal : cnf_.goal()) add({-asking_, literal});
    }
    deadline_ = deadline;
    if (terminate()) return Verdict::kOutOfTime;
    solver_->assume(asking_);
    const int result = solver_->solve();
    if (result == kUnsatisfiable) return Verdict::kImpossible;
    if (result != kSatisfiable) return Verdict::kOutOfTime;

    path.clear();
    Cnf::Clause another{-asking_};
    for (std::size_t step = 0; step < length; ++step) {
      std::size_t move = 0;
      while (move + 1 < moves_ && solver_->val(cnf_.selector(step, move)) < 0) ++move;
      path.push_back(move);
      another.push_back(-cnf_.selector(step, move));
    }
    add(another);
    return Verdict::kSolved;
  }

 private:
  static std::unique_ptr<CaDiCaL::Solver> make_solver() {
    auto solver = std::make_unique<CaDiCaL::Solver>();
    solver->set("quiet", 1);
    // With `factor`, CaDiCaL makes variables of its own, and aborts on any of ours that was not declared to
    // it. Versions without the option ignore this.
    solver->set("factor", 0);
    return solver;
  }

  bool terminate() override { return has_passed(deadline_); }

  void add(const Cnf::Clause& clause) {
    for (const int literal : clause) solver_->add(literal);
    solver_->add(0);
  }

  std::size_t moves_;
  std::unique_ptr<CaDiCaL::Solver> solver_;
  Cnf cnf_;
  /// Assumed while the present length is asked about, so that what holds for it alone can be switched off.
  int asking_ = 0;
  Deadline deadline_;
};

}  // namespace

std::unique_ptr<Decider> make_sat_decider(const PlanningInstance& instance) {
  return std::make_unique<SatDecider>(instance);
}

}  // namespace cubetab
