// What the two programs share: the signals, and the one place where exceptions become messages and exit
// codes.
#pragma once

#include <functional>

#include "cli/job/checkpoints.hpp"

namespace cubetab::cli {

/// SIGINT and SIGTERM ask a listening search to stop. At any other time, or a second time, they kill as
/// usual.
std::atomic<StopState>& stop_state();

struct Ending {
  int exit_code = 0;
  /// Empty for none.
  std::string message{};
  /// Whether every rank of a team ends in the same way.
  bool shared = true;
};

Ending run_guarded(const std::function<int()>& body);

}  // namespace cubetab::cli
