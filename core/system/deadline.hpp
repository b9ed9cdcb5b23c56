// When a solver must give up.
#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace cubetab {

using Deadline = std::chrono::steady_clock::time_point;

/// Without `seconds`, it never comes.
inline Deadline deadline_in(std::optional<double> seconds) {
  if (!seconds) return Deadline::max();
  // The clock's type holds about 290 years.
  constexpr double kCentury = 3.2e9;
  const std::chrono::duration<double> time(std::min(*seconds, kCentury));
  return std::chrono::steady_clock::now() + std::chrono::duration_cast<Deadline::duration>(time);
}

inline bool has_passed(Deadline deadline) {
  return deadline != Deadline::max() && std::chrono::steady_clock::now() >= deadline;
}

}  // namespace cubetab
