#include "core/system/crew.hpp"

#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "core/system/threads.hpp"

namespace cubetab {

bool Crew::hire() const {
  unsigned busy = busy_.load(std::memory_order_relaxed);
  return busy < threads_ && busy_.compare_exchange_strong(busy, busy + 1);
}

bool Crew::dismiss() const {
  unsigned busy = busy_.load(std::memory_order_relaxed);
  return busy > threads_ && busy_.compare_exchange_strong(busy, busy - 1);
}

void Crew::Shift::run(std::size_t tasks, const Worker& own,
                      const std::function<Worker()>& make_helper) const {
  std::atomic<std::size_t> next = 0;
  std::mutex failure_lock;
  std::exception_ptr failure;
  const auto fail = [&] {
    next = tasks;
    const std::scoped_lock guard(failure_lock);
    failure = std::current_exception();
  };
  const auto help = [&](const Elsewhere& elsewhere) {
    elsewhere.send(pthread_self());
    try {
      const Worker worker = make_helper();
      for (std::size_t task = next++; task < tasks; task = next++) {
        worker(task);
        if (crew_.dismiss()) return;
      }
    } catch (...) {
      fail();
    }
    --crew_.busy_;
  };

  std::vector<std::jthread> helpers;
  bool may_hire = static_cast<bool>(make_helper);
  try {
    for (std::size_t task = next++; task < tasks; task = next++) {
      for (std::size_t taken = next; may_hire && taken < tasks && crew_.hire(); ++taken) {
        const Elsewhere elsewhere;
        try {
          elsewhere.send(helpers.emplace_back(help, elsewhere).native_handle());
        } catch (const std::system_error&) {
          // The threads that did start take the rest.
          --crew_.busy_;
          may_hire = false;
        }
      }
      own(task);
    }
  } catch (...) {
    fail();
  }
  helpers.clear();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace cubetab
