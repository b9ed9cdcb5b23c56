// A run is a sorted array of distinct keys of packed states. A level is one run, or several that follow each
// other in order.
#pragma once

#include <cstdint>
#include <memory>
#include <type_traits>
#include <vector>

namespace cubetab {

/// `Width` is the number of words in a key: a std::size_t, or a constant that unrolls these loops.
template <class Width>
bool key_less(const std::uint64_t* a, const std::uint64_t* b, Width words) {
  for (std::size_t word = 0; word < words; ++word) {
    if (a[word] != b[word]) return a[word] < b[word];
  }
  return false;
}

template <class Width>
void copy_key(const std::uint64_t* from, std::uint64_t* to, Width words) {
  for (std::size_t word = 0; word < words; ++word) to[word] = from[word];
}

/// Calls `body` with the width, as a constant for the common ones.
template <class Body>
void with_width(std::size_t words, Body body) {
  if (words == 1) {
    body(std::integral_constant<std::size_t, 1>{});
  } else if (words == 2) {
    body(std::integral_constant<std::size_t, 2>{});
  } else {
    body(words);
  }
}

/// Which of `count` equal ranges of keys holds this one. `count` is below 2^32.
inline std::size_t key_range(const std::uint64_t* key, std::size_t count) {
  return (key[0] >> 32U) * count >> 32U;
}

/// Leaves new words unset, so that the threads that fill a run are also the first to touch its pages.
template <class T>
struct UnsetAllocator : std::allocator<T> {
  template <class U, class... Values>
  void construct(U* place, Values... values) {
    ::new (static_cast<void*>(place)) U;
    ((*place = values), ...);
  }
};
using KeyWords = std::vector<std::uint64_t, UnsetAllocator<std::uint64_t>>;

struct KeyRun {
  std::size_t words = 1;
  KeyWords keys{};
  /// The distance of all its states, unless `depths` has one for each.
  std::uint32_t depth = 0;
  std::vector<std::uint32_t> depths{};

  [[nodiscard]] std::size_t size() const { return keys.size() / words; }
  [[nodiscard]] const std::uint64_t* key(std::size_t place) const { return keys.data() + place * words; }
  [[nodiscard]] std::uint32_t depth_of(std::size_t place) const {
    return depths.empty() ? depth : depths[place];
  }
  [[nodiscard]] std::uint64_t bytes() const {
    return keys.size() * sizeof(std::uint64_t) + depths.size() * sizeof(std::uint32_t);
  }
  /// The number of keys in the ranges before `range`, out of `count`.
  [[nodiscard]] std::size_t start_of(std::size_t range, std::size_t count) const;
};

/// Appends `run`, and merges small runs of like size. Thousands of tiny levels then make only a few runs.
void push_merging(std::vector<KeyRun>& runs, KeyRun run);

}  // namespace cubetab
