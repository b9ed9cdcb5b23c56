// A decision procedure for a planning instance.
#pragma once

#include "core/system/deadline.hpp"
#include "solver/sat/planning_instance.hpp"

namespace cubetab {

class Decider {
 public:
  enum class Verdict : std::uint8_t { kSolved, kImpossible, kOutOfTime };

  Decider() = default;
  Decider(const Decider&) = delete;
  Decider& operator=(const Decider&) = delete;
  virtual ~Decider() = default;

  /// Looks for a path of exactly `length` moves that is not among those that it gave before, and sets `path`.
  /// Lengths never decrease from call to call.
  virtual Verdict next_path(std::size_t length, Deadline deadline, Path& path) = 0;
};

}  // namespace cubetab
