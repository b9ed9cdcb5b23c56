#include "cli/run.hpp"

#include <csignal>
#include <new>

#include "cli/arguments.hpp"
#include "gen/pinning.hpp"

namespace cubetab::cli {
namespace {

void on_signal(int number) {
  if (StopState listening = StopState::kListening;
      stop_state().compare_exchange_strong(listening, StopState::kRequested))
    return;
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

std::atomic<StopState>& stop_state() {
  static constinit std::atomic<StopState> state = StopState::kDeaf;
  return state;
}

Ending run_guarded(const std::function<int()>& body) {
  // A file size limit then fails the write, which is reported, and does not kill the process.
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, on_signal);
  unpin_caller();
  try {
    return {body()};
  } catch (const InputError& error) {
    return {kBadInput, error.what(), false};
  } catch (const Stopped& stop) {
    return {kFailure, stop.what()};
  } catch (const std::bad_alloc&) {
    return {kFailure, "out of memory", false};
  } catch (const std::exception& error) {
    return {kFailure, error.what(), false};
  }
}

}  // namespace cubetab::cli
