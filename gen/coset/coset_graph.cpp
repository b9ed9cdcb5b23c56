#include "gen/coset/coset_graph.hpp"

#include <algorithm>

#include "gen/coset/subgroup.hpp"

namespace cubetab {

CosetGraph::CosetGraph(const Subgroup& subgroup, const Table& cosets, unsigned threads)
    : table_(cosets, threads),
      follower_(table_.entries().follower(threads)),
      branching_(subgroup.whole(), CanonicalSequences::Orders::kOne),
      next_states_(branching_.states() * moves(), kBarred),
      last_states_(next_states_) {
  table_.load();
  for (std::size_t state = 0; state < branching_.states(); ++state) {
    for (const Branching::Branch& branch : branching_.at_front(state)) {
      next_states_[state * moves() + branch.extension] = branch.next;
      if (!subgroup.is_swept(branch.extension))
        last_states_[state * moves() + branch.extension] = branch.next;
    }
  }
  for (std::size_t frame = 0; follower_.has_lines() && frame < follower_.frames().size(); ++frame) {
    Permutation seen;
    while (seen.size() < moves())
      seen.push_back(static_cast<Point>(follower_.frames().move_seen(frame, seen.size())));
    if (!is_permutation(seen)) {
      real_moves_.clear();
      return;
    }
    real_moves_.push_back(inverse(seen));
  }
  bytes_ = table().file().whole();
  if (bytes_ != nullptr || !has_page_maps()) return;
  copy_.resize(entries().page_index().entries() * table().header().encoding.width / 8);
  table().file().read(0, copy_);
  bytes_ = copy_.data();
}

Cursor CosetGraph::cursor_of(const Permutation& state) const {
  return entries().cursor_of(table().header().board.restrict(state).value()).value();
}

Path CosetGraph::way_in(Cursor from, std::span<const Point> order) const {
  Path way;
  for (std::size_t distance = distance_of(from); distance > 0; --distance) {
    const auto closer = std::ranges::find_if(
        order, [&](Point move) { return distance_of(follower_.follow(from, move)) < distance; });
    if (closer == order.end()) table().file().damaged("a state has no closer neighbour");
    way.push_back(static_cast<std::size_t>(closer - order.begin()));
    from = follower_.follow(from, *closer);
  }
  return way;
}

}  // namespace cubetab
