// The threads of a sweep, each with a seat on one NUMA node.
//
// Linux puts a page of memory on the node of the thread that first writes it. That needs no privilege, unlike
// a memory policy, and gives way to one that the user has set with numactl. So all placement here is a matter
// of who touches what, and a thread is held on its node while it works.
#pragma once

#include <functional>
#include <span>

#include "core/system/topology.hpp"

namespace cubetab {

class Team {
 public:
  struct Seat {
    std::size_t thread;
    /// Among the nodes of the team, from 0 on.
    std::size_t node;
    /// Among the threads of that node.
    std::size_t number;
  };

  /// All on one node, wherever the system or OpenMP puts them.
  explicit Team(unsigned threads);
  /// Spread over the nodes in proportion to the processors that may be used there. A thread that OpenMP binds
  /// stays within its place. Nodes without a thread are left out.
  Team(unsigned threads, const Topology& topology);

  [[nodiscard]] unsigned threads() const { return static_cast<unsigned>(members_.size()); }
  [[nodiscard]] std::size_t nodes() const { return nodes_.size(); }
  [[nodiscard]] unsigned threads_of(std::size_t node) const { return nodes_[node].threads; }
  /// As the system counts the nodes.
  [[nodiscard]] unsigned system_number(std::size_t node) const { return nodes_[node].system_number; }
  [[nodiscard]] Seat seat(std::size_t thread) const { return members_[thread].seat; }

  // The caller takes seat 0. The first exception of any call is thrown again once all have ended.

  /// Calls `work` once for each seat.
  void run(const std::function<void(Seat)>& work) const;
  /// Calls it once for each node, on a thread of that node.
  void for_each_node(const std::function<void(std::size_t node)>& work) const;
  /// Each node has `tasks(node)` tasks, and its threads take them in turn. No thread helps another node.
  void share_out(const std::function<std::size_t(std::size_t node)>& tasks,
                 const std::function<void(Seat, std::size_t task)>& work) const;
  /// The same, in ranges of tasks that are too small to be taken one by one.
  void share_out_ranges(const std::function<std::size_t(std::size_t node)>& tasks,
                        const std::function<void(Seat, std::size_t first, std::size_t end)>& work) const;

  /// For little work: the caller by itself, if there is only one node.
  [[nodiscard]] Team awake_if(bool is_worthwhile) const;

 private:
  struct Member {
    Seat seat{};
    /// Where it is held; empty if it is there anyway.
    CpuSet cpus{};
  };
  struct Node {
    unsigned system_number = 0;
    unsigned threads = 0;
  };

  std::vector<Member> members_;
  std::vector<Node> nodes_;
};

/// Has the threads of each node first touch `memory_of(node)`, which must be zeros, in whole huge pages.
void touch_by_node(const Team& team,
                   const std::function<std::span<std::uint8_t>(std::size_t node)>& memory_of);
/// Has the nodes first touch the huge pages of `memory` in turn.
void touch_in_turn(const Team& team, std::span<std::uint8_t> memory);

}  // namespace cubetab
