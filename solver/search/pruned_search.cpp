#include "solver/search/pruned_search.hpp"

#include <algorithm>
#include <bit>

namespace cubetab {
namespace {

constexpr std::size_t kMaxDepth = Root::kMaxLead + 1 + PruningTable::kMaxBound;

constexpr std::uint64_t queue_of(std::array<unsigned, 4> sets) {
  std::uint64_t queue = 0;
  for (std::size_t number = 0; number < sets.size(); ++number)
    queue |= std::uint64_t{sets[number]} << number * Bounds::kMaxProbes;
  return queue;
}

/// The library's would be a call, in code that is built for any processor.
constexpr int count_of(unsigned probes) {
  probes -= probes >> 1U & 0x5555U;
  probes = (probes & 0x3333U) + (probes >> 2U & 0x3333U);
  probes = (probes + (probes >> 4U)) & 0x0f0fU;
  return static_cast<int>((probes + (probes >> 8U)) & 0x1fU);
}

/// 1 or 0. Of two comparisons of one value GCC would make a branch, which no processor could predict.
constexpr unsigned is_zero(int value) {
  return static_cast<unsigned>((std::uint64_t{static_cast<unsigned>(value)} - 1) >> 63U);
}

}  // namespace

PrunedSearch::PrunedSearch(const Bounds& bounds, const Branching& branching, Tracker& tracker,
                           Options options)
    : tables_(bounds.tables()),
      branching_(branching),
      tracker_(tracker),
      grows_back_(options.ends == Ends::kBoth && bounds.has_inverse()),
      shortest_detour_(options.shortest_detour),
      endings_(bounds, branching),
      levels_(kMaxDepth + 2),
      children_(kBatch + branching.moves()),
      leaders_(children_.size()),
      siblings_(children_.size()),
      queries_(tables_.size(), std::vector<Query>(children_.size())),
      entries_(children_.size()),
      answers_(children_.size()) {
  for (std::size_t number = 0; number < bounds.probes().size(); ++number) {
    const Probe& probe = bounds.probes()[number];
    table_of_.at(number) = static_cast<std::uint8_t>(probe.table);
    if (probe.of_inverse) of_inverse_ |= 1U << number;
    for (std::size_t remaining = 0; remaining <= tables_[probe.table]->reach(); ++remaining)
      in_reach_.at(remaining) |= 1U << number;
  }
}

std::span<const Node> PrunedSearch::start(std::span<const Root> roots) {
  std::size_t longest = 0;
  child_count_ = 0;
  for (const Root& root : roots) {
    longest = std::max<std::size_t>(longest, root.size);
    const auto number = static_cast<std::uint16_t>(child_count_++);
    const Node node{.parent = root.origin,
                    .extension = branching_.none(),
                    .front = root.front,
                    .back = Branching::kStart,
                    .root = number,
                    .remaining = root.remaining};
    children_[number] = {.node = node,
                         .slack = {.tight = 0, .near = 0, .least = root.remaining},
                         .leader = number,
                         .passes = true,
                         .queue = in_reach_[root.remaining]};
  }
  for (std::size_t depth = 0; depth < longest; ++depth) {
    std::vector<Node>& nodes = levels_[depth + 1].nodes;
    nodes.clear();
    for (Child& child : std::span(children_).first(roots.size())) {
      const Root& root = roots[child.node.root];
      nodes.push_back(child.node);
      if (depth < root.size) nodes.back().extension = root.lead[depth];
      child.node.parent = child.node.root;
    }
    tracker_.advance(depth, nodes);
  }
  sift(longest);
  start_depth_ = longest + 1;
  tree_sizes_.assign(roots.size(), 0);
  return levels_[start_depth_].nodes;
}

std::size_t PrunedSearch::bound_of_start(std::size_t node) const {
  const Level& level = levels_[start_depth_];
  return static_cast<std::size_t>(level.nodes[node].remaining - level.slacks[node].least);
}

void PrunedSearch::run(const Callbacks& callbacks) {
  descend(start_depth_, callbacks);
}

void PrunedSearch::descend(std::size_t depth, const Callbacks& callbacks) {
  for (std::size_t first = 0; first < levels_[depth].nodes.size() && !callbacks.stopped();) {
    first = expand(depth, first, callbacks);
    descend(depth + 1, callbacks);
  }
}

std::size_t PrunedSearch::expand(std::size_t depth, std::size_t first, const Callbacks& callbacks) {
  const Level& level = levels_[depth];
  child_count_ = 0;
  std::size_t place = first;
  for (; place < level.nodes.size() && child_count_ < kBatch; ++place) {
    const Node& node = level.nodes[place];
    ++tree_sizes_[node.root];
    if (node.remaining == 0) {
      callbacks.found({.depth = depth, .node = place});
    } else {
      add_children(node, place, level.slacks[place]);
    }
  }
  sift(depth);
  return place;
}

// Between ends with as many moves, it takes that whose own bounds are nearer to being too large.
bool PrunedSearch::grows_at_back(const Node& parent, Slack slack) const {
  if (!grows_back_) return false;
  const std::size_t beginnings = endings_.at_front(parent.front, slack.tight);
  const std::size_t endings = endings_.at_back(parent.back, slack.tight);
  if (endings != beginnings) return endings < beginnings;
  const auto tension = [&](unsigned side) {
    return 2 * count_of(slack.tight & side) + count_of(slack.near & side);
  };
  return tension(of_inverse_) > tension(~unsigned{of_inverse_});
}

// A move changes a bound of its own side by at most 1, and one of the other side may become anything.
PrunedSearch::ProbeQueue PrunedSearch::queue_of_children(const Node& parent, Slack slack,
                                                         bool at_back) const {
  const unsigned all = in_reach_[parent.remaining - 1];
  const unsigned own = all & (at_back ? of_inverse_ : ~unsigned{of_inverse_});
  const unsigned tight = own & slack.tight;
  const unsigned near = own & slack.near;
  const unsigned other = all & ~own;
  const auto both = static_cast<ProbeSet>(tight | near);
  const bool near_must_fall =
      (at_back ? endings_.at_front(parent.front, both) : endings_.at_back(parent.back, both)) == 0;
  const unsigned loose = own & ~tight & ~near;
  if (near_must_fall && count_of(near) == 1) return queue_of({near, tight, other, loose});
  return queue_of({tight, other, near, loose});
}

void PrunedSearch::add_children(const Node& parent, std::size_t place, Slack slack) {
  if (parent.remaining < shortest_detour_ && slack.least == parent.remaining) return;
  const bool at_back = grows_at_back(parent, slack);
  const ProbeQueue queue = queue_of_children(parent, slack, at_back);
  const unsigned still_tight = slack.tight & (at_back ? of_inverse_ : ~unsigned{of_inverse_});
  const unsigned known = in_reach_[parent.remaining];
  Node node = parent;
  node.parent = static_cast<std::uint16_t>(place);
  std::size_t count = child_count_;
  std::uint16_t leader = 0;
  bool has_leader = false;
  for (const Branch& branch : at_back ? branching_.at_back(parent.back) : branching_.at_front(parent.front)) {
    const unsigned kept = endings_.keepers(branch.extension) & known;
    has_leader &= branch.is_sibling;
    leader = has_leader ? leader : static_cast<std::uint16_t>(count);
    Child& child = children_[count];
    child.node = node;
    child.node.extension = branch.extension;
    (at_back ? child.node.back : child.node.front) = branch.next;
    child.node.remaining = static_cast<std::uint8_t>(parent.remaining - branch.cost);
    child.slack = {.tight = static_cast<ProbeSet>(still_tight | (kept & slack.near)),
                   .near = 0,
                   .least = child.node.remaining};
    child.leader = leader;
    child.passes = true;
    child.queue = queue & ~(kept * queue_of({1, 1, 1, 1}));
    const bool is_allowed = ((kept & slack.tight) == 0) & (branch.cost <= parent.remaining);
    has_leader |= is_allowed;
    count += is_allowed ? 1 : 0;
  }
  child_count_ = count;
}

void PrunedSearch::sift(std::size_t depth) {
  const std::span children = std::span(children_).first(child_count_);
  work_ += children.size();
  std::size_t leaders = 0;
  for (std::size_t child = 0; child < children.size(); ++child) {
    leaders_[leaders] = siblings_[child - leaders] = static_cast<std::uint16_t>(child);
    leaders += children[child].leader == child ? 1 : 0;
  }
  probe_children(depth, std::span(leaders_).first(leaders));

  std::size_t siblings = 0;
  for (const std::uint16_t child : std::span(siblings_).first(children.size() - leaders)) {
    siblings_[siblings] = child;
    children[child].passes = children[children[child].leader].slack.least > -2;
    siblings += children[child].passes ? 1 : 0;
  }
  probe_children(depth, std::span(siblings_).first(siblings));

  std::size_t survivors = 0;
  for (std::size_t child = 0; child < children.size(); ++child) {
    leaders_[survivors] = static_cast<std::uint16_t>(child);
    survivors += children[child].passes ? 1 : 0;
  }
  Level& level = levels_[depth + 1];
  level.nodes.clear();
  level.slacks.clear();
  for (const std::size_t child : std::span(leaders_).first(survivors)) {
    level.nodes.push_back(children[child].node);
    level.slacks.push_back(children[child].slack);
  }
  tracker_.advance(depth, level.nodes);
}

void PrunedSearch::probe_children(std::size_t depth, std::span<std::uint16_t> open) {
  while (!open.empty()) {
    std::array<Query*, Bounds::kMaxProbes> ends;
    for (std::size_t table = 0; table < tables_.size(); ++table) ends[table] = queries_[table].data();
    for (const std::uint16_t number : open) {
      Child& child = children_[number];
      if (child.queue == 0) continue;
      const auto probe = static_cast<std::uint16_t>(std::countr_zero(child.queue) % Bounds::kMaxProbes);
      child.queue &= child.queue - 1;
      *ends[table_of_[probe]]++ = {
          .parent = child.node.parent, .extension = child.node.extension, .probe = probe, .child = number};
    }
    std::uint16_t* end = open.data();
    for (std::size_t table = 0; table < tables_.size(); ++table)
      end = answer(depth, *tables_[table], {queries_[table].data(), ends[table]}, end);
    open = {open.data(), end};
  }
}

std::uint16_t* PrunedSearch::answer(std::size_t depth, const PruningTable& table,
                                    std::span<const Query> queries, std::uint16_t* open) {
  if (queries.empty()) return open;
  tracker_.locate(depth, table, queries, entries_.data());
  table.read({entries_.data(), queries.size()}, answers_.data());
  work_ += queries.size();
  const std::uint8_t* bound = answers_.data();
  for (const Query query : queries) {
    Child& child = children_[query.child];
    const auto slack = static_cast<std::int16_t>(child.node.remaining - *bound++);
    child.slack.tight |= static_cast<ProbeSet>(is_zero(slack) << query.probe);
    child.slack.near |= static_cast<ProbeSet>(is_zero(slack - 1) << query.probe);
    child.slack.least = std::min(child.slack.least, slack);
    const std::size_t ways = endings_.at_front(child.node.front, child.slack.tight) *
                             endings_.at_back(child.node.back, child.slack.tight);
    const bool passes = (slack >= 0) & ((ways != 0) | (child.node.remaining == 0));
    child.passes = passes;
    *open = query.child;
    open += (passes & (child.queue != 0)) ? 1 : 0;
  }
  return open;
}

Path PrunedSearch::path_to(Leaf leaf) const {
  std::array<Extension, kMaxDepth> extensions;
  for (std::size_t depth = leaf.depth, node = leaf.node; depth > 0; --depth) {
    extensions[depth - 1] = levels_[depth].nodes[node].extension;
    node = levels_[depth].nodes[node].parent;
  }
  return branching_.path_of({extensions.data(), leaf.depth});
}

}  // namespace cubetab
