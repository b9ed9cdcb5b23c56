// How much of the machine a command may use.
#pragma once

#include "cli/options/option.hpp"
#include "core/system/limits.hpp"
#include "gen/search_options.hpp"

namespace cubetab::cli {

class ThreadsOption {
 public:
  explicit ThreadsOption(OptionList& list);
  /// The most threads to use. Work that needs only one still obeys it.
  unsigned take(Sharing sharing = {});
  [[nodiscard]] bool given() const { return threads_.given(); }

 private:
  Value<std::size_t> threads_;
};

class MemoryOption {
 public:
  MemoryOption(OptionList& list, const std::string& work, IfUnread if_unread);
  /// `threads` will be started.
  std::uint64_t take(unsigned threads, Sharing sharing = {});

 private:
  Value<std::uint64_t> memory_;
};

/// These count only where a table is searched.
class MachineOptions {
 public:
  explicit MachineOptions(OptionList& list);
  /// Nothing for the fastest. Throws InputError if this machine lacks the one that is named.
  std::optional<Isa> take_isa();
  std::uint64_t take_memory(unsigned threads, Sharing sharing = {}) { return memory_.take(threads, sharing); }
  NumaPolicy take_numa() { return numa_.take(); }

 private:
  Choice<std::optional<Isa>> isa_;
  MemoryOption memory_;
  Choice<NumaPolicy> numa_;
};

/// For options that count only where a table is searched.
IfUnread without_a_search();

}  // namespace cubetab::cli
