// The only file that includes CLI11, which is slow to compile.
#include "cli/options/parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <sstream>

#include "cli/output/streams.hpp"

namespace cubetab::cli {
namespace {

// CLI11 reads a value in square brackets as a list, but to a cuber "[R, U]" is a commutator. So a word that
// ends in a bracket goes through the parser behind a zero byte, which no argument can hold.
std::string shielded(std::string word) {
  if (word.ends_with(']')) word += '\0';
  return word;
}

std::string unshielded(std::string word) {
  if (word.ends_with('\0')) word.pop_back();
  return word;
}

CLI::Option* add_by_arity(CLI::App& parser, Option& option) {
  const std::string names = CLI::detail::join(option.spec().names, ",");
  const std::string& help = option.spec().help;
  const auto accept = [&option](const std::string& word) { option.accept(unshielded(word)); };
  // Bound to a vector, CLI11 would drop the words "{}" and "%%".
  const auto add_list = [&] {
    const auto nothing = [](const std::vector<std::string>&) {};
    return parser.add_option_function<std::vector<std::string>>(names, nothing, help)->each(accept);
  };
  switch (option.arity()) {
    case Option::Arity::kFlag:
      return parser.add_flag_callback(
          names, [&option] { option.accept({}); }, help);
    case Option::Arity::kOneWord:
      // The option itself refuses a second word, in plainer terms.
      return parser
          .add_option_function<std::string>(
              names, [](const std::string&) {}, help)
          ->each(accept)
          ->take_all();
    case Option::Arity::kRepeated:
      return add_list()->allow_extra_args(false);
    case Option::Arity::kOneOrMoreWords:
      return add_list()->expected(1, CLI::detail::expected_max_vector_size);
    case Option::Arity::kTwoOrMoreWords:
      return add_list()->expected(2, CLI::detail::expected_max_vector_size);
    case Option::Arity::kAnyWords:
      break;
  }
  return add_list();
}

void add_option(CLI::App& parser, Option& option) {
  CLI::Option& added = *add_by_arity(parser, option);
  added.required(option.spec().required);
  if (!option.spec().section.empty()) added.group(option.spec().section);
  if (option.arity() == Option::Arity::kFlag) return;
  const std::vector<std::string> choices = option.choices();
  added.type_name(choices.empty() ? std::string(option.spec().argument.placeholder)
                                  : "{" + CLI::detail::join(choices, ",") + "}");
  added.default_str(option.default_choice());
}

/// Whether the parser may need `option` to read `words`. Adding one takes time in the square of their number.
bool may_matter(const Option& option, std::span<const std::string> words) {
  const auto is_mentioned = [&](const std::string& name) {
    return !name.starts_with("--") ||
           std::ranges::any_of(words, [&](const std::string& word) { return word.starts_with(name); });
  };
  const auto may_ask_for_help = [](const std::string& word) {
    return word.starts_with("--") ? word.starts_with("--help")
                                  : word.starts_with('-') && word.find('h') != std::string::npos;
  };
  return option.spec().required || std::ranges::any_of(option.spec().names, is_mentioned) ||
         std::ranges::any_of(words, may_ask_for_help);
}

}  // namespace

std::optional<ParsedCommand> parse_command(std::span<const CommandEntry> commands,
                                           std::span<const char* const> arguments) {
  std::vector<std::string> words;
  // CLI11 takes them last first, and without the program.
  for (std::size_t place = arguments.size(); place > 1; --place)
    words.push_back(shielded(arguments[place - 1]));

  CLI::App app("Distance tables for the Rubik's cube and its kin.", "cubetab");
  app.set_version_flag("--version", "cubetab " CUBETAB_VERSION);
  app.require_subcommand(0, 1);
  std::vector<ParsedCommand> candidates;
  for (const CommandEntry& entry : commands) {
    CLI::App& parser = *app.add_subcommand(entry.name, entry.summary);
    // Setting up the options of all commands would show in the time of a small table.
    if (std::ranges::count(words, entry.name) == 0) continue;
    candidates.push_back({.entry = &entry, .command = entry.make()});
    for (Option* option : candidates.back().command->options().all()) {
      if (may_matter(*option, words)) add_option(parser, *option);
    }
  }

  try {
    app.parse(words);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text, text);
    print(text.str());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(std::string(error.what()) + " (see --help)");
  }
  for (ParsedCommand& candidate : candidates) {
    if (app.got_subcommand(candidate.entry->name)) return std::move(candidate);
  }
  throw InputError("no command: `cubetab --help` lists them");
}

}  // namespace cubetab::cli
