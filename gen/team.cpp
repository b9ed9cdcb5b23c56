#include "gen/team.hpp"

#include <omp.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <optional>

#include "core/system/mapping.hpp"
#include "gen/pinning.hpp"

namespace cubetab {
namespace {

/// The last range of a thread then takes a few percent of its time at most.
constexpr std::size_t kRangesPerThread = 64;

/// On a cache line of its own.
struct alignas(64) NextTask {
  std::atomic<std::size_t> number = 0;
};

/// Where each thread may run.
std::vector<CpuSet> allowed_processors(unsigned threads, const Topology& topology) {
  CpuSet everywhere;
  for (const NumaNode& node : topology.nodes) everywhere |= node.cpus;
  std::vector<CpuSet> allowed(threads, topology.is_real ? CpuSet::of_this_thread() : everywhere);
  if (topology.is_real && omp_get_proc_bind() != omp_proc_bind_false)
    Team(threads).run([&](Team::Seat seat) { allowed[seat.thread] = CpuSet::of_this_thread(); });
  return allowed;
}

void touch_huge_page(std::span<std::uint8_t> memory, std::size_t number) {
  // The system may give small pages after all.
  constexpr std::size_t kSmallPage = 4096;
  const std::size_t end = std::min(memory.size(), (number + 1) * kHugePage);
  for (std::size_t at = number * kHugePage; at < end; at += kSmallPage) memory[at] = 0;
}

std::size_t huge_pages_of(std::span<const std::uint8_t> memory) {
  return (memory.size() + kHugePage - 1) / kHugePage;
}

}  // namespace

Team::Team(unsigned threads) : members_(threads), nodes_{{.threads = threads}} {
  for (std::size_t thread = 0; thread < threads; ++thread)
    members_[thread].seat = {.thread = thread, .node = 0, .number = thread};
  members_.front().cpus = first_place();
}

Team::Team(unsigned threads, const Topology& topology) : Team(threads) {
  if (topology.nodes.size() < 2) return;
  const std::vector<CpuSet> allowed = allowed_processors(threads, topology);
  CpuSet usable;
  for (const CpuSet& cpus : allowed) usable |= cpus;
  std::vector<double> processors;
  for (const NumaNode& node : topology.nodes)
    processors.push_back(static_cast<double>((node.cpus & usable).count()));

  std::vector<Node> nodes(topology.nodes.size());
  const auto crowding = [&](std::size_t node) { return (nodes[node].threads + 0.5) / processors[node]; };
  for (std::size_t thread = 0; thread < threads; ++thread) {
    std::optional<std::size_t> best;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
      if ((topology.nodes[node].cpus & allowed[thread]).empty()) continue;
      if (!best || crowding(node) < crowding(*best)) best = node;
    }
    const std::size_t node = best.value_or(0);
    members_[thread].seat = {.thread = thread, .node = node, .number = nodes[node].threads++};
    if (topology.is_real) members_[thread].cpus = topology.nodes[node].cpus & allowed[thread];
  }

  nodes_.clear();
  std::vector<std::size_t> new_numbers;
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    new_numbers.push_back(nodes_.size());
    nodes[node].system_number = topology.nodes[node].number;
    if (nodes[node].threads != 0) nodes_.push_back(nodes[node]);
  }
  for (Member& member : members_) member.seat.node = new_numbers[member.seat.node];
}

Team Team::awake_if(bool is_worthwhile) const {
  return is_worthwhile || nodes() > 1 ? *this : Team(1);
}

void Team::run(const std::function<void(Seat)>& work) const {
  std::exception_ptr failure;
  std::atomic<bool> failed = false;
#pragma omp parallel num_threads(threads())
  {
    // OpenMP may give fewer threads than were asked for. Each then takes several seats in turn.
    const auto given = static_cast<std::size_t>(omp_get_num_threads());
    for (auto thread = static_cast<std::size_t>(omp_get_thread_num()); thread < threads(); thread += given) {
      try {
        const Confinement confinement(members_[thread].cpus);
        work(seat(thread));
      } catch (...) {
        if (!failed.exchange(true)) failure = std::current_exception();
      }
    }
  }
  if (failure) std::rethrow_exception(failure);
}

void Team::for_each_node(const std::function<void(std::size_t)>& work) const {
  if (nodes() == 1) return work(0);
  run([&](Seat seat) {
    if (seat.number == 0) work(seat.node);
  });
}

void Team::share_out(const std::function<std::size_t(std::size_t)>& tasks,
                     const std::function<void(Seat, std::size_t)>& work) const {
  std::vector<NextTask> next(nodes());
  run([&](Seat seat) {
    const std::size_t count = tasks(seat.node);
    const auto take = [&] { return next[seat.node].number.fetch_add(1, std::memory_order_relaxed); };
    for (std::size_t task = take(); task < count; task = take()) work(seat, task);
  });
}

void Team::share_out_ranges(const std::function<std::size_t(std::size_t)>& tasks,
                            const std::function<void(Seat, std::size_t, std::size_t)>& work) const {
  const auto ranges = [&](std::size_t node) {
    return std::min(tasks(node), kRangesPerThread * threads_of(node));
  };
  share_out(ranges, [&](Seat seat, std::size_t range) {
    const std::size_t count = tasks(seat.node);
    work(seat, count * range / ranges(seat.node), count * (range + 1) / ranges(seat.node));
  });
}

void touch_by_node(const Team& team, const std::function<std::span<std::uint8_t>(std::size_t)>& memory_of) {
  team.share_out([&](std::size_t node) { return huge_pages_of(memory_of(node)); },
                 [&](Team::Seat seat, std::size_t number) { touch_huge_page(memory_of(seat.node), number); });
}

void touch_in_turn(const Team& team, std::span<std::uint8_t> memory) {
  const std::size_t nodes = team.nodes();
  team.share_out(
      [&](std::size_t node) { return (huge_pages_of(memory) + nodes - 1 - node) / nodes; },
      [&](Team::Seat seat, std::size_t turn) { touch_huge_page(memory, turn * nodes + seat.node); });
}

}  // namespace cubetab
