// Where the search for one cube gives up.
#pragma once

#include "cli/options/option.hpp"
#include "solver/limits.hpp"

namespace cubetab::cli {

struct LimitOptions {
  explicit LimitOptions(OptionList& list)
      : max_length(
            list,
            {.names = {"--max-length"},
             .help = "Give no longer solution; two-phase stops at the first, and by default at 20 (qtm: 26)",
             .if_unread = without_search("two-phase or optimal")},
            a_whole_number(0)),
        time_limit(list,
                   {.names = {"--time-limit"},
                    .help = "Seconds of search for each cube; two-phase alone improves until then",
                    .argument = kSecondsArgument,
                    .if_unread = without_search("two-phase, optimal, sat or smt")},
                   a_positive_number) {}

  [[nodiscard]] bool given() const { return max_length.given() || time_limit.given(); }
  SearchLimits take() { return {.max_length = max_length.take(), .seconds = time_limit.take()}; }

  Value<std::size_t> max_length;
  Value<double> time_limit;

 private:
  static IfUnread without_search(const std::string& methods) {
    return refused("it goes with --method " + methods +
                   ", and not with --table, --name, --neutral or --fixed-frame, which walk a table");
  }
};

}  // namespace cubetab::cli
