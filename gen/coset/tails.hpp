// The last moves of all sequences into the subgroup, listed once for each coset near it.
//
// Near the subgroup a search hardly branches: on the cube, each of its last seven levels has about as many
// nodes as there are sequences, and each node would probe all its children to find the one that goes on. With
// the tails at hand the search ends seven moves early. They are stored for the table's own entries, so its
// symmetries make 45 million tails into three, and half of those stand for their twins.
#pragma once

#include "gen/coset/descent.hpp"
#include "gen/coset/twins.hpp"
#include "tables/probe/perfect_hash.hpp"

namespace cubetab {

class Tails {
 public:
  /// What the longest may take.
  static constexpr double kMostBytes = 96 << 20U;

  /// For one call of `list`. Their rows then stay in L1.
  static constexpr std::size_t kMostNodes = 128;

  struct Found {
    UnsetVector<RowChain> chains;
    UnsetVector<Twin> twins;
  };

  /// Of at most `most_length` moves. `graph` must outlive it.
  Tails(const Subgroup& subgroup, const CosetGraph& graph, const TwinMoves& twins, std::size_t most_length,
        const Team& team);

  /// That of each. It is 0 where they would not pay, or the table does not allow them.
  [[nodiscard]] std::size_t length() const { return length_; }
  /// The tails of `count` nodes from `first` on, which have that many moves to go. Each starts from the place
  /// of its node among those.
  void list(const PageNodes& nodes, std::size_t first, std::size_t count, Found& tails) const;
  /// For a visit that will ask for so many nodes of a page.
  void prefetch(std::uint32_t page, std::size_t nodes) const;

 private:
  struct Page {
    /// Takes the place of each entry near the subgroup to its number.
    PerfectHash numbers;
    std::size_t first_number = 0;
    std::size_t end_number = 0;
  };

  /// Those that may have tails, in the order of their addresses. It numbers them too.
  [[nodiscard]] std::vector<Descent::Root> near_entries(const Team& team);
  void find_tails(const Subgroup& subgroup, const CanonicalSequences& rules, const Team& team);
  /// Leaves one tail of each pair.
  void drop_twins(const TwinMoves& twins);
  void translate_words();
  void list_joints();

  const CosetGraph& graph_;
  Words words_;
  std::size_t length_ = 0;
  std::vector<Page> pages_;
  /// For each near entry, and after the last: where its tails start.
  std::vector<std::uint32_t> starts_;
  /// Their moves are as the entry's own state makes them.
  UnsetVector<Phrase> phrases_;
  /// For each: all ones if it stands for its twin too, and otherwise 0.
  std::vector<Twin> twin_masks_;
  /// For each word, the Twin of a tail that ends with it.
  std::vector<Twin> twins_;
  /// For each frame and each word of an image, the word of the real state.
  std::vector<std::uint16_t> real_words_;
  /// For each state of the automaton and each word: 1 if a tail that starts with it is needed there.
  std::vector<std::uint8_t> joints_;
};

}  // namespace cubetab
