// The options that say how results look.
#pragma once

#include "cli/options/option.hpp"
#include "cli/output/format.hpp"

namespace cubetab::cli {

/// The first of `formats` is the default.
Choice<Format> format_option(OptionList& list,
                             const std::vector<Format>& formats = {Format::kTable, Format::kJson});
/// With all that a report can take.
Choice<Format> report_format_option(OptionList& list);
Choice<Colour> colour_option(OptionList& list);
Flag quiet_option(OptionList& list);

}  // namespace cubetab::cli
