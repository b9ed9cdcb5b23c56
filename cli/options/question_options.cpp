#include "cli/options/question_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/space/symmetry.hpp"
#include "tables/catalogue.hpp"

namespace cubetab::cli {
namespace {

std::vector<std::string> metrics_and_tables() {
  std::vector<std::string> names;
  for (const Metric& metric : named_metrics()) names.emplace_back(metric.name);
  std::ranges::move(catalogue_names(), std::back_inserter(names));
  return names;
}

OptionSpec for_a_sample(const char* name, const char* help) {
  return {.names = {name}, .help = help, .if_unread = refused("it needs --sample")};
}

}  // namespace

QuestionOptions::QuestionOptions(OptionList& list)
    : input(list, "Add the distribution of the cubes of this file"),
      neutral_(list),
      given_(list),
      sample_(list, {.names = {"--sample"}, .help = "Estimate the distribution from N random states"},
              a_whole_number(1, Question::Sample::kMaxSize)),
      seed_(list, for_a_sample("--seed", "The same seed gives the same sample"), a_whole_number(0)),
      inverse_(list, for_a_sample("--inverse", "Sample the better of each state and its inverse")),
      chain_(list, for_a_sample("--chain", "Sample the total of all the tables, solved in turn")),
      antipodes_(list, {.names = {"--antipodes"}, .help = "Add up to N of the farthest states, as scrambles"},
                 a_whole_number(1)),
      against_(
          list,
          {.names = {"--against"},
           .help = "Count the states by two distances: give another metric, or a table of the same states",
           .argument = {"METRIC|TABLE", Argument::Offer::kTables},
           .suggestions = metrics_and_tables()},
          some_text),
      classes_(list, {.names = {"--classes"}, .help = "Add the number of symmetry classes"}) {}

void QuestionOptions::refuse_misfits(Format format) const {
  const std::string no_place = "this format has no place for it: use --format json";
  if (format == Format::kCsv) antipodes_.refuse(no_place);
  if (format == Format::kBfile) against_.refuse(no_place);
  // A joint table has its own columns.
  if (format == Format::kBfile || (format != Format::kJson && against_.given())) {
    classes_.refuse(no_place);
    input.input.refuse(no_place);
  }
}

std::vector<NamedChain> QuestionOptions::take_chains(TableOptions& tables) {
  std::vector<NamedChain> named = tables.take_chains();
  if (sample_.given()) return chain_.take() ? std::vector{chained(named)} : named;
  std::vector<NamedChain> singles;
  for (const NamedChain& chain : named) {
    for (const NamedTable& table : chain.tables) singles.push_back(chain_named({}, {table}));
  }
  return singles;
}

std::optional<Question::Against> QuestionOptions::take_against(TableOptions& tables,
                                                               const NamedTable& table) {
  const std::optional<std::string> name = against_.take();
  if (!name) return std::nullopt;
  try {
    const TableStore folder = is_metric_name(*name) ? TableStore() : tables.folder.take_for({*name});
    return against_named(*name, table, folder,
                         [&](const Metric& metric) { return tables.take_in(metric, table); });
  } catch (const InputError& error) {
    throw InputError(std::string("--against: ") + error.what(), error.remedy());
  }
}

std::vector<Question> QuestionOptions::take(TableOptions& tables, Format format) {
  refuse_misfits(format);
  std::optional<Question::Sample> sample;
  if (const std::optional<std::size_t> size = sample_.take())
    sample = {.size = *size, .seed = take_seed(seed_), .with_inverse = inverse_.take()};
  std::vector<Question> questions;
  for (const NamedChain& chain : take_chains(tables)) {
    const NamedTable& first = chain.tables.front();
    questions.push_back({.chain = chain,
                         .neutral = neutral_.take(first.problem.puzzle),
                         .condition = given_.take(first.problem.puzzle, tables.folder),
                         .sample = sample,
                         .classes = classes_.take(),
                         .antipodes = antipodes_.take().value_or(0),
                         .against = take_against(tables, first),
                         .has_input = input.input.given()});
  }
  return questions;
}

void QuestionOptions::remark_on_classes(const Problem& problem) {
  if (!classes_.given()) return;
  const SymmetryGroup symmetries(make_space(problem));
  if (!symmetries.is_cut_short()) return;
  classes_.remark(fmt::format("{} has more than {} symmetries: its classes are those under a subgroup of {}",
                              problem.name, SymmetryGroup::kMaxOrder, symmetries.elements().size()));
}

}  // namespace cubetab::cli
