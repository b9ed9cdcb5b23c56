#include "cli/options/output_options.hpp"

#include <algorithm>

namespace cubetab::cli {

Choice<Format> format_option(OptionList& list, const std::vector<Format>& formats) {
  Named<Format> named(kFormatNames.begin(), kFormatNames.end());
  std::erase_if(named, [&](const auto& format) { return std::ranges::count(formats, format.second) == 0; });
  return {
      list,
      {.names = {"--format"}, .help = "The form of the output", .if_unread = noted("no result is printed")},
      named};
}

Choice<Format> report_format_option(OptionList& list) {
  return format_option(list, {Format::kTable, Format::kJson, Format::kCsv, Format::kMarkdown, Format::kLatex,
                              Format::kTabular, Format::kBfile});
}

Choice<Colour> colour_option(OptionList& list) {
  return {list,
          {.names = {"--color"},
           .help = "Whether to use colours",
           .if_unread = noted("this output has no colours")},
          {{"auto", Colour::kAuto}, {"always", Colour::kAlways}, {"never", Colour::kNever}}};
}

Flag quiet_option(OptionList& list) {
  return {list,
          {.names = {"-q", "--quiet"},
           .help = "Print no progress",
           .if_unread = noted("there is no progress to print")}};
}

}  // namespace cubetab::cli
