// Whether and how reports are drawn.
#pragma once

#include "cli/options/table_options.hpp"
#include "cli/output/streams.hpp"
#include "tables/report/plot.hpp"

namespace cubetab::cli {

struct Plot {
  /// "-" for standard output.
  std::string path;
  PlotStyle style;
};

class PlotOptions {
 public:
  explicit PlotOptions(OptionList& list);

  /// Throws InputError for an option that has nothing to act on. `has_caption` says whether the text has one.
  void refuse_misfits(bool has_caption) const;
  /// Nothing unless a plot is asked for. It may not be written over one of `tables`.
  std::optional<Plot> take(const std::vector<NamedTable>& tables);
  /// That of the text, whose caption is the title.
  ReportStyle take_style(Format format, Choice<Colour>& colour);

 private:
  /// Empty if none is given.
  std::string take_title() { return title_.take().value_or(""); }

  Value<std::string> plot_;
  OptionalChoice<PlotStyle::Values> values_;
  Flag log_;
  Value<std::string> title_;
};

}  // namespace cubetab::cli
