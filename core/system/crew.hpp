// Shares some cores among callers that come on threads of their own, such as the cubes of a batch. A caller
// works through its tasks itself, and gets helpers whenever cores are idle. So many short jobs run side by
// side, and a long one that is left alone takes all cores.
#pragma once

#include <atomic>
#include <functional>

namespace cubetab {

class Crew {
 public:
  using Worker = std::function<void(std::size_t task)>;

  /// While it lives, its thread counts as busy.
  class Shift {
   public:
    explicit Shift(const Crew& crew) : crew_(crew) { ++crew_.busy_; }
    Shift(const Shift&) = delete;
    Shift& operator=(const Shift&) = delete;
    ~Shift() { --crew_.busy_; }

    /// Starts the tasks in increasing order, on this thread by `own`. Each helper calls `make_helper` first;
    /// if that is empty, none comes. Once all have ended, an exception of one is thrown again.
    void run(std::size_t tasks, const Worker& own, const std::function<Worker()>& make_helper) const;

   private:
    const Crew& crew_;
  };

  explicit Crew(unsigned threads) : threads_(threads) {}

 private:
  /// Counts one more thread as busy, if a core is idle.
  [[nodiscard]] bool hire() const;
  /// Counts one fewer, if there are more than cores.
  [[nodiscard]] bool dismiss() const;

  unsigned threads_;
  mutable std::atomic<unsigned> busy_ = 0;
};

}  // namespace cubetab
