// The last moves of all sequences into the subgroup, listed once for each coset near it.
//
// Near the subgroup a search hardly branches: on the cube, each of its last seven levels has about as many
// nodes as there are sequences, and each node would probe all its children to find the one that goes on. With
// the tails at hand the search ends seven moves early. They are stored for the table's own entries, so its
// symmetries make 45 million tails into three.
#pragma once

#include <array>

#include "core/for_each.hpp"
#include "gen/coset/descent.hpp"
#include "gen/coset/words.hpp"

namespace cubetab {

/// A whole sequence: a node of a descent, and then these words.
struct Leaf {
  static constexpr std::size_t kWords = 3;

  std::uint32_t node;
  std::array<Word, kWords> words;
};

class Tails {
 public:
  /// What the longest may take.
  static constexpr double kMostBytes = 96 << 20U;

  /// Of at most `most_length` moves. `graph` must outlive it.
  Tails(const Subgroup& subgroup, const CosetGraph& graph, std::size_t most_length, const ForEach& for_each);

  /// That of each. It is 0 where they would not pay, or the table does not allow them.
  [[nodiscard]] std::size_t length() const { return length_; }
  /// The leaves below `nodes`, which have that many moves to go. Those of a node lie together, and so do
  /// those that start alike.
  void leaves_of(std::span<const Descent::Node> nodes, UnsetVector<Leaf>& leaves) const;

 private:
  /// Its words are as the entry's own state makes them.
  struct Tail {
    std::uint16_t bit;
    std::array<Word, Leaf::kWords> words;
  };
  struct Page {
    /// For each line, and after the last.
    std::vector<std::uint32_t> starts;
    std::vector<Tail> tails;
  };

  [[nodiscard]] Page list_page(const Subgroup& subgroup, const CanonicalSequences& rules,
                               std::uint32_t page) const;
  void translate_words(std::span<const Permutation> real_moves);
  void list_joints();

  const CosetGraph& graph_;
  Words words_;
  std::size_t length_ = 0;
  std::vector<Page> pages_;
  /// For each frame and each word of an image, the word of the real state.
  std::vector<Word> real_words_;
  /// For each state of the automaton and each word: 1 if a tail that starts with it is needed there.
  std::vector<std::uint8_t> joints_;
};

}  // namespace cubetab
