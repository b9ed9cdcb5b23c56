#include "tables/verify/verify.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options/machine_options.hpp"
#include "cli/options/output_options.hpp"
#include "cli/options/table_options.hpp"
#include "cli/output/advice.hpp"
#include "cli/output/progress.hpp"
#include "cli/output/streams.hpp"
#include "gen/parallel.hpp"

namespace cubetab::cli {
namespace {

struct Checks {
  bool deep;
  /// The limit of a deep check.
  std::uint64_t memory;
  unsigned threads;
  bool quiet;
};

void verify(const Table& table, const Checks& checks) {
  const std::string path = table.file().path().string();
  if (checks.deep) {
    table.require_distances();
    require_memory_for_proof(table, checks.threads, checks.memory);
    table.file().load_all(checks.threads);
    Progress progress(path, checks.quiet);
    verify_distances(table, progress.watch(parallel_for_each(checks.threads), "proving"));
  } else {
    table.file().verify(checks.threads);
  }
  print(printable(path) +
        (checks.deep ? ": ok, bytes intact and distances proved\n" : ": ok, bytes intact\n"));
}

class Verify final : public Command {
 public:
  Work prepare(const Invocation& /*invocation*/) override {
    const Checks checks{.deep = deep_.take(),
                        .memory = deep_.given() ? memory_.take(threads_.take()) : 0,
                        .threads = threads_.take(),
                        .quiet = quiet_.take()};
    return [tables = tables_.take(), checks] {
      int status = 0;
      for (const std::string& name : tables.names) {
        try {
          verify(tables.store.existing(name), checks);
        } catch (const Error& error) {
          note(message_of(error));
          status = kFailure;
        }
      }
      return status;
    };
  }

 private:
  StoredTableOptions tables_{options()};
  Flag deep_{options(), {.names = {"--deep"}, .help = "Also prove every distance, without the kernels"}};
  MemoryOption memory_{options(), "a proof", noted("only --deep needs much memory")};
  ThreadsOption threads_{options()};
  Flag quiet_ = quiet_option(options());
};

}  // namespace

std::unique_ptr<Command> make_verify() {
  return std::make_unique<Verify>();
}

}  // namespace cubetab::cli
