// Which states a command is about, and in which ways they may be held. docs/recipes.md has examples.
#pragma once

#include "cli/options/table_options.hpp"

namespace cubetab::cli {

class NeutralOption {
 public:
  explicit NeutralOption(OptionList& list);

  [[nodiscard]] bool given() const { return list_.given(); }
  void refuse(const std::string& reason) const { list_.refuse(reason); }
  /// The list of rotations, which is empty if none is given. Throws InputError unless `puzzle` has them.
  std::string take(const Puzzle& puzzle);

 private:
  Value<std::string> list_;
};

class GivenOptions {
 public:
  explicit GivenOptions(OptionList& list);

  [[nodiscard]] bool given() const { return table_.given() || pieces_.given(); }
  /// Throws InputError if either option is given.
  void refuse(const std::string& reason) const;
  /// The problem whose goal the states of `puzzle` must meet, if there is one.
  std::optional<Problem> take(const Puzzle& puzzle, FolderOption& folder);

 private:
  Value<std::string> table_;
  Value<std::string> pieces_;
};

/// The value of --seed, or else a random one.
std::uint64_t take_seed(Value<std::size_t>& seed);

}  // namespace cubetab::cli
