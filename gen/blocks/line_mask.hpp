// Summaries have a bit for each line: line i is bit i % 64 of word i / 64, and the spare bits are 0.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace cubetab {

constexpr std::size_t kWordBits = 64;

constexpr std::size_t words_for(std::size_t lines) {
  return (lines + kWordBits - 1) / kWordBits;
}

inline void mark(std::uint64_t* summary, std::size_t line) {
  summary[line / kWordBits] |= std::uint64_t{1} << line % kWordBits;
}

/// The same for one that other threads mark too. Returns whether the bit was clear.
inline bool mark_shared(std::uint64_t* summary, std::size_t line) {
  const std::atomic_ref word(summary[line / kWordBits]);
  const std::uint64_t bit = std::uint64_t{1} << line % kWordBits;
  return (word.load(std::memory_order_relaxed) & bit) == 0 &&
         (word.fetch_or(bit, std::memory_order_relaxed) & bit) == 0;
}

inline bool any_marked(const std::uint64_t* summary, std::size_t lines) {
  return std::any_of(summary, summary + words_for(lines), [](std::uint64_t word) { return word != 0; });
}

/// std::popcount is a call on baseline x86, which lacks the instruction.
constexpr std::size_t count_ones(std::uint64_t bits) {
  bits -= bits >> 1U & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2U & 0x3333333333333333);
  return ((bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56U;
}

inline std::size_t count_marked(const std::uint64_t* summary, std::size_t lines) {
  std::size_t count = 0;
  for (std::size_t word = 0; word < words_for(lines); ++word) count += count_ones(summary[word]);
  return count;
}

template <class Visit>
void for_each_marked(const std::uint64_t* summary, std::size_t lines, Visit visit) {
  for (std::size_t word = 0; word < words_for(lines); ++word) {
    for (std::uint64_t bits = summary[word]; bits != 0; bits &= bits - 1) {
      visit(word * kWordBits + static_cast<std::size_t>(std::countr_zero(bits)));
    }
  }
}

/// Calls visit(first, count) for each longest run of lines whose words are not 0.
template <class Visit>
void for_each_marked_run(const std::uint64_t* summary, std::size_t lines, Visit visit) {
  for (std::size_t word = 0; word < words_for(lines); ++word) {
    if (summary[word] == 0) continue;
    const std::size_t first = word * kWordBits;
    while (word < words_for(lines) && summary[word] != 0) ++word;
    visit(first, (word * kWordBits < lines ? word * kWordBits : lines) - first);
  }
}

}  // namespace cubetab
