// A few moves as one number, so that they can be made by one product. The moves are its digits, each plus
// one, with the first move lowest. So 0 is no move, and m + 1 is move m alone.
#pragma once

#include <algorithm>

#include "core/group/permutation.hpp"

namespace cubetab {

using Word = std::uint16_t;

class Words {
 public:
  explicit Words(std::size_t moves) : base_(moves + 1), size_(base_) {
    // Their rows then stay in L2.
    constexpr std::size_t kMostWords = 8192;
    for (; size_ * base_ <= kMostWords; size_ *= base_) ++length_;
  }

  /// All words are below this.
  [[nodiscard]] std::size_t size() const { return size_; }
  /// The most moves of one.
  [[nodiscard]] std::size_t length() const { return length_; }

  [[nodiscard]] Word word_of(std::span<const std::size_t> moves) const {
    std::size_t word = 0;
    for (auto move = moves.rbegin(); move != moves.rend(); ++move) word = word * base_ + *move + 1;
    return static_cast<Word>(word);
  }
  [[nodiscard]] Path moves_of(std::size_t word) const {
    Path moves;
    for (; word != 0; word /= base_) {
      if (word % base_ != 0) moves.push_back(word % base_ - 1);
    }
    return moves;
  }

 private:
  std::size_t base_;
  std::size_t size_;
  std::size_t length_ = 1;
};

}  // namespace cubetab
