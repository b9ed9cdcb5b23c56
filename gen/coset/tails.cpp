#include "gen/coset/tails.hpp"

#include <deque>
#include <numeric>

#include "gen/coset/fetch.hpp"
#include "gen/coset/subgroup.hpp"
#include "gen/parallel.hpp"
#include "tables/probe/paged_entries.hpp"

namespace cubetab {
namespace {

/// Making this many takes a few tenths of a second.
constexpr double kMostTails = 8e6;
/// Beyond this, the table of joints would leave the cache.
constexpr std::size_t kMostJoints = 1 << 20U;

/// A page with more near entries than this for each node is not worth fetching whole.
constexpr std::size_t kEntriesPerNode = 4;

std::uint64_t sum_of(const RowHash& hash, InPage place) {
  return ((std::uint64_t{place.line} << 16U | place.bit) + 1) * hash.weights[0];
}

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

bool frames_keep_twins(const CosetGraph& graph, const TwinMoves& twins) {
  for (std::size_t frame = 0; frame < graph.follower().frames().size(); ++frame) {
    const Permutation& real = graph.real_moves(frame);
    for (std::size_t move = 0; move < real.size(); ++move) {
      if (real[twins.other(move)] != twins.other(real[move])) return false;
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

Tails::Tails(const Subgroup& subgroup, const CosetGraph& graph, const TwinMoves& twins,
             std::size_t most_length, const Team& team)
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
  find_tails(subgroup, rules, team);
  drop_twins(twins);
  translate_words();
  list_joints();
}

std::vector<Descent::Root> Tails::near_entries(const Team& team) {
  const PagedEntries& paged = *graph_.table().paged();
  const Layout& layout = paged.index().layout();
  pages_.resize(paged.index().stored_pages());
  std::vector<std::vector<InPage>> places(pages_.size());
  parallel_for_each(team.threads())(pages_.size(), [&](std::size_t page) {
    std::vector<std::uint32_t> distances(layout.bits());
    const auto lines = static_cast<std::uint16_t>(layout.lines());
    const auto bits = static_cast<std::uint16_t>(layout.bits());
    for (std::uint16_t line = 0; line < lines; ++line) {
      paged.read_line({.page = static_cast<std::uint32_t>(page), .line = line}, distances);
      if (std::ranges::min(distances) > length_) continue;
      for (std::uint16_t bit = 0; bit < bits; ++bit) {
        if (distances[bit] <= length_) places[page].push_back({line, bit});
      }
    }
    if (places[page].empty()) return;
    pages_[page].numbers =
        PerfectHash::of([&](const RowHash& hash) {
          std::vector<PerfectHash::Item> items;
          for (const InPage place : places[page])
            items.push_back({.sum = sum_of(hash, place), .value = static_cast<std::uint32_t>(items.size())});
          return items;
        }).value();
  });
  std::vector<Descent::Root> roots;
  for (std::uint32_t page = 0; page < pages_.size(); ++page) {
    pages_[page].first_number = roots.size();
    for (const auto [line, bit] : places[page]) roots.push_back({.cursor = {.address = {page, line, bit}}});
    pages_[page].end_number = roots.size();
  }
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
  starts_.resize(roots.size() + 1);
  for (const auto& trails : found) {
    for (const PageNodes::Trail& trail : trails) ++starts_[trail.root];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  phrases_.resize(starts_.back());
  for (const auto& trails : found) {
    for (const PageNodes::Trail& trail : trails) phrases_[--starts_[trail.root]] = trail.moves;
  }
}

void Tails::drop_twins(const TwinMoves& twins) {
  twin_masks_.resize(phrases_.size());
  for (std::size_t word = 0; word < words_.size(); ++word) {
    const Path moves = words_.moves_of(word);
    twins_.push_back(moves.empty() ? 0 : twins.twin(moves.back()));
  }
  // The joints must not tell two twins apart.
  if (length_ <= 2 || !frames_keep_twins(graph_, twins)) return;

  const Phrase unit = words_.unit(length_ - 1);
  std::vector<Phrase> own;
  std::uint32_t kept = 0;
  for (std::size_t entry = 0; entry + 1 < starts_.size(); ++entry) {
    own.assign(phrases_.begin() + starts_[entry], phrases_.begin() + starts_[entry + 1]);
    std::ranges::sort(own);
    starts_[entry] = kept;
    for (const Phrase phrase : own) {
      const Phrase last = phrase / unit - 1;
      const Phrase other = phrase - last * unit + twins.other(last) * unit;
      const bool is_paired = other != phrase && std::ranges::binary_search(own, other);
      if (is_paired && other < phrase) continue;
      twin_masks_[kept] = is_paired ? std::numeric_limits<Twin>::max() : 0;
      phrases_[kept++] = phrase;
    }
  }
  starts_.back() = kept;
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

void Tails::prefetch(std::uint32_t number, std::size_t nodes) const {
  const Page& page = pages_[number];
  if (nodes * kEntriesPerNode < page.end_number - page.first_number) return;
  const RowHash& hash = page.numbers.hash();
  const std::span starts =
      std::span(starts_).subspan(page.first_number, page.end_number - page.first_number + 1);
  fetch_all(std::span(hash.pilots, hash.buckets));
  fetch_all(std::span(hash.values, hash.slots));
  fetch_all(starts);
  fetch_all(std::span(phrases_).subspan(starts.front(), starts.back() - starts.front()));
  fetch_all(std::span(twin_masks_).subspan(starts.front(), starts.back() - starts.front()));
}

void Tails::list(const PageNodes& nodes, std::size_t first, std::size_t count, Found& tails) const {
  const Page& page = pages_[nodes.page];
  const RowHash hash = page.numbers.hash();
  std::array<std::span<const Phrase>, kMostNodes> found;
  std::size_t room = 0;
  for (std::size_t node = 0; node < count; ++node) {
    const std::uint32_t* const start =
        &starts_[page.first_number + hash.value_of(sum_of(hash, nodes.places[first + node]))];
    found[node] = {phrases_.data() + start[0], phrases_.data() + start[1]};
    room += found[node].size();
  }

  tails.chains.resize(room);
  tails.twins.resize(room);
  // A store of a Twin could alias any member.
  RowChain* const chains = tails.chains.data();
  Twin* const twins = tails.twins.data();
  const Phrase* const phrases = phrases_.data();
  const Twin* const masks = twin_masks_.data();
  const Twin* const twin_of_word = twins_.data();
  const std::size_t last_word = (length_ - 1) / words_.length();
  std::size_t kept = 0;
  for (std::uint32_t node = 0; node < count; ++node) {
    const PageNodes::Trail& trail = nodes.trails[first + node];
    const std::uint16_t* const real = &real_words_[trail.frame * words_.size()];
    const std::uint8_t* const joints = &joints_[trail.automaton * words_.size()];
    for (const Phrase& phrase : found[node]) {
      Phrase moves = 0;
      for (std::size_t word = 0; word < Words::kPerPhrase; ++word)
        moves |= Phrase{real[RowChain::factor(phrase, word)]} << word * RowChain::kFactorBits;
      chains[kept] = {.factors = moves, .first = node};
      twins[kept] = twin_of_word[RowChain::factor(moves, last_word)] & masks[&phrase - phrases];
      kept += joints[RowChain::factor(moves, 0)];
    }
  }
  tails.chains.resize(kept);
  tails.twins.resize(kept);
}

}  // namespace cubetab
