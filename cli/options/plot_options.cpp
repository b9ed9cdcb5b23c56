#include "cli/options/plot_options.hpp"

#include "cli/options/job_options.hpp"

namespace cubetab::cli {

PlotOptions::PlotOptions(OptionList& list)
    : plot_(list,
            {.names = {"--plot"},
             .help = "Also draw a chart in this SVG file",
             .argument = kFileArgument,
             .if_unread = in_a_dry_run()},
            any_text),
      values_(list,
              {.names = {"--values"},
               .help = "What the chart shows (default: counts, or shares beside a sample)",
               .if_unread = in_a_dry_run()},
              {kPlotValueNames.begin(), kPlotValueNames.end()}),
      log_(list,
           {.names = {"--log"}, .help = "Give the chart a logarithmic axis", .if_unread = in_a_dry_run()}),
      title_(list,
             {.names = {"--title"},
              .help = "The title of the chart, and the caption in LaTeX",
              .argument = {"TEXT"},
              .if_unread = in_a_dry_run()},
             any_text) {}

void PlotOptions::refuse_misfits(bool has_caption) const {
  if (plot_.given()) return;
  log_.refuse("it needs --plot");
  values_.refuse("it needs --plot");
  if (!has_caption) title_.refuse("it needs --plot or --format latex");
}

ReportStyle PlotOptions::take_style(Format format, Choice<Colour>& colour) {
  if (format == Format::kTable) return terminal_style(colour.take());
  return {.format = format, .caption = format == Format::kLatex ? take_title() : ""};
}

std::optional<Plot> PlotOptions::take(const std::vector<NamedTable>& tables) {
  const std::optional<std::string> path = plot_.take();
  if (!path) return std::nullopt;
  require_svg_name(*path);
  refuse_overwriting(plot_, *path, tables);
  return Plot{
      .path = *path,
      .style = {.values = values_.take_if_given(), .logarithmic = log_.take(), .title = take_title()}};
}

}  // namespace cubetab::cli
