// What `hist` can be asked about its tables. docs/recipes.md has examples.
#pragma once

#include "cli/options/cube_options.hpp"
#include "cli/options/population_options.hpp"
#include "gen/study/question.hpp"
#include "tables/report/format.hpp"

namespace cubetab::cli {

class QuestionOptions {
 public:
  explicit QuestionOptions(OptionList& list);

  /// One for each table, or for each chain of a sample. Throws InputError if `format` has no place for an
  /// answer.
  std::vector<Question> take(TableOptions& tables, Format format);
  /// Tells the user if the classes of `problem` are under only some of its symmetries.
  void remark_on_classes(const Problem& problem);

  CubeFileOptions input;

 private:
  void refuse_misfits(Format format) const;
  std::vector<NamedChain> take_chains(TableOptions& tables);
  std::optional<Question::Against> take_against(TableOptions& tables, const NamedTable& table);

  NeutralOption neutral_;
  GivenOptions given_;
  Value<std::size_t> sample_;
  Value<std::size_t> seed_;
  Flag inverse_;
  Flag chain_;
  Value<std::size_t> antipodes_;
  Value<std::string> against_;
  Flag classes_;
};

}  // namespace cubetab::cli
