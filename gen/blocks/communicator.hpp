// How the processes that share one search talk. All members must make the same calls in the same order,
// except of `start`.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/system/limits.hpp"
#include "gen/blocks/partition.hpp"

namespace cubetab {

/// Bytes for another member, or room for some from one.
struct Message {
  std::size_t member;
  std::span<std::uint8_t> bytes;
};

/// Messages on their way. Only the thread that started them may use it.
class Transfer {
 public:
  Transfer() = default;
  Transfer(const Transfer&) = delete;
  Transfer& operator=(const Transfer&) = delete;
  virtual ~Transfer() = default;

  /// Over most networks, messages move only during a call of the library. This is one that does not wait.
  /// It returns whether all have moved.
  virtual bool make_progress() = 0;
  virtual void wait() = 0;
};

class Communicator {
 public:
  using Bytes = std::vector<std::uint8_t>;

  Communicator() = default;
  Communicator(const Communicator&) = delete;
  Communicator& operator=(const Communicator&) = delete;
  virtual ~Communicator() = default;

  [[nodiscard]] virtual std::size_t rank() const = 0;
  [[nodiscard]] virtual std::size_t size() const = 0;
  [[nodiscard]] virtual Sharing sharing() const { return {}; }
  /// The sum of all members' values.
  [[nodiscard]] virtual std::uint64_t sum(std::uint64_t value) const = 0;
  /// Messages from one member to another arrive in the order in which they were started. One may be shorter
  /// than its room.
  [[nodiscard]] virtual std::unique_ptr<Transfer> start(std::span<const Message> outgoing,
                                                        std::span<const Message> incoming) const = 0;

  /// Gives each member its own of `outgoing`, and returns what each gave this one.
  [[nodiscard]] std::vector<Bytes> all_to_all(std::vector<Bytes> outgoing) const;
  /// The values of all members.
  [[nodiscard]] std::vector<std::uint64_t> all_gather(std::uint64_t value) const;

  [[nodiscard]] bool leads() const { return rank() == 0; }
  [[nodiscard]] bool any(bool value) const { return sum(value ? 1 : 0) != 0; }
  /// Whether all members have the same.
  [[nodiscard]] bool agree(std::string_view bytes) const;
  /// Throws InputError unless they agree on what stands for their job.
  void require_same_job(std::string_view mark) const;
  [[nodiscard]] Partition partition(std::size_t pages) const { return {.pages = pages, .members = size()}; }
  [[nodiscard]] PageRange own_pages(std::size_t pages) const { return partition(pages).share(rank()); }
};

/// A process by itself.
const Communicator& alone();

// All members run one build on one kind of machine, so numbers travel as they lie in memory.

template <class T>
Communicator::Bytes to_bytes(std::span<const T> values) {
  const auto* const first = reinterpret_cast<const std::uint8_t*>(values.data());
  return {first, first + values.size_bytes()};
}

template <class T>
std::vector<T> from_bytes(const Communicator::Bytes& bytes) {
  std::vector<T> values(bytes.size() / sizeof(T));
  std::copy(bytes.begin(), bytes.end(), reinterpret_cast<std::uint8_t*>(values.data()));
  return values;
}

}  // namespace cubetab
