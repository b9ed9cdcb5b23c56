// What the two programs share: a command line from its words to its exit code, and the one place where
// exceptions become messages.
#pragma once

#include "cli/options/command.hpp"

namespace cubetab::cli {

struct Ending {
  int exit_code = 0;
  /// Empty for none.
  std::string message{};
  /// Whether every rank of a cluster ends in the same way.
  bool shared = true;
};

/// Sets the process up, and then calls `body`.
Ending run_guarded(const std::function<int()>& body);

/// `arguments` are those of `main`. `cluster` is null unless it runs on MPI.
int run_command(std::span<const char* const> arguments, const Communicator* cluster);

}  // namespace cubetab::cli
