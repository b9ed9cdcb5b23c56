// How tables are searched. None of these options changes a count.
#pragma once

#include "cli/options/command.hpp"
#include "cli/options/machine_options.hpp"
#include "gen/build/store_source.hpp"

namespace cubetab::cli {

class SearchOptionGroup {
 public:
  /// Gives the options of a build that shows its progress under a table's name.
  using Builds = StoreSource::OptionsFor;

  explicit SearchOptionGroup(OptionList& list);

  /// Both are ceilings, and so are obeyed whatever the work.
  unsigned take_threads() { return threads_.take(); }
  bool take_quiet(const Invocation& invocation) { return quiet_.take() || !invocation.leads(); }
  /// For a solver that makes no table.
  Hardware take_hardware();
  /// Whether the user has chosen how a table is searched, and so wants one.
  [[nodiscard]] bool chooses_search() const { return search_.given(); }
  /// For the tables that the user asks for.
  Builds take_builds(const Invocation& invocation);
  /// The same for one of them, to its depth.
  BuildOptions take_build(const Invocation& invocation, const NamedTable& table);
  /// For the tables that a solver makes on its own account, and chooses the search of.
  Builds take_helper_builds(const Invocation& invocation);

 private:
  ThreadsOption threads_;
  MachineOptions machine_;
  Choice<bool> symmetry_;
  Choice<SearchKind> search_;
  Flag quiet_;
};

}  // namespace cubetab::cli
