#include "gen/study/study.hpp"

#include <algorithm>
#include <map>

#include "core/notation/merge.hpp"
#include "core/units.hpp"
#include "solver/best_way.hpp"
#include "solver/neutral.hpp"
#include "solver/sampling.hpp"
#include "solver/state_scrambler.hpp"
#include "solver/whole_problem.hpp"
#include "tables/stats/joint.hpp"
#include "tables/stats/symmetry_classes.hpp"

namespace cubetab {
namespace {

/// Listing takes some minutes for this many, on a few cores.
constexpr std::uint64_t kMaxListedProbes = 4'000'000'000;
constexpr std::uint64_t kStatesWorthAFrame = 10;

std::vector<Problem> problems_in(const NamedChain& chain) {
  std::vector<Problem> problems;
  for (const NamedTable& table : chain.tables) {
    if (table.problem.puzzle.sets != chain.tables.front().problem.puzzle.sets) {
      throw InputError(table.problem.name + " and " + chain.tables.front().problem.name +
                       " are tables of different puzzles");
    }
    problems.push_back(table.problem);
  }
  return problems;
}

Heading heading_of_chain(const NamedChain& chain) {
  Heading heading = heading_of(chain.tables.front().problem);
  heading.table = chain.name;
  heading.goal = chain.tables.back().problem.goal_text;
  for (const NamedTable& table : chain.tables) {
    if (table.problem.metric != heading.metric) heading.metric = kMovesAsGiven;
  }
  return heading;
}

}  // namespace

std::size_t input_distance(const Solver& solver, const CubeInput& cube) {
  const std::vector<Solution> ways = solver.solve(cube, {.with_phases = true, .each_way = true});
  return std::ranges::min_element(ways, {}, &Solution::length_of_stages)->length_of_stages();
}

Study::Study(Question question, const TableFolder& folder)
    : question_(std::move(question)), heading_(heading_of_chain(question_.chain)) {
  if (question_.sample || question_.condition)
    prefer_plain_table(question_.chain.tables.front(), question_.neutral);
  ways_ = ways_to_hold(problems_in(question_.chain), question_.neutral);
  if (question_.chain.tables.size() > 1 && !question_.sample)
    throw InputError("the total of a chain of tables has no exact counts", Remedy::kSample);
  if (question_.has_input && (question_.condition || (question_.sample && question_.sample->with_inverse)))
    throw InputError("the cubes of the input count as they are, and so go with no given goal and no inverse");
  const std::optional<NamedTable> whole =
      question_.sample || question_.condition ? std::nullopt : joined(question_.chain.tables.front());
  if (!whole || (question_.has_input && ways_.size() > 1)) need_plain_tables(folder);
  if (whole) {
    plan_counting(*whole);
  } else {
    plan_probing();
  }
}

Study::Origin Study::need(const NamedTable& table, bool counts_only) {
  if (table.stored) return *table.stored;
  searches_.push_back({.table = table, .counts_only = counts_only});
  return searches_.size() - 1;
}

void Study::need_plain_tables(const TableFolder& folder) {
  for (NamedTable table : question_.chain.tables) {
    if (!table.stored && folder.has_folder() && !folder.lacks(table)) table.stored = folder.read(table);
    plain_.push_back(need(table, /*counts_only=*/false));
  }
}

std::optional<NamedTable> Study::joined(const NamedTable& table) const {
  const std::vector<Way> ways = ways_to_hold({&table.problem, 1}, question_.neutral);
  if (ways.size() == 1) return table;
  std::optional<Problem> problem = joined_over(table.problem, ways);
  if (!problem) return std::nullopt;
  return NamedTable{.problem = std::move(*problem), .max_depth = table.max_depth};
}

void Study::plan_counting(const NamedTable& whole) {
  const bool is_probed = question_.has_input && plain_.empty();
  counted_ = need(whole, /*counts_only=*/!is_probed && question_.antipodes == 0 && !question_.against);
  if (is_probed) plain_.push_back(*counted_);
  if (!question_.against) return;
  const std::optional<NamedTable> other = joined(question_.against->table);
  if (!other)
    throw InputError("no one table holds " + question_.against->table.problem.name + " in all these ways");
  require_same_states(whole.problem, other->problem);
  against_ = need(*other, /*counts_only=*/false);
}

void Study::plan_probing() {
  if (question_.classes || question_.against) {
    std::string cause = "the moves of " + problem().name + " differ from one way of holding it to another";
    if (question_.condition) cause = "a goal is given";
    if (question_.sample) cause = "this is a sample";
    throw InputError("symmetry classes and joint tables are of all the states of one table, and " + cause);
  }
  auto states = std::make_shared<States>(problem(), question_.condition);
  if (!question_.sample) {
    states->list = states->population.list(views_of_ways(problem(), ways_));
    const std::uint64_t most = kMaxListedProbes / ways_.size();
    if (!states->list || states->list->size() > most) {
      throw InputError(
          "exact counts would visit each state of " + problem().name + " that is asked about, and " +
              (states->list ? "there are more than " + with_commas(most) : "they cannot be listed"),
          Remedy::kSample);
    }
  }
  states_ = std::move(states);
}

bool Study::looks_at_states() const {
  return states_ || question_.classes || question_.antipodes != 0 || question_.against || question_.has_input;
}

void Study::check(std::span<const TableBuilder> builders) const {
  for (std::size_t number = 0; number < builders.size(); ++number) {
    const TableBuilder& builder = builders[number];
    const bool is_counted = searches_[number].counts_only && (!question_.classes || builder.counts_classes());
    try {
      builder.check(is_counted ? std::nullopt : std::optional(DistanceKind::kExact));
    } catch (const Error& error) {
      const std::size_t* joined_search =
          counted_ && ways_.size() > 1 ? std::get_if<std::size_t>(&*counted_) : nullptr;
      if (joined_search == nullptr || *joined_search != number) throw;
      throw Error("exact counts need one table for all " + std::to_string(ways_.size()) +
                      " ways of holding the puzzle: " + error.what(),
                  is_for_lack_of_memory(error.remedy()) ? Remedy::kMoreMemoryOrSample : Remedy::kSample);
    }
  }
}

/// The tables that have been made so far, and the report as it fills.
class Study::Run {
 public:
  Run(const Study& study, std::span<const TableBuilder> builders, const Means& means)
      : study_(study), question_(study.question_), builders_(builders), means_(means) {}

  Report report() && {
    describe_question();
    if (study_.counted_) count_levels(*study_.counted_);
    if (study_.states_) probe_states(*study_.states_);
    if (question_.has_input) count_input();
    for (const auto& made : made_) builders_[made.first].discard_scratch_checkpoints();
    return std::move(report_);
  }

 private:
  Table open(const Origin& origin) {
    if (const Table* stored = std::get_if<Table>(&origin)) return *stored;
    const std::size_t number = std::get<std::size_t>(origin);
    const TableBuilder& builder = builders_[number];
    if (!made_.contains(number))
      made_.emplace(number, builder.scratch_table(means_.store.scratch_folder(builder.options())));
    return made_.at(number);
  }

  std::vector<Table> plain_tables() {
    std::vector<Table> tables;
    for (const Origin& origin : study_.plain_) tables.push_back(open(origin));
    return tables;
  }

  void describe_question() {
    const std::vector<NamedTable>& chain = question_.chain.tables;
    report_.heading = study_.heading_;
    if (chain.size() > 1) {
      for (const NamedTable& table : chain)
        report_.chain.push_back(table.problem.name + std::string(table.problem.metric.file_suffix));
    }
    if (!question_.neutral.empty())
      report_.neutrality = {.rotations = question_.neutral, .ways = study_.ways_.size()};
    if (question_.condition) report_.given = question_.condition->name;
    if (question_.sample)
      report_.sampling = {.seed = question_.sample->seed, .with_inverse = question_.sample->with_inverse};
  }

  void count_levels(const Origin& origin) {
    const std::size_t* number = std::get_if<std::size_t>(&origin);
    if (number != nullptr && study_.searches_[*number].counts_only &&
        (!question_.classes || builders_[*number].counts_classes())) {
      Census census = builders_[*number].census();
      report_.histogram = std::move(census.histogram);
      if (question_.classes) report_.classes = std::move(census.classes);
      return;
    }
    const Table table = open(origin);
    report_.histogram = table.header().histogram;
    if (study_.against_ && question_.against) {
      const Table other = open(*study_.against_);
      report_.joint = {.against = question_.against->label,
                       .counts = count_joint(table, other, means_.threads_for("counting"))};
    }
    if (question_.classes) report_.classes = count_classes(table, means_.threads_for("counting"));
    if (question_.antipodes == 0) return;
    for (const std::vector<Turn>& turns : antipodes(table, *means_.source, question_.antipodes))
      report_.antipodes.push_back(format_turns(table.problem().puzzle, turns));
  }

  void probe_states(const States& states) {
    const std::vector<Table> tables = plain_tables();
    const std::optional<Question::Sample>& sample = question_.sample;
    const bool with_inverse = sample && sample->with_inverse;
    const BestWay measure(tables, states.population.group(), study_.ways_,
                          with_inverse ? BestWay::Sides::kStateAndInverse : BestWay::Sides::kState);
    const std::uint64_t size = sample ? sample->size : states.list.value().size();
    for (const Table& table : tables) {
      // So many probes will touch every frame, and a table that is expanded at once gets huge pages.
      if (size > kStatesWorthAFrame * table.file().frames()) table.file().load_all(means_.threads);
    }
    // That there is no way to scramble is better found before the counting.
    std::optional<StateScrambler> scrambler;
    if (question_.antipodes != 0)
      scrambler.emplace(study_.problem(), colours_that_matter(with_inverse), *means_.source);

    const TallyOptions options{.for_each = means_.threads_for(sample ? "sampling" : "counting"),
                               .farthest = question_.antipodes};
    Tallies tally = sample ? tally_sample(states.population, sample->size, sample->seed, measure, options)
                           : tally_list(states.list.value(), measure, options);
    if (tally.counts.empty() && tally.beyond == 0)
      throw InputError("no state that is asked about is legal and can reach the goal of " +
                       study_.problem().name);
    if (tally.beyond != 0) tally.counts.resize(tables.front().header().histogram.counts.size());
    report_.histogram = {.counts = std::move(tally.counts), .partial = tally.beyond != 0};
    report_.beyond = tally.beyond;
    if (!scrambler) return;
    for (const Permutation& state : tally.farthest)
      report_.antipodes.push_back(format_turns(study_.problem().puzzle, scrambler->scramble(state)));
  }

  [[nodiscard]] Colouring colours_that_matter(bool with_inverse) const {
    const Problem& problem = study_.problem();
    if (with_inverse) return identity(problem.puzzle.points());
    const Colouring colours = colours_of_ways(problem, study_.ways_, question_.condition);
    return question_.chain.tables.size() > 1 ? refine(colours, whole_colours(problem)) : colours;
  }

  void count_input() {
    const std::vector<Table> tables = plain_tables();
    Counts counts(1);
    for (const Table& table : tables) counts.resize(counts.size() + table.header().histogram.depth());
    means_.count_input(*neutral_solver_of(tables, question_.neutral), counts);
    while (counts.size() > report_.histogram.counts.size() && counts.back() == 0) counts.pop_back();
    report_.input = std::move(counts);
  }

  const Study& study_;
  const Question& question_;
  std::span<const TableBuilder> builders_;
  const Means& means_;
  /// By the number of their search.
  std::map<std::size_t, Table> made_;
  Report report_;
};

Report Study::run(std::span<const TableBuilder> builders, const Means& means) const {
  return Run(*this, builders, means).report();
}

}  // namespace cubetab
