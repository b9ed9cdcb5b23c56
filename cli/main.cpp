// The one place where exceptions become messages and exit codes.
#include <csignal>
#include <new>

#include "cli/arguments.hpp"
#include "cli/output.hpp"
#include "core/error.hpp"
#include "gen/pinning.hpp"

int main(int argc, char** argv) {
  using namespace cubetab;
  // A file size limit then fails the write, which is reported, and does not kill the process.
  std::signal(SIGXFSZ, SIG_IGN);
  unpin_caller();
  try {
    const std::optional<cli::Arguments> arguments = cli::parse_arguments(argc, argv);
    return arguments ? arguments->command(*arguments) : 0;
  } catch (const InputError& error) {
    cli::note(error.what());
    return cli::kBadInput;
  } catch (const std::bad_alloc&) {
    cli::note("out of memory");
  } catch (const std::exception& error) {
    cli::note(error.what());
  }
  return cli::kFailure;
}
