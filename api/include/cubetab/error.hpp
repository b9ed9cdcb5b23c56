// What every function of cubetab::v2 throws.
#pragma once

#include <stdexcept>
#include <string>

namespace cubetab::v2 {

/// Its message names the cause.
class Error : public std::runtime_error {
 public:
  /// Later releases may add kinds.
  enum class Kind {
    /// A bad argument, such as a sequence with an unknown move, or a state that the moves cannot solve.
    kBadInput,
    kMissingTable,
    /// The memory limit is too low, or the system refused memory.
    kOutOfMemory,
    /// By the stop token.
    kStopped,
    /// Any without a kind of its own, such as a damaged file or a full disk.
    kFailure,
    /// A search found no solution within its limits.
    kGaveUp,
  };

  Error(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}

  [[nodiscard]] Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

}  // namespace cubetab::v2
