#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup.hpp"
#include "core/error.hpp"
#include "solver/chain.hpp"
#include "tables/catalogue.hpp"
#include "tables/problem_fields.hpp"

namespace cubetab::cli {
namespace {

std::vector<std::string> tables_of_method(const Arguments& arguments) {
  const std::string puzzle = arguments.puzzle.empty() ? "3x3x3" : arguments.puzzle;
  if (puzzle != "2x2x2" && puzzle != "3x3x3")
    throw InputError("unknown puzzle " + puzzle + ": it is 2x2x2 or 3x3x3");
  const std::string method = puzzle == "2x2x2" ? "optimal" : "thistlethwaite";
  if (!arguments.method.empty() && arguments.method != method) {
    throw InputError("the method " + arguments.method + " does not solve the " + puzzle);
  }
  return tables_named(puzzle == "2x2x2" ? "pocket" : "thistlethwaite");
}

Table open_or_generate(const Arguments& arguments, const Problem& problem) {
  const std::filesystem::path path = table_path(arguments, problem);
  if (std::error_code unknown; !exists(path, unknown)) {
    if (!arguments.quiet) note("generating " + path.string());
    static_cast<void>(Job(problem, job_options(arguments, problem.name)).generate(path, {}));
  }
  Table table(path);
  if (!same_table(table.problem(), problem)) {
    throw Error(path.string() + ": it holds another table than " + problem.name +
                ": remove it, or generate it again");
  }
  return table;
}

}  // namespace

int run_solve(const Arguments& arguments) {
  if (arguments.cube.empty() && arguments.input.empty())
    throw InputError("nothing to solve: give a scramble, or --input");
  std::vector<Problem> problems;
  for (const std::string& name : tables_of_method(arguments))
    problems.push_back(catalogue_problem(name, arguments.metric));
  std::vector<Table> tables;
  tables.reserve(problems.size());
  for (const Problem& problem : problems) tables.push_back(open_or_generate(arguments, problem));
  const TableChain chain(std::move(tables));

  const Answer answer = [&](std::string_view line) {
    return printable(
               chain.solve(permutation_of(chain.puzzle(), parse_sequence(chain.puzzle(), line))).moves) +
           "\n";
  };
  if (!arguments.input.empty())
    return answer_lines(arguments.input, thread_count(arguments), answer) == 0 ? 0 : kBadInput;
  std::string cube;
  for (const std::string& word : arguments.cube) cube += (cube.empty() ? "" : " ") + word;
  print(answer(cube));
  return 0;
}

}  // namespace cubetab::cli
