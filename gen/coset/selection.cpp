#include "gen/coset/selection.hpp"

#include <set>

#include "core/group/split_mix.hpp"
#include "core/notation/merge.hpp"
#include "core/notation/move_notation.hpp"

namespace cubetab {
namespace {

/// Makes the task of a coset from a way that leads from it into the subgroup.
class TaskMaker {
 public:
  explicit TaskMaker(const Subgroup& subgroup) : whole_(subgroup.whole()), notation_(whole_) {}

  CosetTask operator()(std::uint64_t number, const Path& way_in, std::uint64_t weight) const {
    const Puzzle& puzzle = whole_.puzzle;
    return {
        .record = {.number = number,
                   .sequence = format_turns(puzzle, inverse_turns(puzzle, notation_.plain_turns_of(way_in))),
                   .weight = weight},
        .state = inverse(whole_.after(identity(puzzle.points()), way_in))};
  }

 private:
  const Problem& whole_;
  MoveNotation notation_;
};

/// Each coset has a first shortest way into the subgroup, and those ways form a tree, which this walks. A
/// symmetric image of a coset has the ways that come first when the moves are tried in the symmetry's order.
/// So a coset leads its class if no such order gives an earlier way.
class ClassWalk {
 public:
  ClassWalk(const Subgroup& subgroup, const CosetGraph& graph, Wanted wanted)
      : graph_(&graph),
        make_task_(subgroup),
        wanted_(std::move(wanted)),
        symmetries_(subgroup.symmetries()),
        usual_order_(identity(graph.moves())),
        pending_{graph.cursor_of(identity(subgroup.whole().puzzle.points()))} {
    for (const Move& move : subgroup.whole().moves) periods_.push_back(order(move.permutation));
  }

  std::optional<CosetTask> operator()() {
    while (!pending_.empty()) {
      const Cursor coset = pending_.back();
      pending_.pop_back();
      add_children(coset);
      const Path way = graph_->way_in(coset, usual_order_);
      const std::optional<std::size_t> weight = class_led_by(coset, way);
      if (!weight) continue;
      const std::uint64_t number = classes_++;
      if (wanted_(number)) return make_task_(number, way, *weight);
    }
    return std::nullopt;
  }

 private:
  void add_children(Cursor parent) {
    const std::size_t distance = graph_->distance_of(parent);
    for (std::size_t move = periods_.size(); move-- > 0;) {
      Cursor child = parent;
      for (std::uint64_t turn = 1; turn < periods_[move]; ++turn)
        child = graph_->follower().follow(child, move);
      if (graph_->distance_of(child) <= distance) continue;
      std::size_t first = 0;
      while (graph_->distance_of(graph_->follower().follow(child, first)) > distance) ++first;
      if (first == move) pending_.push_back(child);
    }
  }

  /// Its size, or nothing.
  [[nodiscard]] std::optional<std::size_t> class_led_by(Cursor coset, const Path& way) const {
    std::set<Path> images{way};
    for (const Permutation& symmetry : symmetries_) {
      if (*images.insert(graph_->way_in(coset, symmetry)).first < way) return std::nullopt;
    }
    return images.size();
  }

  const CosetGraph* graph_;
  TaskMaker make_task_;
  Wanted wanted_;
  std::vector<Permutation> symmetries_;
  Permutation usual_order_;
  std::vector<std::uint64_t> periods_;
  std::vector<Cursor> pending_;
  std::uint64_t classes_ = 0;
};

}  // namespace

Selection listed_cosets(std::vector<CosetTask> tasks, Wanted wanted) {
  return [tasks = std::move(tasks), wanted = std::move(wanted), next = std::size_t{0}]() mutable {
    while (next < tasks.size() && !wanted(tasks[next].record.number)) ++next;
    return next < tasks.size() ? std::optional(tasks[next++]) : std::nullopt;
  };
}

Selection random_cosets(const Subgroup& subgroup, const CosetGraph& graph, std::uint64_t count,
                        std::uint64_t seed, Wanted wanted) {
  const Problem& whole = subgroup.whole();
  return [&graph, count, seed, wanted = std::move(wanted), make_task = TaskMaker(subgroup),
          group = Group(whole.move_permutations(), whole.puzzle.points()),
          next = std::uint64_t{0}]() mutable -> std::optional<CosetTask> {
    while (next < count && !wanted(next)) ++next;
    if (next == count) return std::nullopt;
    SplitMix random = SplitMix::stream(seed, next);
    const Cursor coset = graph.cursor_of(group.random_element(random));
    return make_task(next++, graph.way_in(coset, identity(graph.moves())), 1);
  };
}

Selection all_cosets(const Subgroup& subgroup, const CosetGraph& graph, Wanted wanted) {
  return ClassWalk(subgroup, graph, std::move(wanted));
}

}  // namespace cubetab
