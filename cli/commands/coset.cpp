// `cubetab coset`: searches one coset, or many with a ledger, or merges ledgers.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands/commands.hpp"
#include "cli/commands/coset_runs.hpp"
#include "cli/options/description_options.hpp"
#include "cli/options/output_options.hpp"
#include "cli/options/search_options.hpp"
#include "cli/options/table_options.hpp"
#include "cli/output/streams.hpp"
#include "core/units.hpp"
#include "tables/puzzle_files.hpp"

namespace cubetab::cli {
namespace {

/// No search gets so far, and each level has a line in a report.
constexpr std::size_t kMostCosetDepth = 100'000;

std::optional<Part> a_part(const std::string& word) {
  const std::size_t slash = word.find('/');
  if (slash == std::string::npos) throw InputError(word + " is not K/N, such as 3/16");
  const std::size_t parts = parse_whole_number(word.substr(slash + 1), 1, SIZE_MAX);
  return Part{.number = parse_whole_number(word.substr(0, slash), 1, parts), .parts = parts};
}

std::optional<std::string> a_ledger(const std::string& word) {
  if (word.empty() || word == "-") throw InputError("a ledger needs the name of a file");
  return word;
}

class Coset final : public Command {
 public:
  Work prepare(const Invocation& invocation) override {
    const bool searches_many = !merge_.given() && !sequence_.given();
    if (!searches_many && invocation.members().size() > 1)
      throw InputError("ranks share out many cosets, and not one coset or a merge", Remedy::kOneProcess);
    if (merge_.given()) {
      return CosetMerge{.ledgers = merge_.take(), .into = ledger_.take(), .output = take_output(invocation)};
    }
    const auto subgroup = take_subgroup();
    CosetWork work{.subgroup = subgroup,
                   .job = take_job(),
                   .store = folder_.take(),
                   .builds = search_.take_helper_builds(invocation),
                   .members = &invocation.members(),
                   .quiet = search_.take_quiet(invocation),
                   .output = take_output(invocation)};
    if (searches_many) {
      take_many(work);
    } else {
      cubes_.input.refuse("a sequence is given too");
      work.cubes = cubes_.take(subgroup->whole().puzzle);
      work.cubes.text = fmt::format("{}", fmt::join(sequence_.take(), " "));
    }
    return work;
  }

 private:
  std::shared_ptr<const Subgroup> take_subgroup() {
    const Puzzle& puzzle = moves_.puzzle.take();
    if (!subgroup_.given() && puzzle != load_puzzle("3x3x3"))
      throw InputError("only the 3x3x3 has a usual subgroup: give --subgroup");
    if (moves_.are_exact()) metric_.refuse("--exact-moves counts the moves as given");
    return std::make_shared<const Subgroup>(puzzle, moves_.take_moves(metric_.take()),
                                            subgroup_.take().value_or(std::string(kUsualSubgroup)));
  }

  CosetJob take_job() {
    if (prove_.given()) return {.prove = prove_.take()};
    return {.exact_depth = exact_depth_.take(), .max_depth = max_depth_.take()};
  }

  void take_many(CosetWork& work) {
    if (cubes_.input.given()) {
      work.cubes = cubes_.take(work.subgroup->whole().puzzle);
    } else if (random_.given()) {
      work.choice = CosetRun::Choice::kRandom;
      work.count = random_.take().value();
      work.seed = seed_.take().value_or(0);
    } else if (all_.take()) {
      work.choice = CosetRun::Choice::kAll;
    } else {
      throw InputError(
          "no coset: give a sequence, which may be \"\", or --input, --random, --all or --merge");
    }
    work.part = part_.take().value_or(Part());
    work.ledger = ledger_.take().value_or("");
  }

  CosetOutput take_output(const Invocation& invocation) {
    const Format format = format_.take();
    plot_.refuse_misfits(format == Format::kLatex);
    const std::optional<Plot> plot = plot_.take({});
    return {.style = plot_.take_style(format, colour_), .plot = invocation.leads() ? plot : std::nullopt};
  }

  static IfUnread beside_a_proof() { return refused("--prove and --merge choose the depths"); }
  static IfUnread beside_other_cosets() { return refused("the cosets are chosen in another way"); }

  Words sequence_{options(),
                  {.names = {"sequence"},
                   .help = "The coset has the cubes made by any element of the subgroup, and then this",
                   .argument = kCubeArgument,
                   .if_unread = beside_other_cosets()},
                  Option::Arity::kAnyWords};
  Value<std::string> subgroup_{
      options(),
      {.names = {"--subgroup"},
       .help = fmt::format("Moves or sequences that generate it (default: {})", kUsualSubgroup),
       .argument = kMovesArgument},
      some_text};
  MovesOptions moves_{options()};
  Choice<Metric> metric_{
      options(), {.names = {"--metric"}, .help = "Which turns count as one move"}, metric_choices()};
  Value<std::size_t> exact_depth_{
      options(),
      {.names = {"--exact-depth"},
       .help = "List sequences through this depth, and then only sweep (default: to the end)",
       .if_unread = beside_a_proof()},
      a_whole_number(0, kMostCosetDepth)};
  Value<std::size_t> max_depth_{
      options(),
      {.names = {"--max-depth"}, .help = "Stop after this depth", .if_unread = beside_a_proof()},
      a_whole_number(0, kMostCosetDepth)};
  Value<std::size_t> prove_{options(),
                            {.names = {"--prove"}, .help = "Show that no cube needs more moves than this"},
                            a_whole_number(0, kMostCosetDepth)};
  CubeFileOptions cubes_{options(), "A file with the sequence of one coset a line, or - for standard input"};
  Value<std::size_t> random_{options(),
                             {.names = {"--random"},
                              .help = "So many random cosets, and from them an estimate for the whole group",
                              .if_unread = beside_other_cosets()},
                             a_whole_number(1)};
  Value<std::size_t> seed_{options(),
                           {.names = {"--seed"},
                            .help = "Which random cosets (default: 0)",
                            .if_unread = refused("it needs --random")},
                           a_whole_number(0)};
  Flag all_{options(),
            {.names = {"--all"},
             .help = "One coset of each symmetry class, weighted",
             .if_unread = beside_other_cosets()}};
  Value<Part> part_{options(),
                    {.names = {"--part"},
                     .help = "Only every Nth of many cosets, from the Kth on",
                     .argument = {"K/N"},
                     .if_unread = refused("it needs --input, --random or --all")},
                    a_part};
  Value<std::string> ledger_{
      options(),
      {.names = {"--ledger"},
       .help = "Keep the results of many cosets in this file (default: one in the table folder)",
       .argument = kFileArgument,
       .if_unread = refused("it needs --input, --random, --all or --merge")},
      a_ledger};
  Words merge_{options(),
               {.names = {"--merge"},
                .help = "Search nothing, and report on these ledgers",
                .argument = kFileArgument},
               Option::Arity::kOneOrMoreWords};
  FolderOption folder_{options()};
  SearchOptionGroup search_{options()};
  Choice<Format> format_ = report_format_option(options());
  Choice<Colour> colour_ = colour_option(options());
  PlotOptions plot_{options()};
};

}  // namespace

std::unique_ptr<Command> make_coset() {
  return std::make_unique<Coset>();
}

}  // namespace cubetab::cli
