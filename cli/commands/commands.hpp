// The commands, one file each. A new one is one more entry of the list in commands.cpp.
#pragma once

#include "cli/options/command.hpp"

namespace cubetab::cli {

std::span<const CommandEntry> commands();

std::unique_ptr<Command> make_list();
std::unique_ptr<Command> make_hist();
std::unique_ptr<Command> make_gen();
std::unique_ptr<Command> make_coset();
std::unique_ptr<Command> make_info();
std::unique_ptr<Command> make_verify();
std::unique_ptr<Command> make_solve();
std::unique_ptr<Command> make_scramble();
std::unique_ptr<Command> make_show();
std::unique_ptr<Command> make_export();
std::unique_ptr<Command> make_manual();
std::unique_ptr<Command> make_bench();

}  // namespace cubetab::cli
