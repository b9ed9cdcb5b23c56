// Numbers distinct rows of points, all of one width, for any threads at once. The numbers count from 0, in an
// order that depends on the timing.
//
// The keys are spread over shards with a lock each. Threads would still queue for the commonest, so a caller
// meets those first, on a sample, and then has them published. After that they are found without a lock.
#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "core/group/key_set.hpp"

namespace cubetab {

class SharedKeySet {
 public:
  explicit SharedKeySet(std::size_t width);

  std::uint32_t number_of(std::span<const Point> key);

  // No other thread may use the set meanwhile.
  void publish();
  /// By their numbers. They are valid until the next key is added.
  [[nodiscard]] std::vector<std::span<const Point>> keys() const;
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  struct Shard {
    explicit Shard(std::size_t width) : keys(width) {}

    std::mutex lock;
    KeySet keys;
    /// What each of those is in the whole set.
    std::vector<std::uint32_t> numbers;
  };

  KeySet published_;
  std::deque<Shard> shards_;
  std::atomic<std::uint32_t> size_ = 0;
};

}  // namespace cubetab
