#include "cli/methods/anneal_method.hpp"

#include <fmt/format.h>

#include "cli/methods/search_methods.hpp"
#include "cli/output/streams.hpp"
#include "gen/build/searching_solvers.hpp"

namespace cubetab::cli {
namespace {

OptionSpec anneal_option(const char* name, const char* help, Argument argument = kNumberArgument,
                         IfUnread if_unread = refused("it goes with --method anneal")) {
  return {.names = {name},
          .help = help,
          .argument = argument,
          .if_unread = std::move(if_unread),
          .section = "Method anneal"};
}

/// Writes the steps of its one cube to a CSV file, whether or not they solve it.
class TracedAnnealer final : public Solver {
 public:
  TracedAnnealer(Annealer::Options options, std::string path)
      : path_(std::move(path)), annealer_(tracing(std::move(options))) {}

  [[nodiscard]] const MoveNotation& notation() const override { return annealer_.notation(); }
  [[nodiscard]] Effort effort() const override { return annealer_.effort(); }
  [[nodiscard]] std::vector<Solution> solve(const CubeInput& cube,
                                            const SolveRequest& request) const override {
    try {
      std::vector<Solution> solutions = annealer_.solve(cube, request);
      write_file(path_, csv_);
      return solutions;
    } catch (const GaveUp&) {
      write_file(path_, csv_);
      throw;
    }
  }

 private:
  Annealer::Options tracing(Annealer::Options options) {
    options.trace = [this](const Annealer::Sample& sample) {
      csv_ += fmt::format("{},{},{:.6g},{}\n", sample.run, sample.step, sample.temperature, sample.energy);
    };
    return options;
  }

  std::string path_;
  mutable std::string csv_ = "run,step,temperature,energy\n";
  Annealer annealer_;
};

}  // namespace

AnnealMethod::AnnealMethod(OptionList& list)
    : schedule_(list, anneal_option("--schedule", "The temperatures, steps and runs"),
                {{"tuned", kTunedCooling}, {"published", kPublishedCooling}}),
      neighbours_(list, anneal_option("--neighbours", "What a step does"),
                  {{"set-ups", Neighbourhood::kSetUps},
                   {"algorithms", Neighbourhood::kAlgorithms},
                   {"commutators", Neighbourhood::kCommutators}}),
      temperature_(list, anneal_option("--temperature", "A constant temperature", {"T"}), a_positive_number),
      steps_(list, anneal_option("--steps", "The most steps of a run"), a_whole_number(1)),
      runs_(list, anneal_option("--runs", "The most runs"), a_whole_number(1)),
      trace_(
          list,
          anneal_option("--trace", "Write the energy after each step taken to this CSV file", kFileArgument),
          any_text),
      seed_(list,
            anneal_option("--seed", "The same seed gives the same answers (default: 0)", kNumberArgument,
                          noted("only annealing is random")),
            a_whole_number(0)) {}

Cooling AnnealMethod::take_cooling() {
  Cooling cooling = schedule_.take();
  if (const std::optional<double> temperature = temperature_.take())
    cooling.hot = cooling.cold = *temperature;
  cooling.steps = steps_.take().value_or(cooling.steps);
  cooling.runs = runs_.take().value_or(cooling.runs);
  return cooling;
}

SolverPlan AnnealMethod::plan(const MethodContext& context) {
  TableOptions& tables = context.tables;
  const Puzzle cube = Annealer::cube();
  if (!same_puzzle(tables.description.puzzle.take(), cube))
    throw InputError("the method anneal solves the whole " + cube.name + ", and takes no other --puzzle");
  const Problem problem = take_whole_goal(context, "anneal");
  if (tables.metric.take() != Annealer::kMetric)
    tables.metric.refuse(fmt::format("annealing counts in the {}", Annealer::kMetric.title));
  context.listing.refuse_lists("annealing gives one solution");
  if (context.cubes.from_file()) trace_.refuse("it takes one cube, and no --input");

  const Annealer::Options options{
      .neighbourhood = neighbours_.take(), .cooling = take_cooling(), .seed = seed_.take().value_or(0)};
  const auto make = [problem, options, trace = trace_.take()] {
    if (trace) return aimed_at(problem, std::make_unique<TracedAnnealer>(options, *trace));
    return aimed_at(problem, std::make_unique<Annealer>(options));
  };
  return {.puzzle = cube, .make = make};
}

}  // namespace cubetab::cli
