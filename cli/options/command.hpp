// A command runs in two steps. `prepare` reads the options and refuses what is wrong with them, and the work
// that it returns does the rest. The command is destroyed in between, so the work holds values, and cannot
// read an option after the unread ones have been settled.
#pragma once

#include <memory>
#include <span>

#include "cli/options/option.hpp"
#include "gen/blocks/communicator.hpp"
#include "gen/build/stopping.hpp"

namespace cubetab::cli {

constexpr int kFailure = 1;
constexpr int kBadInput = 2;

/// How the program was started.
struct Invocation {
  /// As `main` got them, with the program first and a null after the last.
  std::span<const char* const> arguments;
  /// Null unless it runs on MPI.
  const Communicator* cluster = nullptr;
  Stopping stopping{};

  [[nodiscard]] const Communicator& members() const { return cluster != nullptr ? *cluster : alone(); }
  /// Of several processes, only one speaks and writes reports.
  [[nodiscard]] bool leads() const { return members().leads(); }
};

/// Returns the exit code, or throws.
using Work = std::function<int()>;

class Command {
 public:
  Command() = default;
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  virtual ~Command() = default;

  [[nodiscard]] OptionList& options() { return options_; }
  /// It makes no table and writes nothing. `invocation` outlives the work.
  [[nodiscard]] virtual Work prepare(const Invocation& invocation) = 0;

 private:
  OptionList options_;
};

struct CommandEntry {
  const char* name;
  const char* summary;
  std::unique_ptr<Command> (*make)();
  bool runs_on_mpi = false;
};

}  // namespace cubetab::cli
