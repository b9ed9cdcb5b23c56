#include "gen/coset/tails.hpp"

#include <numeric>

#include "gen/coset/subgroup.hpp"
#include "tables/probe/paged_entries.hpp"

namespace cubetab {
namespace {

/// Making this many takes a few tenths of a second.
constexpr double kMostTails = 8e6;
/// Beyond this, the table of joints would leave the cache.
constexpr std::size_t kMostJoints = 1 << 20U;

/// For each frame, the real move that each move of the image stands for. Nothing unless all keep the rules by
/// which tails are chosen, as they need not where the table overlooks some pieces.
std::optional<std::vector<Permutation>> real_moves_of(const Subgroup& subgroup, const Frames& frames,
                                                      const CanonicalSequences& rules) {
  std::vector<Permutation> squares;
  for (const Move& move : subgroup.whole().moves) squares.push_back(power(move.permutation, 2));
  std::vector<Permutation> all;
  for (std::size_t frame = 0; frame < frames.size(); ++frame) {
    Permutation seen;
    while (seen.size() < rules.moves()) seen.push_back(static_cast<Point>(frames.move_seen(frame, seen.size())));
    if (!is_permutation(seen)) return std::nullopt;
    for (std::size_t first = 0; first < seen.size(); ++first) {
      if (subgroup.is_swept(first) != subgroup.is_swept(seen[first])) return std::nullopt;
      for (std::size_t second = 0; second < seen.size(); ++second) {
        if (rules.commute(first, second) != rules.commute(seen[first], seen[second]) ||
            rules.merge(first, second) != rules.merge(seen[first], seen[second]) ||
            (squares[first] == squares[second]) != (squares[seen[first]] == squares[seen[second]]))
          return std::nullopt;
      }
    }
    all.push_back(inverse(seen));
  }
  return all;
}

/// Whether the moves can be put in an order that ends in one that a sweep makes.
bool may_end_in_a_sweep(const Subgroup& subgroup, const CanonicalSequences& rules, const Path& path) {
  for (auto move = path.begin(); move != path.end(); ++move) {
    const auto commutes = [&](std::size_t later) { return rules.commute(*move, later); };
    if (subgroup.is_swept(*move) && std::all_of(move + 1, path.end(), commutes)) return true;
  }
  return false;
}

}  // namespace

Tails::Tails(const Subgroup& subgroup, const CosetGraph& graph, std::size_t most_length,
             const ForEach& for_each)
    : graph_(graph), words_(graph.branching.moves()) {
  const PagedEntries* const paged = graph.table.table().paged();
  if (paged == nullptr || graph.branching.states() * words_.size() > kMostJoints) return;
  // An entry that is no state could not be told from one that is.
  const Layout& layout = paged->index().layout();
  if (layout.pages() * layout.lines() * layout.bits() != graph.table.table().header().histogram.states()) return;
  const CanonicalSequences rules(subgroup.whole(), CanonicalSequences::Orders::kOne);
  const auto real_moves = real_moves_of(subgroup, graph.follower.frames(), rules);
  if (!real_moves) return;

  double tails = static_cast<double>(rules.moves()) / static_cast<double>(layout.symmetries.size());
  for (; length_ < std::min(most_length, Leaf::kWords * words_.length()) && tails <= kMostTails; ++length_)
    tails *= graph.branching.growth();
  if (length_ == 0) return;
  pages_.resize(paged->index().stored_pages());
  for_each(pages_.size(), [&](std::size_t page) {
    pages_[page] = list_page(subgroup, rules, static_cast<std::uint32_t>(page));
  });
  translate_words(*real_moves);
  list_joints();
}

Tails::Page Tails::list_page(const Subgroup& subgroup, const CanonicalSequences& rules,
                             std::uint32_t page) const {
  const PagedEntries& paged = *graph_.table.table().paged();
  const Layout& layout = paged.index().layout();
  std::vector<Descent::Node> roots;
  std::vector<std::uint32_t> distances(layout.bits());
  for (std::uint16_t line = 0; line < layout.lines(); ++line) {
    paged.read_line({.page = page, .line = line}, distances);
    for (std::uint16_t bit = 0; bit < distances.size(); ++bit) {
      if (distances[bit] <= length_) roots.push_back({.cursor = {.address = {page, line, bit}}});
    }
  }

  std::vector<std::pair<std::uint16_t, Tail>> found;
  Descent descent(graph_);
  Path path;
  descent.run(roots, length_, length_, [&](std::size_t depth, std::span<const Descent::Node> nodes) {
    for (std::size_t node = 0; depth == length_ && node < nodes.size(); ++node) {
      const Address root = roots[descent.trace(depth, node, path)].cursor.address;
      if (may_end_in_a_sweep(subgroup, rules, path)) continue;
      Tail tail{.bit = root.bit, .words = {}};
      std::span<const std::size_t> rest = path;
      for (Word& word : tail.words) {
        const std::size_t moves = std::min(rest.size(), words_.length());
        word = words_.word_of(rest.first(moves));
        rest = rest.subspan(moves);
      }
      found.emplace_back(root.line, tail);
    }
  });
  std::ranges::sort(found, {}, [](const std::pair<std::uint16_t, Tail>& item) {
    return std::tie(item.first, item.second.bit, item.second.words);
  });

  Page listed{.starts = std::vector<std::uint32_t>(layout.lines() + 1), .tails = {}};
  listed.tails.reserve(found.size());
  for (const auto& [line, tail] : found) {
    ++listed.starts[line + 1];
    listed.tails.push_back(tail);
  }
  std::partial_sum(listed.starts.begin(), listed.starts.end(), listed.starts.begin());
  return listed;
}

void Tails::translate_words(std::span<const Permutation> real_moves) {
  for (const Permutation& real : real_moves) {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      Path moves = words_.moves_of(word);
      for (std::size_t& move : moves) move = real[move];
      real_words_.push_back(words_.word_of(moves));
    }
  }
}

// A frame may change the order of commuting moves, so a tail need not be canonical. But whichever move can
// come first in it must be allowed after the node, or the whole sequence is listed in another order. The
// exception is a square: U' U' may stand for U U.
void Tails::list_joints() {
  for (std::size_t state = 0; state < graph_.branching.states(); ++state) {
    const std::span<const Branching::Branch> allowed = graph_.branching.at_front(state);
    for (std::size_t word = 0; word < words_.size(); ++word) {
      const Path moves = words_.moves_of(word);
      const bool may_be_square = moves.size() < 2 ? length_ > 1 : moves[0] == moves[1];
      const bool is_needed = moves.empty() || may_be_square ||
                             std::ranges::count(allowed, moves.front(), &Branching::Branch::extension) != 0;
      joints_.push_back(is_needed ? 1 : 0);
    }
  }
}

void Tails::leaves_of(std::span<const Descent::Node> nodes, UnsetVector<Leaf>& leaves) const {
  const auto start_of = [&](const Descent::Node& node) {
    return &pages_[node.cursor.address.page].starts[node.cursor.address.line];
  };
  for (const Descent::Node& node : nodes) prefetch_memory(start_of(node));
  std::size_t room = 0;
  for (const Descent::Node& node : nodes) {
    const std::uint32_t* const start = start_of(node);
    prefetch_memory(pages_[node.cursor.address.page].tails.data() + start[0]);
    room += start[1] - start[0];
  }

  leaves.resize(room);
  std::size_t count = 0;
  for (std::uint32_t number = 0; number < nodes.size(); ++number) {
    const Descent::Node& node = nodes[number];
    const std::uint32_t* const start = start_of(node);
    const Word* const real = &real_words_[node.cursor.symmetry * words_.size()];
    const std::uint8_t* const joints = &joints_[node.automaton * words_.size()];
    for (const Tail& tail :
         std::span(pages_[node.cursor.address.page].tails).subspan(start[0], start[1] - start[0])) {
      if (tail.bit != node.cursor.address.bit) continue;
      const Word first = real[tail.words[0]];
      leaves[count] = {.node = number, .words = {first, real[tail.words[1]], real[tail.words[2]]}};
      count += joints[first];
    }
  }
  leaves.resize(count);
}

}  // namespace cubetab
