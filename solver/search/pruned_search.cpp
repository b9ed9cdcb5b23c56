#include "solver/search/pruned_search.hpp"

#include <algorithm>

namespace cubetab {
namespace {

/// The chance that a child passes a probe is reckoned in this many grades.
constexpr std::size_t kGrades = 8;
/// By the slack of the parent's bound: one that is tight must fall, and the next must not rise.
constexpr std::array<std::uint8_t, 3> kGradeBySlack{1, 4, kGrades - 1};
constexpr std::size_t kMaxDepth = Root::kMaxLead + 1 + PruningTable::kMaxBound;

}  // namespace

PrunedSearch::PrunedSearch(const Bounds& bounds, const Branching& branching, Tracker& tracker,
                           Options options)
    : tables_(bounds.tables()),
      branching_(branching),
      tracker_(tracker),
      grows_back_(options.ends == Ends::kBoth && bounds.has_inverse()),
      shortest_detour_(options.shortest_detour),
      keepers_(branching.none()),
      levels_(kMaxDepth + 2),
      children_(kBatch + branching.moves()),
      child_bounds_(children_.size() * bounds.probes().size()),
      queries_(tables_.size(), std::vector<Query>(children_.size())),
      entries_(children_.size()),
      answers_(children_.size()) {
  for (const Probe& probe : bounds.probes()) {
    for (std::size_t move = 0; move < branching.moves(); ++move) {
      if (probe.keeps_goal[move])
        keepers_[probe.of_inverse ? move : branching.moves() + move] |= Bounds::ProbeSet{1} << probes_.size();
    }
    probes_.push_back({.table = static_cast<std::uint8_t>(probe.table),
                       .of_inverse = probe.of_inverse,
                       .base = static_cast<std::uint8_t>(tables_[probe.table]->base()),
                       .reach = static_cast<std::uint8_t>(tables_[probe.table]->reach())});
  }
}

std::span<const Node> PrunedSearch::start(std::span<const Root> roots) {
  std::size_t longest = 0;
  std::size_t least_remaining = PruningTable::kMaxBound;
  child_count_ = 0;
  for (const Root& root : roots) {
    longest = std::max<std::size_t>(longest, root.size);
    least_remaining = std::min<std::size_t>(least_remaining, root.remaining);
    const auto number = static_cast<std::uint16_t>(child_count_++);
    const Node node{.parent = root.origin,
                    .extension = branching_.none(),
                    .front = root.front,
                    .back = Branching::kStart,
                    .root = number,
                    .remaining = root.remaining};
    children_[number] = {.node = node, .order = 0, .leader = number, .excess = 0};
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
  choose_probes(least_remaining);
  orders_ = chosen_probes_;
  sift(longest);
  start_depth_ = longest + 1;
  tree_sizes_.assign(roots.size(), 0);
  return levels_[start_depth_].nodes;
}

std::size_t PrunedSearch::bound_of_start(std::size_t node) const {
  const std::span bounds =
      std::span(levels_[start_depth_].bounds).subspan(node * probes_.size(), probes_.size());
  return bounds.empty() ? 0 : std::ranges::max(bounds);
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
  // Where moves differ in cost, so do the nodes of a level. Reading too few tables for some does no harm.
  choose_probes(std::max<std::size_t>(level.nodes[first].remaining, 1) - 1);
  orders_.clear();
  child_count_ = 0;
  std::size_t place = first;
  for (; place < level.nodes.size() && child_count_ < kBatch; ++place) {
    const Node& node = level.nodes[place];
    ++tree_sizes_[node.root];
    if (node.remaining == 0) {
      callbacks.found({.depth = depth, .node = place});
    } else {
      add_children(node, place, level.bounds.data() + place * probes_.size());
    }
  }
  sift(depth);
  return place;
}

std::size_t PrunedSearch::count_allowed(std::span<const Branch> branches, Bounds::ProbeSet tight) const {
  std::size_t count = 0;
  for (const Branch& branch : branches) count += (keepers_[branch.extension] & tight) == 0 ? 1 : 0;
  return count;
}

bool PrunedSearch::inverse_is_farther(const std::uint8_t* bounds) const {
  int lead = 0;
  for (std::size_t probe = 0; probe < probes_.size(); ++probe) {
    const int likely = std::max(bounds[probe], probes_[probe].base);
    lead += probes_[probe].of_inverse ? likely : -likely;
  }
  return lead > 0;
}

void PrunedSearch::add_children(const Node& parent, std::size_t place, const std::uint8_t* bounds) {
  if (parent.remaining < shortest_detour_ && bounds[0] == 0) return;
  Bounds::ProbeSet tight = 0;
  for (std::size_t probe = 0; probe < probes_.size(); ++probe)
    tight |= static_cast<Bounds::ProbeSet>(bounds[probe] == parent.remaining) << probe;
  const std::span<const Branch> front = branching_.at_front(parent.front);
  const std::span<const Branch> back = branching_.at_back(parent.back);
  bool at_back = false;
  if (probes_.size() > 1) {
    const std::size_t endings = count_allowed(back, tight);
    if (endings == 0) return;
    const std::size_t beginnings = grows_back_ ? count_allowed(front, tight) : 0;
    at_back = endings < beginnings || (endings == beginnings && inverse_is_farther(bounds));
  }

  Child child{.node = parent, .order = static_cast<std::uint16_t>(orders_.size()), .leader = 0, .excess = 0};
  child.node.parent = static_cast<std::uint16_t>(place);
  std::size_t count = child_count_;
  bool has_leader = false;
  for (const Branch& branch : at_back ? back : front) {
    has_leader &= branch.is_sibling;
    child.leader = has_leader ? child.leader : static_cast<std::uint16_t>(count);
    Child& next = children_[count] = child;
    next.node.extension = branch.extension;
    (at_back ? next.node.back : next.node.front) = branch.next;
    next.node.remaining = static_cast<std::uint8_t>(parent.remaining - branch.cost);
    const bool is_allowed = ((keepers_[branch.extension] & tight) == 0) & (branch.cost <= parent.remaining);
    has_leader |= is_allowed;
    count += is_allowed ? 1 : 0;
  }
  if (count != child_count_) add_order(parent.remaining, bounds, at_back);
  child_count_ = count;
}

void PrunedSearch::choose_probes(std::size_t remaining) {
  chosen_probes_.clear();
  for (std::size_t probe = 0; probe < probes_.size(); ++probe) {
    if (remaining <= probes_[probe].reach) chosen_probes_.push_back(static_cast<std::uint8_t>(probe));
  }
}

// A move changes a bound of its own side by at most 1. One of the other side may become anything.
void PrunedSearch::add_order(std::size_t remaining, const std::uint8_t* bounds, bool at_back) {
  if (chosen_probes_.size() == 1) return orders_.push_back(chosen_probes_.front());
  std::array<std::uint8_t, Bounds::kMaxProbes> grades;
  std::array<std::uint8_t, kGrades + 1> places{};
  for (const std::uint8_t probe : chosen_probes_) {
    const ProbeFacts facts = probes_[probe];
    const std::size_t likely = std::min<std::size_t>(remaining, std::max(bounds[probe], facts.base));
    const bool is_guess = facts.of_inverse != at_back || remaining > facts.reach;
    const auto by_share =
        static_cast<std::uint8_t>(tables_[facts.table]->share_within(remaining - 1) * (kGrades - 1) + 0.5);
    grades[probe] = is_guess ? by_share : kGradeBySlack[std::min<std::size_t>(remaining - likely, 2)];
    ++places[grades[probe] + 1U];
  }
  for (std::size_t grade = 1; grade < kGrades; ++grade) places[grade] += places[grade - 1];
  const std::size_t first = orders_.size();
  orders_.resize(first + chosen_probes_.size());
  for (const std::uint8_t probe : chosen_probes_) orders_[first + places[grades[probe]]++] = probe;
}

void PrunedSearch::sift(std::size_t depth) {
  const std::size_t count = child_count_;
  work_ += count;
  leaders_.resize(count);
  siblings_.resize(count);
  std::size_t leaders = 0;
  for (std::size_t child = 0; child < count; ++child) {
    leaders_[leaders] = siblings_[child - leaders] = static_cast<std::uint16_t>(child);
    leaders += children_[child].leader == child ? 1 : 0;
  }
  leaders_.resize(leaders);
  probe_children(depth, leaders_);

  std::size_t siblings = 0;
  for (const std::uint16_t child : std::span(siblings_).first(count - leaders)) {
    siblings_[siblings] = child;
    siblings += children_[children_[child].leader].excess < 2 ? 1 : 0;
  }
  siblings_.resize(siblings);
  probe_children(depth, siblings_);

  survivors_.clear();
  std::ranges::merge(leaders_, siblings_, std::back_inserter(survivors_));
  Level& level = levels_[depth + 1];
  level.nodes.clear();
  level.bounds.assign(survivors_.size() * probes_.size(), 0);
  for (const std::size_t child : survivors_) {
    for (const std::size_t probe : chosen_probes_)
      level.bounds[level.nodes.size() * probes_.size() + probe] =
          child_bounds_[child * probes_.size() + probe];
    level.nodes.push_back(children_[child].node);
  }
  tracker_.advance(depth, level.nodes);
}

void PrunedSearch::probe_children(std::size_t depth, std::vector<std::uint16_t>& alive) {
  // A store of a byte could change any member, for all that the compiler knows.
  Child* const children = children_.data();
  std::uint8_t* const child_bounds = child_bounds_.data();
  const std::size_t probes = probes_.size();
  for (std::size_t round = 0; round < chosen_probes_.size() && !alive.empty(); ++round) {
    std::array<Query*, Bounds::kMaxProbes> ends;
    for (std::size_t table = 0; table < tables_.size(); ++table) ends[table] = queries_[table].data();
    for (const std::uint16_t number : alive) {
      const Child& child = children[number];
      const std::uint8_t probe = orders_[child.order + round];
      *ends[probes_[probe].table]++ = {
          .parent = child.node.parent, .extension = child.node.extension, .probe = probe, .child = number};
    }
    for (std::size_t table = 0; table < tables_.size(); ++table) {
      const std::span<const Query> queries(queries_[table].data(), ends[table]);
      if (queries.empty()) continue;
      tracker_.locate(depth, *tables_[table], queries, entries_.data());
      tables_[table]->read({entries_.data(), queries.size()}, answers_.data());
      const std::uint8_t* answer = answers_.data();
      for (const Query query : queries) {
        const std::uint8_t bound = *answer++;
        child_bounds[query.child * probes + query.probe] = bound;
        children[query.child].excess =
            static_cast<std::int16_t>(bound - children[query.child].node.remaining);
      }
    }
    work_ += alive.size();
    std::size_t kept = 0;
    for (const std::uint16_t number : alive) {
      alive[kept] = number;
      kept += children[number].excess <= 0 ? 1 : 0;
    }
    alive.resize(kept);
  }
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
