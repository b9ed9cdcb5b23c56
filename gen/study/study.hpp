// Answers a question with a report, in one of two ways. Where one table has just the states that are asked
// about, it is searched and its levels are counted; for neutrality that is a table with the goals of all
// ways. Otherwise the states are listed or drawn, and each is looked up in the plain table.
//
// A study says which searches it needs, and the caller plans them, so that those of several go side by side.
#pragma once

#include <variant>

#include "core/describe/neutrality.hpp"
#include "core/for_each.hpp"
#include "core/space/population.hpp"
#include "gen/build/table_store.hpp"
#include "gen/study/question.hpp"
#include "solver/solver.hpp"
#include "solver/table_source.hpp"
#include "tables/report/report.hpp"

namespace cubetab {

/// The distance of one of the caller's own cubes, from the solver that a study hands over.
std::size_t input_distance(const Solver& solver, const CubeInput& cube);

class Study {
 public:
  struct Search {
    NamedTable table;
    /// Whether no more is wanted of it than its counts, and perhaps its classes.
    bool counts_only = false;
  };

  struct Means {
    /// For the tables that are made on the way.
    TableStore store;
    /// It may be null unless there are antipodes.
    std::shared_ptr<const TableSource> source;
    unsigned threads = 1;
    /// Shares out a stage of the work, such as "sampling", among as many.
    std::function<ForEach(const std::string& stage)> threads_for;
    /// Adds the caller's own cubes to counts that have room for all, each by its input_distance.
    std::function<void(const Solver&, Counts&)> count_input{};
  };

  /// A table that is only looked up in is read from `folder` if it is there. Throws InputError for a question
  /// that cannot be answered.
  Study(Question question, const TableFolder& folder);

  [[nodiscard]] const Question& question() const { return question_; }
  /// That of `against` comes last.
  [[nodiscard]] const std::vector<Search>& searches() const { return searches_; }
  /// Whether it does more than count the levels of a table.
  [[nodiscard]] bool looks_at_states() const;

  // `builders` are for those searches, in order.
  /// Throws what would stop one of them, such as a lack of memory.
  void check(std::span<const TableBuilder> builders) const;
  [[nodiscard]] Report run(std::span<const TableBuilder> builders, const Means& means) const;

 private:
  /// A table that is on disk, or else the number of its search.
  using Origin = std::variant<Table, std::size_t>;
  /// The states that are listed or drawn.
  struct States {
    States(const Problem& problem, const std::optional<Problem>& condition)
        : population(problem, condition) {}

    Population population;
    /// Nothing for a sample.
    std::optional<Population::List> list;
  };
  class Run;

  [[nodiscard]] const Problem& problem() const { return question_.chain.tables.front().problem; }
  Origin need(const NamedTable& table, bool counts_only);
  void need_plain_tables(const TableFolder& folder);
  void plan_counting(const NamedTable& whole);
  void plan_probing();
  /// `table` with the goals of all ways, if it has such a form.
  [[nodiscard]] std::optional<NamedTable> joined(const NamedTable& table) const;

  Question question_;
  Heading heading_;
  std::vector<Way> ways_;
  std::vector<Search> searches_;
  /// The question's own tables, if anything is looked up in them.
  std::vector<Origin> plain_;
  // It has one of these two.
  std::optional<Origin> counted_;
  std::shared_ptr<const States> states_;
  std::optional<Origin> against_;
};

}  // namespace cubetab
