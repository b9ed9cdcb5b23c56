// Where a search for one cube gives up, and the words in which it says so.
#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "core/error.hpp"

namespace cubetab {

struct SearchLimits {
  std::optional<std::size_t> max_length{};
  std::optional<double> seconds{};
};

inline void stop_if_requested(const std::stop_token& stop) {
  if (stop.stop_requested()) throw Stopped("stopped on request");
}

/// For a search that has found no solution of fewer than `length` moves.
inline std::string proof_of_least_length(std::size_t length) {
  if (length == 0) return "nothing was proved";
  return "proved: no solution has " + std::to_string(length - 1) + " moves or fewer";
}

inline std::string solutions_so_far(std::size_t count, const std::string& first) {
  return "found: " + std::to_string(count) + " solution(s), the first being " + first;
}

/// `result` is one of those two.
inline GaveUp time_ran_out(std::size_t length, const std::string& result) {
  return GaveUp("the time ran out at length " + std::to_string(length) + "; " + result);
}

}  // namespace cubetab
