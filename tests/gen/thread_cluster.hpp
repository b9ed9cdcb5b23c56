// A cluster whose members are threads. As over a real network, a message moves only while some member makes
// progress or waits, and is read from the sender's own memory at that time.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <numeric>
#include <thread>

#include "gen/blocks/communicator.hpp"

namespace cubetab::test {

class ThreadCluster {
 public:
  explicit ThreadCluster(std::size_t size) : size_(size), links_(size * size) {}

  /// Calls `body` on each member.
  void run(const std::function<void(const Communicator&)>& body) {
    std::vector<std::jthread> members;
    for (std::size_t rank = 0; rank < size_; ++rank)
      members.emplace_back([&, rank] { body(Member(*this, rank)); });
  }

  /// How often a member has let messages move without waiting for them.
  [[nodiscard]] std::size_t progress_calls() const { return progress_calls_; }

 private:
  struct Pending {
    std::span<std::uint8_t> bytes;
    std::shared_ptr<std::size_t> unfinished;
  };
  struct Link {
    std::deque<Pending> sends;
    std::deque<Pending> receives;
  };

  class Post final : public Transfer {
   public:
    Post(ThreadCluster& cluster, std::shared_ptr<std::size_t> unfinished)
        : cluster_(cluster), unfinished_(std::move(unfinished)) {}

    bool make_progress() override {
      ++cluster_.progress_calls_;
      const std::scoped_lock lock(cluster_.lock_);
      cluster_.deliver();
      return *unfinished_ == 0;
    }
    void wait() override {
      std::unique_lock lock(cluster_.lock_);
      cluster_.changed_.wait(lock, [&] {
        cluster_.deliver();
        return *unfinished_ == 0;
      });
    }

   private:
    ThreadCluster& cluster_;
    std::shared_ptr<std::size_t> unfinished_;
  };

  class Member final : public Communicator {
   public:
    Member(ThreadCluster& cluster, std::size_t rank) : cluster_(cluster), rank_(rank) {}

    [[nodiscard]] std::size_t rank() const override { return rank_; }
    [[nodiscard]] std::size_t size() const override { return cluster_.size_; }
    [[nodiscard]] std::uint64_t sum(std::uint64_t value) const override {
      const std::vector<std::uint64_t> values = all_gather(value);
      return std::accumulate(values.begin(), values.end(), std::uint64_t{0});
    }
    [[nodiscard]] std::unique_ptr<Transfer> start(std::span<const Message> outgoing,
                                                  std::span<const Message> incoming) const override {
      const auto unfinished = std::make_shared<std::size_t>(outgoing.size() + incoming.size());
      const std::scoped_lock lock(cluster_.lock_);
      for (const Message& message : outgoing)
        cluster_.links_[rank_ * size() + message.member].sends.push_back({message.bytes, unfinished});
      for (const Message& message : incoming)
        cluster_.links_[message.member * size() + rank_].receives.push_back({message.bytes, unfinished});
      cluster_.changed_.notify_all();
      return std::make_unique<Post>(cluster_, unfinished);
    }

   private:
    ThreadCluster& cluster_;
    std::size_t rank_;
  };

  void deliver() {
    for (Link& link : links_) {
      for (; !link.sends.empty() && !link.receives.empty();
           link.sends.pop_front(), link.receives.pop_front()) {
        ASSERT_LE(link.sends.front().bytes.size(), link.receives.front().bytes.size());
        std::ranges::copy(link.sends.front().bytes, link.receives.front().bytes.begin());
        --*link.sends.front().unfinished;
        --*link.receives.front().unfinished;
        changed_.notify_all();
      }
    }
  }

  std::size_t size_;
  std::mutex lock_;
  std::condition_variable changed_;
  std::vector<Link> links_;
  std::atomic<std::size_t> progress_calls_ = 0;
};

}  // namespace cubetab::test
