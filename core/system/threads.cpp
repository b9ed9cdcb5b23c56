#include "core/system/threads.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace cubetab {

// A refusal, such as that of an empty set, costs speed at worst.
Elsewhere::Elsewhere() : allowed_(CpuSet::of_this_thread()), others_(allowed_) {
  others_.remove(static_cast<std::size_t>(sched_getcpu()));
}

void Elsewhere::send(pthread_t thread) const {
  if (others_.confine(thread)) allowed_.confine(thread);
}

ForEach on_threads(unsigned threads) {
  return [threads](std::size_t count, const std::function<void(std::size_t)>& body) {
    std::atomic<std::size_t> next = 0;
    std::mutex failure_lock;
    std::exception_ptr failure;
    std::size_t failed_number = count;
    const auto work = [&] {
      std::size_t number = 0;
      try {
        for (number = next++; number < count; number = next++) body(number);
      } catch (...) {
        next = count;
        const std::scoped_lock guard(failure_lock);
        if (number > failed_number) return;
        failure = std::current_exception();
        failed_number = number;
      }
    };
    // Either of two threads on one processor may be the one that runs.
    const Elsewhere elsewhere;
    const auto move_and_work = [&] {
      elsewhere.send(pthread_self());
      work();
    };
    std::vector<std::jthread> others;
    try {
      while (others.size() + 1 < std::min<std::size_t>(threads, count))
        elsewhere.send(others.emplace_back(move_and_work).native_handle());
    } catch (const std::system_error&) {
      // The threads that did start take the rest.
    }
    work();
    others.clear();
    if (failure) std::rethrow_exception(failure);
  };
}

}  // namespace cubetab
