#include "cli/commands/commands.hpp"

#include <array>

namespace cubetab::cli {
namespace {

constexpr std::array kCommands{
    CommandEntry{
        .name = "list", .summary = "Show the catalogue of tables, or those on disk", .make = make_list},
    CommandEntry{.name = "hist",
                 .summary = "Search, and print the number of states at each distance",
                 .make = make_hist,
                 .runs_on_mpi = true},
    CommandEntry{
        .name = "gen", .summary = "Search, and write table files", .make = make_gen, .runs_on_mpi = true},
    CommandEntry{.name = "coset",
                 .summary = "Count or bound the distances of whole cosets of a group too large for a table",
                 .make = make_coset,
                 .runs_on_mpi = true},
    CommandEntry{.name = "info", .summary = "Describe a table on disk", .make = make_info},
    CommandEntry{.name = "verify", .summary = "Check a table on disk", .make = make_verify},
    CommandEntry{.name = "solve", .summary = "Solve cubes", .make = make_solve},
    CommandEntry{.name = "scramble", .summary = "Print scrambles of random states", .make = make_scramble},
    CommandEntry{.name = "show", .summary = "Draw a cube as it was understood", .make = make_show},
    CommandEntry{.name = "export",
                 .summary = "Print every state with its distance and a solution, as CSV",
                 .make = make_export},
    CommandEntry{
        .name = "manual", .summary = "Print the man page, or completions for a shell", .make = make_manual},
    CommandEntry{
        .name = "bench", .summary = "Score or stress this machine, or compare results", .make = make_bench},
};

}  // namespace

std::span<const CommandEntry> commands() {
  return kCommands;
}

}  // namespace cubetab::cli
