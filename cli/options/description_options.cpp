#include "cli/options/description_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/builtin/registry.hpp"
#include "tables/puzzle_files.hpp"
#include "tables/table_folder.hpp"

namespace cubetab::cli {
namespace {

constexpr auto kSection = "Describing a table";
constexpr Option::Arity kRepeated = Option::Arity::kRepeated;

OptionSpec describing(const char* name, const char* help, Argument argument = kPiecesArgument) {
  return {.names = {name}, .help = help, .argument = argument, .section = kSection};
}

std::vector<std::string> puzzle_names(PuzzleOption::Offer offer) {
  std::vector<std::string> names;
  for (const BuiltinPuzzle& puzzle : builtin_puzzles()) {
    if (offer != PuzzleOption::Offer::kCubes || puzzle.cube_size != 0) names.emplace_back(puzzle.name);
  }
  return names;
}

OptionSpec puzzle_spec(PuzzleOption::Offer offer) {
  const bool all = offer == PuzzleOption::Offer::kAll;
  const std::vector<std::string> names = puzzle_names(offer);
  if (offer == PuzzleOption::Offer::kToShow) {
    return {.names = {"--puzzle"},
            .help = "Show the sets, pieces, faces and moves of this puzzle",
            .argument = {"PUZZLE", Argument::Offer::kFiles},
            .suggestions = names};
  }
  return {.names = {"--puzzle"},
          .help = fmt::format("{}{} (default: {})", fmt::join(names, ", "),
                              all ? ", another cuboid, or a definition file" : "", names.front()),
          .argument = {"PUZZLE", all ? Argument::Offer::kFiles : Argument::Offer::kNothing},
          .section = all ? kSection : "",
          .suggestions = names};
}

std::optional<std::string> a_table_name(const std::string& word) {
  return some_text(checked_table_name(word));
}

}  // namespace

PuzzleOption::PuzzleOption(OptionList& list, Offer offer)
    : name_(list, puzzle_spec(offer), offer == Offer::kCubes ? any_text : some_text) {}

const Puzzle& PuzzleOption::take() {
  if (!puzzle_) puzzle_ = load_puzzle(name_.take().value_or(std::string(builtin_puzzles().front().name)));
  return *puzzle_;
}

MovesOptions::MovesOptions(OptionList& list)
    : puzzle(list, PuzzleOption::Offer::kAll),
      moves_(
          list,
          describing("--moves", "Moves or sequences between commas, such as U,R,F2; each brings its powers",
                     kMovesArgument),
          some_text),
      exact_moves_(list, describing("--exact-moves", "Take the moves as given, with no powers")) {}

Description MovesOptions::take_moves(const Metric& metric) {
  return {.name = "",
          .metric = exact_moves_.take() ? kMovesAsGiven : metric,
          .moves = moves_.take().value_or("")};
}

DescriptionOptions::DescriptionOptions(OptionList& list)
    : MovesOptions(list),
      name(list, describing("--name", "What to call the table and its file", {"NAME"}), a_table_name),
      pieces_(list, describing("--pieces", "These pieces home and oriented, such as \"DF DR\" or corners"),
              kRepeated),
      orient_(list, describing("--orient", "These pieces oriented"), kRepeated),
      home_(list, describing("--home", "These pieces home, however turned"), kRepeated),
      among_(list, describing("--among", "These pieces among themselves, in any order"), kRepeated),
      orient_anywhere_(list, describing("--orient-anywhere", "These pieces oriented, wherever they are"),
                       kRepeated),
      alike_(list, describing("--alike", "These colours count as one, such as UD,RL,FB", {"FACES"}),
             some_text),
      faces_(list, describing("--face", "This face in one colour", {"FACE"}), kRepeated),
      goal_files_(list, describing("--goal", "A file of goal patterns", kFileArgument), kRepeated),
      targets_(
          list,
          describing("--target", "The goal is the state after this sequence; repeat it for several goals",
                     kMovesArgument),
          kRepeated),
      goal_group_(
          list,
          describing("--goal-group", "The goal is the subgroup that these moves generate", kMovesArgument),
          some_text),
      any_face_(list, describing("--any-face", "The goal counts in any colour on any face")) {}

bool DescriptionOptions::has_moves_or_goal() const {
  const std::initializer_list<const Option*> options{&pieces_,          &orient_,     &home_,    &among_,
                                                     &orient_anywhere_, &alike_,      &faces_,   &goal_files_,
                                                     &targets_,         &goal_group_, &any_face_};
  return has_moves() || std::ranges::any_of(options, &Option::given);
}

Description DescriptionOptions::take(const Metric& metric) {
  if (!patterns_) patterns_ = load_goals(puzzle.take(), goal_files_.take());
  Description moves = take_moves(metric);
  return {.name = name.take().value_or(""),
          .metric = moves.metric,
          .moves = std::move(moves.moves),
          .pieces = pieces_.take(),
          .orient = orient_.take(),
          .home = home_.take(),
          .among = among_.take(),
          .orient_anywhere = orient_anywhere_.take(),
          .alike = alike_.take().value_or(""),
          .faces = faces_.take(),
          .patterns = *patterns_,
          .targets = targets_.take(),
          .goal_group = goal_group_.take().value_or(""),
          .any_face = any_face_.take()};
}

}  // namespace cubetab::cli
