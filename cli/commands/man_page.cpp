#include <fmt/format.h>

#include <fmt/ranges.h>
#include <array>
#include "cli/commands/commands.hpp"
#include "cli/commands/manual.hpp"

namespace cubetab::cli {
namespace {

std::string roff(std::string_view words) {
  std::string text = "\\&";
  for (const char c : words) {
    if (c == '-') {
      text += "\\-";
    } else if (c == '\\') {
      text += "\\e";
    } else if (c == '\'') {
      // A plain one may be set as a curly quotation mark, which cannot be pasted into a shell.
      text += "\\(aq";
    } else {
      text += c;
    }
  }
  return text;
}

/// Such as FILE, htm|qtm or TABLE...; empty for a flag.
std::string argument_of(const Option& option) {
  if (option.arity() == Option::Arity::kFlag) return {};
  const std::vector<std::string> choices = option.choices();
  const std::string word = choices.empty() ? fmt::format("\\fI{}\\fR", option.spec().argument.placeholder)
                                           : roff(fmt::to_string(fmt::join(choices, " | ")));
  if (option.arity() == Option::Arity::kTwoOrMoreWords) return word + " " + word + "...";
  const bool repeats =
      option.arity() == Option::Arity::kAnyWords || option.arity() == Option::Arity::kOneOrMoreWords;
  return repeats ? word + "..." : word;
}

std::string man_section(const CommandEntry& entry) {
  std::string usage;
  std::string options;
  const std::unique_ptr<Command> command = entry.make();
  for (const Option* option : command->options().all()) {
    const OptionSpec& spec = option->spec();
    std::string heading = argument_of(*option);
    if (option->is_positional()) {
      usage += fmt::format(fmt::runtime(spec.required ? " {}" : " [{}]"), heading);
    } else {
      heading = fmt::format("\\fB{}\\fR {}", roff(fmt::to_string(fmt::join(spec.names, ", "))), heading);
    }
    const std::string usual = option->default_choice();
    options += fmt::format(".TP\n{}\n{}{}.{}\n", heading, roff(spec.help),
                           usual.empty() ? "" : roff(" (default: " + usual + ")"),
                           option->arity() == Option::Arity::kRepeated ? " It may be repeated." : "");
  }
  return fmt::format(".SS {0}\n\\fBcubetab {0}\\fR [\\fIoptions\\fR]{1}\n.PP\n{2}.\n{3}", entry.name, usage,
                     roff(entry.summary), options);
}

struct Example {
  const char* purpose;
  const char* command;
};

constexpr std::array kExamples{
    Example{"Count the states of the 2x2x2 at each distance", "hist pocket"},
    Example{"The same for a goal of your own, in quarter turns, as CSV",
            R"(hist --pieces "DF DR DB DL" --metric qtm --format csv)"},
    Example{"See what a large table would take", "gen kociemba-2 --dry-run"},
    Example{"Write a table under a name", R"(gen --name pair --pieces "DFR FR")"},
    Example{"Solve to the goal of that table", R"(solve --table pair "R U F'")"},
    Example{"Prove its distances", "verify --deep pair"},
    Example{"List its states, with a key to their patterns", "export pair --no-solutions --key key.csv"},
    Example{"Solve a whole 3x3x3", R"(solve "R U2 F' L D")"},
    Example{"Scramble a 2x2x2 five times, repeatably", "scramble --puzzle 2x2x2 --count 5 --seed 1"},
};

}  // namespace

std::string man_page() {
  std::string sections;
  for (const CommandEntry& entry : commands()) sections += man_section(entry);
  std::string examples;
  for (const Example& example : kExamples)
    examples +=
        fmt::format(".PP\n{}:\n.IP\n.EX\ncubetab {}\n.EE\n", roff(example.purpose), roff(example.command));
  return fmt::format(R"(.TH CUBETAB 1
.nh
.ad l
.SH NAME
cubetab, cubetab\-mpi \- distance tables for the Rubik's cube and its kin
.SH SYNOPSIS
.B cubetab
.I command
.RI [ options ]
.br
.B mpirun cubetab\-mpi
.BR hist | gen
.RI [ options ]
.SH DESCRIPTION
cubetab counts the states of a puzzle at each distance from a goal, stores the distances as
compressed tables, and solves from them. Results go to stdout, and progress to stderr.
An option is obeyed, or refused, or named on stderr as having no effect.
Every command takes \-h and \-\-help.
.PP
A
.I TABLE
is a name that
.B cubetab list
or
.B cubetab list \-\-stored
shows, or a file. cubetab\-mpi shares one search among the memories of several processes.
.SH COMMANDS
{}.SH EXAMPLES
{}.SH ENVIRONMENT
.TP
.B CUBETAB_DIR
The table folder; by default cubetab in the XDG cache.
.TP
.B NO_COLOR
Turns colour off.
.SH EXIT STATUS
0 for success, 2 for bad input or usage, and 1 for any other failure.
.SH SEE ALSO
The whole manual is installed as share/doc/cubetab/docs.
)",
                     sections, examples);
}

}  // namespace cubetab::cli
