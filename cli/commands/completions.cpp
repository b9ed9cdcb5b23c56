#include <fmt/format.h>

#include <fmt/ranges.h>
#include <array>
#include "cli/commands/commands.hpp"
#include "cli/commands/manual.hpp"

namespace cubetab::cli {
namespace {

/// Sets the two variables for a word that `option` takes.
std::string offer_for(const Option& option) {
  constexpr std::array kKinds{"", "files", "folders", "tables"};
  const std::vector<std::string> words =
      option.choices().empty() ? option.spec().suggestions : option.choices();
  return fmt::format("offer='{}' kind={}", fmt::join(words, " "),
                     kKinds.at(static_cast<std::size_t>(option.spec().argument.offer)));
}

/// The branches of a `case` for one command: the value of an option; else its options; else its other words.
std::string branches_of(const CommandEntry& entry) {
  std::string branches;
  std::string names = "--help";
  std::string more_values;
  std::string other_words;
  const std::unique_ptr<Command> command = entry.make();
  for (const Option* option : command->options().all()) {
    if (option->is_positional()) {
      other_words = offer_for(*option);
      continue;
    }
    names += " " + option->name();
    if (option->arity() == Option::Arity::kFlag) continue;
    for (const std::string& name : option->spec().names) {
      branches += fmt::format("    '{} {} '*) {} ;;\n", entry.name, name, offer_for(*option));
      if (option->arity() == Option::Arity::kOneOrMoreWords ||
          option->arity() == Option::Arity::kTwoOrMoreWords)
        more_values += fmt::format("    '{} '*' option={} '*) {} ;;\n", entry.name, name, offer_for(*option));
    }
  }
  const std::string options = "offer='" + names + "'";
  return branches + fmt::format("    '{0} '*' current=-'*) {1} ;;\n{2}    '{0} '*) {3} ;;\n", entry.name,
                                options, more_values, other_words.empty() ? options : other_words);
}

/// Sets `offer`, `kind` and `folder` from the array `line`, which has the words before the cursor, and from
/// `current`. Bash and zsh read it alike.
std::string offers() {
  std::string names;
  std::string branches;
  for (const CommandEntry& entry : commands()) {
    names.append(entry.name).append(" ");
    branches += branches_of(entry);
  }
  return fmt::format(R"(  local folder=${{CUBETAB_DIR:-${{XDG_CACHE_HOME:-$HOME/.cache}}/cubetab}}
  local word command='' option='' previous='' offer='' kind=''
  for word in "${{line[@]}}"; do
    case $word in
      =) continue ;;
      --dir=*) folder=${{word#--dir=}} ;;
    esac
    [[ $previous == --dir ]] && folder=$word
    [[ $word == --* ]] && option=$word
    command=${{command:-$word}} previous=$word
  done
  [[ $folder == '~/'* ]] && folder=$HOME/${{folder#??}}
  case "$command $previous option=$option current=$current" in
    ' '*) offer='{}--help --version' ;;
{}  esac
)",
                     names, branches);
}

}  // namespace

std::string bash_completion() {
  return R"sh(_cubetab() {
  local current=${COMP_WORDS[COMP_CWORD]} line=("${COMP_WORDS[@]:1:COMP_CWORD - 1}")
  [[ $current == = ]] && current=
)sh" + offers() +
         R"sh(  local file
  mapfile -t COMPREPLY < <(
    compgen -W "$offer" -- "$current"
    case $kind in
      files) compgen -f -- "$current" ;;
      folders) compgen -d -- "$current" ;;
      tables)
        for file in "$folder/$current"*.ctab; do
          file=${file##*/}
          [[ $current != */* && -f $folder/$file ]] && printf '%s\n' "${file%.ctab}"
        done
        compgen -f -X '!*.ctab' -- "$current"
        compgen -d -- "$current"
        ;;
    esac
  )
  if [[ -n $kind ]]; then compopt -o filenames 2>/dev/null || true; fi
}
complete -F _cubetab cubetab cubetab-mpi
)sh";
}

std::string zsh_completion() {
  return R"sh(#compdef cubetab cubetab-mpi
  local current=$PREFIX
  local -a line=("${(@Q)words[2,CURRENT - 1]}")
  if compset -P 1 '--*='; then
    line+=("${current%%=*}")
    current=$PREFIX
  fi
)sh" + offers() +
         R"sh(  compadd -- ${=offer}
  case $kind in
    files) _files ;;
    folders) _path_files -/ ;;
    tables)
      compadd -- $folder/*.ctab(N:t:r)
      _path_files -/ -g '*.ctab'
      ;;
  esac
  ((compstate[nmatches] > 0))
)sh";
}

}  // namespace cubetab::cli
