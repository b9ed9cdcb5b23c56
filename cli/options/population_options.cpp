#include "cli/options/population_options.hpp"

#include "core/describe/neutrality.hpp"
#include "core/group/split_mix.hpp"
#include "tables/catalogue.hpp"
#include "tables/condition.hpp"

namespace cubetab::cli {

NeutralOption::NeutralOption(OptionList& list)
    : list_(
          list,
          {.names = {"--neutral"},
           .help = "Take the best way of holding the puzzle: all, or those that rotations such as x2,y make",
           .argument = {"ROTATIONS"},
           .if_unread = refused("it goes with the tables of a goal, and not with this method"),
           .suggestions = {std::string(kAllRotations)}},
          some_text) {}

std::string NeutralOption::take(const Puzzle& puzzle) {
  std::string list = list_.take().value_or("");
  if (!list.empty()) static_cast<void>(rotations_generated_by(puzzle, list));
  return list;
}

GivenOptions::GivenOptions(OptionList& list)
    : table_(list,
             {.names = {"--given"},
              .help = "Only the states that meet the goal of this table",
              .argument = kTableArgument,
              .suggestions = catalogue_names()},
             some_text),
      pieces_(list,
              {.names = {"--given-pieces"},
               .help = "Only the states that have these pieces home and oriented",
               .argument = kPiecesArgument},
              some_text) {}

void GivenOptions::refuse(const std::string& reason) const {
  table_.refuse(reason);
  pieces_.refuse(reason);
}

std::optional<Problem> GivenOptions::take(const Puzzle& puzzle, FolderOption& folder) {
  if (table_.given()) pieces_.refuse("--given has named the goal already");
  if (const std::optional<std::string> pieces = pieces_.take()) return condition_of_pieces(puzzle, *pieces);
  const std::optional<std::string> name = table_.take();
  if (!name) return std::nullopt;
  return condition_of_table(puzzle, in_catalogue(*name) ? TableStore() : folder.take_for({*name}), *name);
}

std::uint64_t take_seed(Value<std::size_t>& seed) {
  const std::optional<std::size_t> given = seed.take();
  return given ? *given : random_seed();
}

}  // namespace cubetab::cli
