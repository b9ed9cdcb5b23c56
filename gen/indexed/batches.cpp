#include "gen/indexed/batches.hpp"

#include <algorithm>
#include <bit>
#include <mutex>

#include "gen/indexed/faces.hpp"
#include "gen/indexed/page_order.hpp"

namespace cubetab {
namespace {

using Action = Batches::Action;

/// The pages of a batch are each read twice at most, or close together. Its unions must stay in L2 meanwhile.
constexpr std::size_t kBatchBytes = 768 << 10U;
constexpr std::size_t kMostPages = 64;
/// Where the moves make no axes, pages of this many bytes are to stay in the last cache together.
constexpr std::size_t kNearBytes = 4 << 20U;
/// A visit reads and writes its page and reads as much again, so fewer moves are better pulled on another.
constexpr std::size_t kMovesForAVisit = 4;
/// Prefetching starts anew with each run, so runs are long. But the last of a thread must be a small part of
/// its work.
constexpr std::size_t kMostTasksPerRun = 4096;
constexpr std::size_t kBatchRunsPerThread = 32;

bool has_own_visits(const Faces::Face& face) {
  return face.axis_moves >= kMovesForAVisit || (face.is_group && face.moves.size() > 2);
}

/// What the threads that make the batches of one node share.
struct NodeBatches {
  /// The pages from which batches are grown.
  std::vector<std::uint32_t> order;
  /// For each page of the node and each face, whether some batch has its moves.
  std::vector<std::atomic<bool>> is_taken;
  /// What each range of `order` gave, by its start.
  std::vector<std::pair<std::size_t, std::vector<Batches::Run>>> pieces;
};

/// Grows the batches of some pages. Where it meets another thread's batch, its own just ends up smaller.
class BatchMaker {
 public:
  BatchMaker(const PlacedTables& tables, std::size_t node, const Faces& faces, NodeBatches& shared,
             Batches& batches)
      : steps_(tables.of(node).steps),
        homes_(tables.homes()),
        node_(node),
        faces_(faces),
        is_taken_(shared.is_taken),
        visits_(batches.visits),
        most_pages_(std::clamp<std::size_t>(kBatchBytes / tables.whole().page_bytes(), 1, kMostPages)),
        run_tasks_(std::min(kMostTasksPerRun, shared.order.size() * steps_.moves() / kBatchRunsPerThread /
                                                  tables.team().threads_of(node))) {}

  /// `widest` is the face with the most moves on its axis.
  std::vector<Batches::Run> make(std::span<const std::uint32_t> pages, std::size_t widest) {
    for (const std::uint32_t page : pages) {
      for (std::size_t face = 0; face < faces_.list.size(); ++face) {
        if (has_own_visits(faces_.list[face]) && is_free({page, face})) add_batch({page, face});
      }
      if (visits_of(page) == 0) add_batch({page, widest});
    }
    end_run();
    return std::move(runs_);
  }

  [[nodiscard]] std::size_t most_unions() const { return most_unions_; }

 private:
  /// The moves of one face, on one page.
  struct Turn {
    std::uint32_t page;
    std::size_t face;
  };

  [[nodiscard]] std::atomic<std::uint8_t>& visits_of(std::size_t page) const {
    return visits_[homes_.of_page(page).number];
  }
  [[nodiscard]] std::atomic<bool>& flag_of(Turn turn) const {
    return is_taken_[homes_.of_page(turn.page).number * faces_.list.size() + turn.face];
  }
  [[nodiscard]] bool is_free(Turn turn) const {
    return homes_.is_on(node_, turn.page) && !flag_of(turn).load(std::memory_order_relaxed);
  }
  [[nodiscard]] Turn after(Turn turn, std::size_t move) const {
    const Step& step = steps_.of_page(turn.page)[move];
    return {step.page, faces_.images[step.symmetry][turn.face]};
  }

  /// Grows a batch along the axis of `first`, for as long as it fits the cache.
  void add_batch(Turn first) {
    members_.clear();
    takes_.clear();
    read_.clear();
    unions_ = 0;
    queue_.assign(1, first);
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      const Turn turn = queue_[next];
      const Faces::Face& face = faces_.list[turn.face];
      const bool is_light = !has_own_visits(face);
      if (!is_free(turn) || (is_light && visits_of(turn.page) != 0) || (next != 0 && !fits(turn))) continue;
      if (!try_to_join(turn) || is_light) continue;
      if (face.is_group && face.moves.size() > 1 && try_to_unite(turn)) continue;
      for (const std::uint8_t move : face.moves) takes_.push_back({turn.page, Action::kPull, move});
    }
    most_unions_ = std::max(most_unions_, unions_);
    for (const std::uint32_t page : members_) add_visit(page);
    if (tasks_.size() >= run_tasks_) end_run();
  }

  void end_run() {
    if (!tasks_.empty()) runs_.push_back(tasks_);
    tasks_.clear();
  }

  [[nodiscard]] bool fits(Turn turn) const {
    const bool is_member = std::ranges::find(members_, turn.page) != members_.end();
    return 2 * unions_ < most_pages_ && (is_member || members_.size() < most_pages_);
  }

  /// Returns false if another thread was first.
  bool try_to_join(Turn turn) {
    if (flag_of(turn).exchange(true, std::memory_order_relaxed)) return false;
    if (std::ranges::find(members_, turn.page) == members_.end()) members_.push_back(turn.page);
    const Faces::Face& face = faces_.list[turn.face];
    for (const std::uint8_t other : face.axis) {
      if (has_own_visits(faces_.list[other]) == has_own_visits(face) && is_free({turn.page, other}))
        queue_.push_back({turn.page, other});
    }
    for (const std::uint8_t move : face.moves) {
      if (const Turn next = after(turn, move); is_free(next)) queue_.push_back(next);
    }
    return true;
  }

  /// Returns false if no other page would share the union.
  bool try_to_unite(Turn hub) {
    const auto number = static_cast<std::uint8_t>(unions_);
    const std::size_t takes_before = takes_.size();
    for (const std::uint8_t move : faces_.list[hub.face].moves) {
      const Turn other = after(hub, move);
      if (!is_free(other)) continue;
      // If the hub is its own symmetric image, the way back may lead to another of its faces.
      const std::vector<std::uint8_t>& moves = faces_.list[other.face].moves;
      const auto back = std::ranges::find_if(moves, [&](std::uint8_t candidate) {
        const Turn reached = after(other, candidate);
        return reached.page == hub.page && reached.face == hub.face;
      });
      if (back != moves.end() && try_to_join(other))
        takes_.push_back({other.page, Action::kTake, *back, number});
    }
    if (takes_.size() == takes_before) return false;

    ++unions_;
    takes_.push_back({hub.page, Action::kTakeOwn, 0, number});
    const std::size_t first = tasks_.size();
    is_first_read(hub.page);
    for (const std::uint8_t move : faces_.list[hub.face].moves)
      add_task({hub.page, Action::kUnite, move, number});
    tasks_[first].starts = true;
    return true;
  }

  void add_visit(std::uint32_t page) {
    const std::size_t first = tasks_.size();
    for (const Batches::Task& task : takes_) {
      if (task.page == page) add_task(task);
    }
    if (visits_of(page)++ == 0) {
      for (const Faces::Face& face : faces_.list) {
        if (has_own_visits(face)) continue;
        for (const std::uint8_t move : face.moves) add_task({page, Action::kPull, move});
      }
    }
    if (tasks_.size() == first) add_task({page, Action::kLook});
    tasks_[first].starts = true;
  }

  void add_task(Batches::Task task) {
    if (task.action == Action::kUnite || task.action == Action::kPull) {
      const std::uint32_t source = steps_.of_page(task.page)[task.move].page;
      if (!homes_.pages().contains(source)) return;
      task.has_cold_source = is_first_read(source);
    }
    tasks_.push_back(task);
  }

  /// Notes that the batch reads `page`.
  bool is_first_read(std::uint32_t page) {
    if (std::ranges::find(read_, page) != read_.end()) return false;
    read_.push_back(page);
    return true;
  }

  const Steps& steps_;
  const Homes& homes_;
  std::size_t node_;
  const Faces& faces_;
  std::vector<std::atomic<bool>>& is_taken_;
  std::vector<std::atomic<std::uint8_t>>& visits_;
  std::size_t most_pages_;
  std::size_t run_tasks_;
  std::vector<Batches::Run> runs_;
  std::size_t most_unions_ = 0;

  // The run and the batch in hand.
  Batches::Run tasks_;
  std::vector<Turn> queue_;
  std::vector<std::uint32_t> members_;
  std::vector<std::uint32_t> read_;
  std::vector<Batches::Task> takes_;
  std::size_t unions_ = 0;
};

/// Runs of about one length keep the order of their pages.
std::vector<Batches::Run> longest_first(NodeBatches shared) {
  std::ranges::sort(shared.pieces, {}, [](const auto& piece) { return piece.first; });
  std::vector<Batches::Run> runs;
  for (auto& piece : shared.pieces) std::ranges::move(piece.second, std::back_inserter(runs));
  std::ranges::stable_sort(runs, std::greater<>(),
                           [](const Batches::Run& run) { return std::bit_width(run.size()); });
  return runs;
}

}  // namespace

double Batches::union_bytes(double page_bytes) {
  return std::min(kMostPages * page_bytes, static_cast<double>(kBatchBytes)) / 2 + page_bytes;
}

std::vector<Batches> make_batches(const PlacedTables& tables) {
  const std::optional<Faces> faces = find_faces(tables.whole().index, tables.whole().moves);
  if (!faces) return {};
  const auto widest = std::ranges::max_element(faces->list, {}, &Faces::Face::axis_moves);
  const Team& team = tables.team();
  std::vector<Batches> all(team.nodes());
  std::vector<NodeBatches> shared(team.nodes());
  team.for_each_node([&](std::size_t node) {
    const std::size_t pages = tables.homes().pages_of(node).size();
    const std::size_t near_pages = has_own_visits(*widest) ? pages : kNearBytes / tables.whole().page_bytes();
    shared[node].order = pages_by_orbit(tables.of(node).steps, tables.homes(), node, near_pages);
    shared[node].is_taken = std::vector<std::atomic<bool>>(pages * faces->list.size());
    all[node].visits = std::vector<std::atomic<std::uint8_t>>(pages);
  });

  std::mutex lock;
  const auto make_piece = [&](Team::Seat seat, std::size_t first, std::size_t end) {
    NodeBatches& own = shared[seat.node];
    BatchMaker maker(tables, seat.node, *faces, own, all[seat.node]);
    std::vector<Batches::Run> runs = maker.make(std::span(own.order).subspan(first, end - first),
                                                static_cast<std::size_t>(widest - faces->list.begin()));
    const std::scoped_lock guard(lock);
    own.pieces.emplace_back(first, std::move(runs));
    all[seat.node].unions = std::max(all[seat.node].unions, maker.most_unions());
  };
  // Threads that grow batches from a few pages would only take them from each other.
  constexpr std::size_t kPagesForThreads = 1024;
  team.awake_if(tables.homes().pages().size() >= kPagesForThreads)
      .share_out_ranges([&](std::size_t node) { return shared[node].order.size(); }, make_piece);
  team.for_each_node([&](std::size_t node) { all[node].runs = longest_first(std::move(shared[node])); });
  return all;
}

}  // namespace cubetab
