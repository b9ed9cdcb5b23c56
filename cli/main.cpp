#include "cli/output/streams.hpp"
#include "cli/run.hpp"

int main(int argc, char** argv) {
  using namespace cubetab::cli;
  const Ending ending = run_guarded([&] {
    return run_command({argv, static_cast<std::size_t>(argc)}, nullptr);
  });
  if (!ending.message.empty()) note(ending.message);
  return ending.exit_code;
}
