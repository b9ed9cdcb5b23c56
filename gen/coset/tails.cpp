#include "gen/coset/tails.hpp"

#include <deque>
#include <numeric>

#include "gen/coset/subgroup.hpp"
#include "gen/parallel.hpp"
#include "tables/probe/paged_entries.hpp"

namespace cubetab {
namespace {

/// Making this many takes a few tenths of a second.
constexpr double kMostTails = 8e6;
/// Beyond this, the table of joints would leave the cache.
constexpr std::size_t kMostJoints = 1 << 20U;

/// Whether all frames keep the rules by which tails are chosen. They need not, where the table overlooks some
/// pieces.
bool frames_keep_rules(const Subgroup& subgroup, const CosetGraph& graph, const CanonicalSequences& rules) {
  std::vector<Permutation> squares;
  for (const Move& move : subgroup.whole().moves) squares.push_back(power(move.permutation, 2));
  for (std::size_t frame = 0; frame < graph.follower().frames().size(); ++frame) {
    const Permutation& real = graph.real_moves(frame);
    for (std::size_t first = 0; first < real.size(); ++first) {
      if (subgroup.is_swept(first) != subgroup.is_swept(real[first])) return false;
      for (std::size_t second = 0; second < real.size(); ++second) {
        if (rules.commute(first, second) != rules.commute(real[first], real[second]) ||
            rules.merge(first, second) != rules.merge(real[first], real[second]) ||
            (squares[first] == squares[second]) != (squares[real[first]] == squares[real[second]]))
          return false;
      }
    }
  }
  return true;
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

Tails::Tails(const Subgroup& subgroup, const CosetGraph& graph, std::size_t most_length, const Team& team)
    : graph_(graph), words_(graph.moves()) {
  if (!graph.has_page_maps() || graph.branching().states() * words_.size() > kMostJoints) return;
  // An entry that is no state could not be told from one that is.
  const Layout& layout = graph.table().paged()->index().layout();
  if (layout.pages() * layout.lines() * layout.bits() != graph.table().header().histogram.states()) return;
  const CanonicalSequences rules(subgroup.whole(), CanonicalSequences::Orders::kOne);
  if (!frames_keep_rules(subgroup, graph, rules)) return;

  double tails = static_cast<double>(rules.moves()) / static_cast<double>(layout.symmetries.size());
  for (; length_ < std::min(most_length, words_.phrase_length()) && tails <= kMostTails; ++length_)
    tails *= graph.branching().growth();
  if (length_ == 0) return;
  lines_ = layout.lines();
  find_tails(subgroup, rules, team);
  translate_words();
  list_joints();
}

std::vector<Descent::Root> Tails::near_entries(const Team& team) const {
  const PagedEntries& paged = *graph_.table().paged();
  std::vector<std::vector<Descent::Root>> pages(paged.index().stored_pages());
  parallel_for_each(team.threads())(pages.size(), [&](std::size_t number) {
    const auto page = static_cast<std::uint32_t>(number);
    std::vector<std::uint32_t> distances(paged.index().layout().bits());
    for (std::uint16_t line = 0; line < lines_; ++line) {
      paged.read_line({.page = page, .line = line}, distances);
      if (std::ranges::min(distances) > length_) continue;
      for (std::uint16_t bit = 0; bit < distances.size(); ++bit) {
        if (distances[bit] <= length_) pages[page].push_back({.cursor = {.address = {page, line, bit}}});
      }
    }
  });
  std::vector<Descent::Root> roots;
  for (const std::vector<Descent::Root>& page : pages) roots.insert(roots.end(), page.begin(), page.end());
  return roots;
}

void Tails::find_tails(const Subgroup& subgroup, const CanonicalSequences& rules, const Team& team) {
  const std::vector<Descent::Root> roots = near_entries(team);
  std::vector<std::deque<PageNodes::Trail>> found(team.threads());
  const auto keep = [&](std::size_t thread, const PageNodes& nodes) {
    Path path;
    for (const PageNodes::Trail& trail : nodes.trails) {
      words_.spell(trail.moves, path);
      if (!may_end_in_a_sweep(subgroup, rules, path)) found[thread].push_back(trail);
    }
  };
  Descent::run(graph_, team, {.roots = roots, .length = length_, .depth = length_, .visit = keep});

  // A counting sort by root.
  std::vector<std::uint32_t> ends(roots.size());
  for (const auto& trails : found) {
    for (const PageNodes::Trail& trail : trails) ++ends[trail.root];
  }
  starts_.resize(graph_.entries().page_index().stored_pages() * lines_ + 1);
  for (std::size_t root = 0; root < roots.size(); ++root) {
    const Address address = roots[root].cursor.address;
    starts_[address.page * lines_ + address.line + 1] += ends[root];
    bits_.insert(bits_.end(), ends[root], address.bit);
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  phrases_.resize(bits_.size());
  for (const auto& trails : found) {
    for (const PageNodes::Trail& trail : trails) phrases_[--ends[trail.root]] = trail.moves;
  }
}

void Tails::translate_words() {
  for (std::size_t frame = 0; frame < graph_.follower().frames().size(); ++frame) {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      Path moves = words_.moves_of(word);
      for (std::size_t& move : moves) move = graph_.real_moves(frame)[move];
      real_words_.push_back(static_cast<std::uint16_t>(words_.phrase_of(moves)));
    }
  }
}

// A frame may change the order of commuting moves, so a tail need not be canonical. But whichever move can
// come first in it must be allowed after the node, or the whole sequence is listed in another order. The
// exception is a square: U' U' may stand for U U.
void Tails::list_joints() {
  for (std::size_t state = 0; state < graph_.branching().states(); ++state) {
    const std::span<const Branching::Branch> allowed = graph_.branching().at_front(state);
    for (std::size_t word = 0; word < words_.size(); ++word) {
      const Path moves = words_.moves_of(word);
      const bool may_be_square = moves.size() < 2 ? length_ > 1 : moves[0] == moves[1];
      const bool is_needed = moves.empty() || may_be_square ||
                             std::ranges::count(allowed, moves.front(), &Branching::Branch::extension) != 0;
      joints_.push_back(is_needed ? 1 : 0);
    }
  }
}

void Tails::prefetch(std::uint32_t page, std::size_t nodes) const {
  constexpr std::size_t kCacheLine = 64;
  const auto fetch = [](auto items) {
    for (std::size_t item = 0; item < items.size(); item += kCacheLine / sizeof items[0]) prefetch_memory<2>(&items[item]);
  };
  const std::span starts = std::span(starts_).subspan(page * lines_, lines_ + 1);
  const std::size_t tails = starts.back() - starts.front();
  if (nodes * kCacheLine < tails * sizeof(Phrase) + starts.size_bytes()) return;
  fetch(starts);
  fetch(std::span(bits_).subspan(starts.front(), tails));
  fetch(std::span(phrases_).subspan(starts.front(), tails));
}

// How many tails a node has is a toss of a coin. So one loop without branches finds them, and another has only
// those to translate.
void Tails::list(const PageNodes& nodes, std::size_t first, std::size_t count,
                 UnsetVector<RowChain>& tails) const {
  const std::span places = std::span(nodes.places).subspan(first, count);
  const std::uint32_t* const starts = &starts_[nodes.page * lines_];
  std::size_t room = 0;
  for (const PageNodes::Place place : places) room += starts[place.line + 1] - starts[place.line];
  tails.resize(room);
  RowChain* end = tails.data();
  for (std::uint32_t node = 0; node < count; ++node) {
    const PageNodes::Place place = places[node];
    for (std::size_t tail = starts[place.line], last = starts[place.line + 1]; tail < last; ++tail) {
      *end = {.factors = phrases_[tail], .first = node};
      end += static_cast<std::size_t>(bits_[tail] == place.bit);
    }
  }

  std::size_t kept = 0;
  for (const RowChain* tail = tails.data(); tail != end; ++tail) {
    const PageNodes::Trail& trail = nodes.trails[first + tail->first];
    const std::uint16_t* const real = &real_words_[trail.frame * words_.size()];
    Phrase moves = 0;
    for (std::size_t word = 0; word < Words::kPerPhrase; ++word)
      moves |= Phrase{real[RowChain::factor(tail->factors, word)]} << word * RowChain::kFactorBits;
    tails[kept] = {.factors = moves, .first = tail->first};
    kept += joints_[trail.automaton * words_.size() + RowChain::factor(moves, 0)];
  }
  tails.resize(kept);
}

}  // namespace cubetab
