#include "cli/batch.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup.hpp"
#include "cli/solver_tables.hpp"
#include "core/error.hpp"
#include "solver/chain.hpp"

namespace cubetab::cli {

int run_solve(const Arguments& arguments) {
  if (arguments.cube.empty() && arguments.input.empty())
    throw InputError("nothing to solve: give a scramble, or --input");
  const TableChain chain(open_tables(arguments));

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
