// The only file that includes CLI11, which is slow to compile.
#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "core/error.hpp"

namespace cubetab::cli {
namespace {

constexpr unsigned kMaxThreads = 4096;

void add_choice(CLI::App& command, const std::string& name, std::string& value,
                const std::vector<std::string>& choices, const std::string& help) {
  command.add_option(name, value, help)->check(CLI::IsMember(choices))->capture_default_str();
}

void add_threads(CLI::App& command, Arguments& arguments) {
  command
      .add_option("-j,--threads", arguments.threads, "Threads (default: the cores that the process may use)")
      ->check(CLI::Range(1U, kMaxThreads));
}

void add_search_options(CLI::App& command, Arguments& arguments) {
  add_choice(command, "--metric", arguments.metric, {"htm", "qtm"},
             "Whether a half turn counts as one move or two");
  add_threads(command, arguments);
  add_choice(command, "--isa", arguments.isa, {"auto", "portable", "avx2", "avx512bw", "avx512", "neon"},
             "The instruction set of the kernels");
  command.add_flag("-q,--quiet", arguments.quiet, "Print no progress");
}

void add_folder(CLI::App& command, Arguments& arguments) {
  command.add_option("--dir", arguments.dir, "The table folder (default: $CUBETAB_DIR, then the XDG cache)");
}

void add_format(CLI::App& command, Arguments& arguments) {
  add_choice(command, "--format", arguments.format, {"table", "json"}, "The form of the output");
}

void list_options(CLI::App& command, Arguments& arguments) {
  add_format(command, arguments);
}

void hist_options(CLI::App& command, Arguments& arguments) {
  command.add_option("name", arguments.names, "A table of the catalogue")->expected(1)->required();
  add_search_options(command, arguments);
  add_format(command, arguments);
}

void gen_options(CLI::App& command, Arguments& arguments) {
  command.add_option("names", arguments.names,
                     "Tables of the catalogue (default: pocket and Thistlethwaite's four)");
  add_search_options(command, arguments);
  add_folder(command, arguments);
  add_choice(command, "--codec", arguments.codec, {"zstd", "none"},
             "Compress, or store so that it can be probed in place");
  add_choice(command, "--encoding", arguments.encoding, {"exact", "mod3"},
             "Store distances, or distances modulo 3 in two bits");
  add_format(command, arguments);
}

void info_options(CLI::App& command, Arguments& arguments) {
  command.add_option("file", arguments.files, "Table files")->required();
  add_format(command, arguments);
}

void verify_options(CLI::App& command, Arguments& arguments) {
  command.add_option("file", arguments.files, "Table files")->required();
  command.add_flag("--deep", arguments.deep, "Also prove every distance, without the kernels");
  add_threads(command, arguments);
}

void solve_options(CLI::App& command, Arguments& arguments) {
  CLI::Option* cube = command.add_option("cube", arguments.cube, "A scramble");
  command.add_option("-i,--input", arguments.input, "A file with one cube a line, or - for standard input")
      ->excludes(cube);
  command.add_option("--puzzle", arguments.puzzle, "2x2x2, or 3x3x3 (the default)");
  add_choice(command, "--method", arguments.method, {"thistlethwaite", "optimal"},
             "By default optimal for the 2x2x2, and thistlethwaite for the 3x3x3");
  add_search_options(command, arguments);
  add_folder(command, arguments);
}

struct Command {
  const char* name;
  const char* summary;
  void (*add_options)(CLI::App&, Arguments&);
  int (*run)(const Arguments&);
};

constexpr std::array kCommands{
    Command{"list", "Show the catalogue of tables", list_options, run_list},
    Command{"hist", "Search, and print the number of states at each distance", hist_options, run_hist},
    Command{"gen", "Search, and write table files", gen_options, run_gen},
    Command{"info", "Describe a table file", info_options, run_info},
    Command{"verify", "Check a table file", verify_options, run_verify},
    Command{"solve", "Solve cubes", solve_options, run_solve},
};

}  // namespace

std::optional<Arguments> parse_arguments(int argc, const char* const* argv) {
  Arguments arguments;
  CLI::App app("Distance tables for the Rubik's cube and its kin.", "cubetab");
  app.set_version_flag("--version", "cubetab " CUBETAB_VERSION);
  app.require_subcommand(0, 1);
  for (const Command& command : kCommands) {
    CLI::App& parser = *app.add_subcommand(command.name, command.summary);
    command.add_options(parser, arguments);
    parser.callback([&] { arguments.command = command.run; });
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text, text);
    print(text.str());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(std::string(error.what()) + " (see --help)");
  }
  if (arguments.command == nullptr) throw InputError("no command: `cubetab --help` lists them");
  return arguments;
}

}  // namespace cubetab::cli
