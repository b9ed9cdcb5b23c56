#include "cli/commands/commands.hpp"
#include "cli/options/needed_tables.hpp"
#include "cli/options/output_options.hpp"
#include "cli/options/population_options.hpp"
#include "cli/output/json.hpp"
#include "cli/output/streams.hpp"
#include "core/input/net.hpp"
#include "core/notation/merge.hpp"
#include "gen/build/searching_solvers.hpp"
#include "solver/practice.hpp"
#include "solver/state_scrambler.hpp"
#include "tables/catalogue.hpp"

namespace cubetab::cli {
namespace {

std::string scramble_line(const Puzzle& puzzle, const std::vector<Turn>& turns, Format format) {
  const std::string text = format_turns(puzzle, turns);
  if (format != Format::kJson) return printable(text) + "\n";
  if (cube_size(puzzle) == 0) return scramble_json(text, std::nullopt);
  return scramble_json(text, net_stickers(puzzle, {.state = permutation_of(puzzle, turns)}));
}

class Scramble final : public Command {
 public:
  Work prepare(const Invocation& invocation) override {
    const bool two_phase = two_phase_.take_if_given().value_or(false);
    const bool is_whole_cube = two_phase && !tables_.has_own_goal();
    std::vector<NamedTable> named =
        is_whole_cube ? take_whole_cube() : take_solving_tables(tables_, TableOptions::Fit::kSamePuzzle);
    if (two_phase) require_two_phases(whole_problem(named.front().problem.puzzle, kHalfTurns));
    if (named.size() > 1) {
      distance_.refuse("it needs one table: name it with --table");
      tables_.max_depth.refuse("a chain gives scrambles only if its tables are whole");
    }
    if (!distance_.given()) neutral_.refuse("it needs --distance");
    const ScrambleRequest request{
        .count = count_.take().value_or(1), .seed = take_seed(seed_), .distance = distance_.take()};
    const OnScramble show = [puzzle = named.front().problem.puzzle,
                             format = format_.take()](const std::vector<Turn>& turns) {
      print(scramble_line(puzzle, turns, format));
    };
    if (full_.take() || competition_.given() || neutral_.given() || given_.given() ||
        (two_phase && !is_whole_cube))
      return prepare_whole(std::move(named.front()), request, show, invocation);
    if (two_phase) {
      return [problem = named.front().problem, source = take_table_source(tables_, search_, invocation),
              request, show] {
        random_scrambles(problem, *two_phase_scrambler(problem, *source), request, show);
        return 0;
      };
    }

    const NeededTables tables(std::move(named), tables_, search_, invocation);
    const std::shared_ptr<const TableSource> source =
        take_scrambler_source(tables.named().size() == 1 ? tables.named() : std::vector<NamedTable>(),
                              tables_, search_, invocation);
    return [tables, source, request, show] {
      random_scrambles(tables.open(), *source, request, show);
      return 0;
    };
  }

 private:
  std::vector<NamedTable> take_whole_cube() {
    distance_.refuse("it needs one table: name it with --table");
    tables_.max_depth.refuse("it limits a table, and none is named");
    tables_.description.name.refuse("it names a table that is described");
    const Problem problem = whole_problem(tables_.description.puzzle.take(), tables_.metric.take());
    require_two_phases(problem);
    return {{.problem = problem}};
  }

  Work prepare_whole(NamedTable named, const ScrambleRequest& scrambles, const OnScramble& show,
                     const Invocation& invocation) {
    std::string neutral = neutral_.take(named.problem.puzzle);
    prefer_plain_table(named, neutral);
    const Problem problem = named.problem;
    const PracticeRequest request{
        .scrambles = scrambles,
        .full = full_.take(),
        .two_phase = two_phase_.take_if_given().value_or(false),
        .neutral = neutral,
        .condition = given_.take(problem.puzzle, tables_.folder),
        .rules = competition_.take() ? std::optional(competition_rules_of(problem.puzzle)) : std::nullopt};
    std::optional<NeededTables> tables;
    if (request.reads_table_of(problem)) {
      tables.emplace(std::vector{std::move(named)}, tables_, search_, invocation);
    } else {
      tables_.max_depth.ignore("without --distance, the table is not read");
      tables_.description.name.ignore("without --distance, the table is not read");
      if (request.rules) tables_.metric.ignore("a competition counts any turn of a face as one move");
    }
    return [problem, tables, request, show, source = take_table_source(tables_, search_, invocation)] {
      practice_scrambles(problem, tables ? std::optional(tables->open().front()) : std::nullopt, *source,
                         request, show);
      return 0;
    };
  }

  Value<std::size_t> count_{
      options(), {.names = {"--count"}, .help = "How many (default: 1)"}, a_whole_number(1)};
  Value<std::size_t> seed_{
      options(), {.names = {"--seed"}, .help = "The same seed gives the same scrambles"}, a_whole_number(0)};
  Value<std::size_t> distance_{options(),
                               {.names = {"--distance"}, .help = "Only states at this distance in the table"},
                               a_whole_number(0)};
  Flag full_{options(),
             {.names = {"--full"}, .help = "Scramble the whole puzzle, and not just the table's pieces"}};
  Flag competition_{options(),
                    {.names = {"--competition"},
                     .help = "Keep to the least distance, the length and the tips of a competition"}};
  OptionalChoice<bool> two_phase_{
      options(),
      {.names = {"--method"}, .help = "Scramble the whole 3x3x3 in at most 20 moves"},
      {{"two-phase", true}}};
  NeutralOption neutral_{options()};
  GivenOptions given_{options()};
  TableOptions tables_{options(), chained_tables(), Option::Arity::kRepeated};
  SearchOptionGroup search_{options()};
  Choice<Format> format_ = format_option(options());
};

}  // namespace

std::unique_ptr<Command> make_scramble() {
  return std::make_unique<Scramble>();
}

}  // namespace cubetab::cli
