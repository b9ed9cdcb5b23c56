// Some moves as one number, so that they are cheap to carry and to make.
//
// A word is a few moves that one product makes. They are its digits, each plus one, with the first move
// lowest. So 0 is no move, and m + 1 is move m alone. A phrase is the words of one RowChain, again from the
// lowest.
#pragma once

#include "core/group/permutation.hpp"
#include "kernels/rows.hpp"

namespace cubetab {

using Phrase = decltype(RowChain::factors);

class Words {
 public:
  static constexpr std::size_t kPerPhrase = RowChain::kFactors;

  explicit Words(std::size_t moves) : base_(moves + 1), size_(base_) {
    // The rows of those that are canonical then stay in L1.
    constexpr std::size_t kMostWords = 1024;
    for (; size_ * base_ <= kMostWords; size_ *= base_) ++length_;
  }

  /// All words are below this.
  [[nodiscard]] std::size_t size() const { return size_; }
  /// The most moves of one, and of a phrase.
  [[nodiscard]] std::size_t length() const { return length_; }
  [[nodiscard]] std::size_t phrase_length() const { return kPerPhrase * length_; }

  /// A phrase is the sum of (move + 1) * unit(place) over its moves.
  [[nodiscard]] Phrase unit(std::size_t place) const {
    Phrase unit = Phrase{1} << place / length_ * RowChain::kFactorBits;
    for (std::size_t digit = 0; digit < place % length_; ++digit) unit *= base_;
    return unit;
  }
  [[nodiscard]] Phrase phrase_of(const Path& moves) const {
    Phrase phrase = 0;
    for (std::size_t place = 0; place < moves.size(); ++place) phrase += (moves[place] + 1) * unit(place);
    return phrase;
  }
  void spell(Phrase phrase, Path& moves) const {
    moves.clear();
    for (std::size_t place = 0; place < kPerPhrase; ++place) {
      for (std::uint32_t word = RowChain::factor(phrase, place); word != 0; word /= base_) {
        if (word % base_ != 0) moves.push_back(word % base_ - 1);
      }
    }
  }
  [[nodiscard]] Path moves_of(Phrase phrase) const {
    Path moves;
    spell(phrase, moves);
    return moves;
  }

 private:
  std::uint32_t base_;
  std::size_t size_;
  std::size_t length_ = 1;
};

}  // namespace cubetab
