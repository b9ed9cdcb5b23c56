// Where the search for one cube gives up.
#pragma once

#include "cli/options/option.hpp"
#include "solver/limits.hpp"

namespace cubetab::cli {

struct LimitOptions {
  explicit LimitOptions(OptionList& list)
      : max_length(list,
                   {.names = {"--max-length"},
                    .help = "Give no longer solution; two-phase stops at the first (default: 20, in qtm 26)",
                    .if_unread = refused("it goes with --method two-phase or optimal, and no --table")},
                   a_whole_number(0)),
        time_limit(list,
                   {.names = {"--time-limit"},
                    .help = "Seconds of search for each cube; two-phase alone improves until then",
                    .argument = kSecondsArgument,
                    .if_unread = refused(
                        "it goes with --method two-phase, optimal, sat or smt, and no walk of a table")},
                   a_positive_number) {}

  [[nodiscard]] bool given() const { return max_length.given() || time_limit.given(); }
  SearchLimits take() { return {.max_length = max_length.take(), .seconds = time_limit.take()}; }

  Value<std::size_t> max_length;
  Value<double> time_limit;
};

}  // namespace cubetab::cli
