// cubetab-mpi: the commands that search, on all ranks of an MPI job. Only rank 0 prints results.
#include <cstdio>
#include <cstdlib>

#include "cli/output/streams.hpp"
#include "cli/run.hpp"
#include "gen/mpi/mpi_communicator.hpp"
#include "gen/pinning.hpp"

int main(int argc, char** argv) {
  using namespace cubetab;
  // Open MPI gives each rank a terminal, wherever its own output goes.
  setenv("NO_COLOR", "1", /*replace=*/1);
  std::optional<MpiCommunicator> ranks;
  const cli::Ending ending = cli::run_guarded([&] {
    ranks.emplace();
    if (!ranks->leads() && std::freopen("/dev/null", "w", stdout) == nullptr)
      throw Error("cannot open /dev/null");
    if (ranks->any(ranks->sharing().processors > 1 && !first_place().empty()) && ranks->leads())
      cli::note(
          "warning: several ranks have the same processors, and OpenMP pins the threads of each to the first "
          "of them; bind the ranks apart, or unset OMP_PLACES and OMP_PROC_BIND");
    return cli::run_command({argv, static_cast<std::size_t>(argc)}, &*ranks);
  });
  const bool speaks = !ranks || ranks->leads() || !ending.shared;
  if (speaks && !ending.message.empty()) cli::note(ending.message);
  if (ranks && ranks->size() > 1 && !ending.shared) MpiCommunicator::abort(ending.exit_code);
  return ending.exit_code;
}
