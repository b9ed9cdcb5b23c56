#include "cli/run.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <new>

#include "cli/commands/commands.hpp"
#include "cli/options/parser.hpp"
#include "cli/output/advice.hpp"
#include "cli/output/streams.hpp"
#include "cli/signals.hpp"
#include "gen/pinning.hpp"

namespace cubetab::cli {
namespace {

/// The next file to be opened would take the number of a closed stream, and get its output. What fills the
/// gap is opened the wrong way round, so that using the stream still fails.
void reserve_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0 &&
        open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream)
      throw Error("a standard stream is closed, and /dev/null cannot take its place");
  }
}

/// Takes the command, so that it is gone before its work starts.
Work prepare(ParsedCommand parsed, const Invocation& invocation) {
  if (invocation.cluster != nullptr && !parsed.entry->runs_on_mpi)
    throw InputError(std::string(parsed.entry->name) + " runs in one process", Remedy::kOneProcess);
  Work work = parsed.command->prepare(invocation);
  for (const std::string& text : parsed.command->options().settle()) {
    if (invocation.leads()) note(text);
  }
  return work;
}

}  // namespace

Ending run_guarded(const std::function<int()>& body) {
  handle_signals();
  // Where threads are bound, OpenMP has put this one in the first place before `main`.
  const Confinement everywhere(all_places());
  try {
    reserve_standard_streams();
    return {.exit_code = body()};
  } catch (const Stopped& stop) {
    return {.exit_code = kFailure, .message = stop.what()};
  } catch (const InputError& error) {
    return {.exit_code = kBadInput, .message = message_of(error), .shared = false};
  } catch (const Error& error) {
    return {.exit_code = kFailure, .message = message_of(error), .shared = false};
  } catch (const std::bad_alloc&) {
    return {.exit_code = kFailure, .message = "out of memory", .shared = false};
  } catch (const std::exception& error) {
    return {.exit_code = kFailure, .message = error.what(), .shared = false};
  }
}

int run_command(std::span<const char* const> arguments, const Communicator* cluster) {
  std::optional<ParsedCommand> parsed = parse_command(commands(), arguments);
  if (!parsed) return 0;
  const Invocation invocation{.arguments = arguments, .cluster = cluster, .stopping = stopping_by_signals()};
  const Work work = prepare(std::move(*parsed), invocation);
  return work();
}

}  // namespace cubetab::cli
