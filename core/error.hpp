// The exceptions that the libraries throw. A message names its cause and reads as one line.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace cubetab {

/// What might help. A library only says which; each front end puts it in its own words, such as an option's
/// name.
enum class Remedy : std::uint8_t {
  kNone,
  // For a lack of memory.
  kMoreMemory,
  kMoreMemoryOrFewerLevels,
  kMoreMemoryOrFewerPieces,
  kMoreMemoryOrSample,
  kSpill,
  kRankedSearch,
  kSortedLevels,
  // For anything else.
  kNameMoves,
  kOtherCubeSize,
  kReadAsSequence,
  kListTables,
  kNameFolder,
  kOtherName,
  kOneProcess,
  kSample,
};

constexpr bool is_for_lack_of_memory(Remedy remedy) {
  return remedy >= Remedy::kMoreMemory && remedy <= Remedy::kSortedLevels;
}

/// A failure that is not the fault of what was asked: a damaged file, a full disk, too little memory.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause, Remedy remedy = Remedy::kNone)
      : std::runtime_error(cause), remedy_(remedy) {}
  [[nodiscard]] Remedy remedy() const { return remedy_; }

 private:
  Remedy remedy_;
};

/// Bad input or usage.
class InputError : public Error {
 public:
  using Error::Error;
};

/// A build was asked to stop, and all members of its cluster have.
class Stopped : public Error {
 public:
  using Error::Error;
};

/// A solver found no answer for one cube within its limits. The next cube may fare better.
class GaveUp : public Error {
 public:
  using Error::Error;
};

}  // namespace cubetab
