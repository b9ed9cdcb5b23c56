// Brings a member the blocks of others that its pages pull from.
//
// They stream past in rounds, each block once in a level, however many pages read it. Only the lines that the
// last level changed are sent. One round travels while the last is used. Each member works out its own needs
// once, and tells their owners.
#pragma once

#include <array>

#include "core/index/steps.hpp"
#include "gen/blocks/communicator.hpp"
#include "gen/blocks/seen_bitmaps.hpp"

namespace cubetab {

class BlockExchange {
 public:
  /// When a page arrives.
  struct Ticket {
    std::uint32_t round = 0;
    /// Among the pages of that round.
    std::uint32_t place = 0;
  };

  /// `steps` are those of this member's pages, which `own` holds. `members` and `own` must outlive it.
  BlockExchange(const Communicator& members, const Index& index, const Steps& steps, const SeenBitmaps& own,
                unsigned threads);
  /// At most, for a member whose share of a bitmap has `share_bytes`.
  static double bytes(double share_bytes, double page_bytes, std::size_t members, unsigned threads);

  [[nodiscard]] std::size_t rounds() const { return incoming_.size(); }
  /// For a page of another member that some step leads to.
  [[nodiscard]] Ticket ticket(std::size_t page) const { return tickets_[page]; }

  /// Waits for a round, and sends the next on its way. All members must call it for each round of a level.
  void receive(std::size_t round);
  /// A block of that round. Any threads may call it at once.
  [[nodiscard]] const SourceBlock& block(std::size_t place, std::size_t lane) const {
    return arrived_[place * lanes_ + lane];
  }
  /// The thread that receives must call it often meanwhile.
  void make_progress();
  /// By this member, since it last received round 0.
  [[nodiscard]] std::uint64_t sent_bytes() const { return sent_bytes_; }

 private:
  /// The pages that go to one member, or come from one, in a round.
  struct Parcel {
    std::size_t member;
    std::vector<std::uint32_t> pages;
  };
  using Round = std::vector<Parcel>;
  /// What one round needs on its way.
  struct Post {
    Buffer<Line> outbox;
    Buffer<Line> inbox;
    std::unique_ptr<Transfer> transfer;
  };

  // A parcel starts with the number of changed lines of each block. Then each block that has any has its
  // mask, and either those lines or all. Lengths are counted in lines.
  [[nodiscard]] std::size_t header_length(const Parcel& parcel) const;
  [[nodiscard]] std::size_t record_length(std::size_t changed_lines) const;
  [[nodiscard]] std::size_t most_length(const Parcel& parcel) const;
  [[nodiscard]] bool goes_whole(std::size_t changed_lines) const;

  void allocate();
  void start(std::size_t round);
  std::vector<Message> pack(const Round& round, Line* outbox);
  void unpack(const Round& round, const Line* inbox);

  const Communicator& members_;
  const SeenBitmaps& own_;
  ForEach for_each_;
  std::size_t lanes_;
  std::size_t lines_;
  std::size_t mask_length_;
  std::vector<Round> outgoing_;
  std::vector<Round> incoming_;
  std::vector<Ticket> tickets_;
  /// Even rounds use the first, and odd ones the second.
  std::array<Post, 2> posts_;
  /// The blocks of the round in hand, and room for those that came in part.
  std::vector<SourceBlock> arrived_;
  Buffer<Line> unpacked_;
  std::uint64_t sent_bytes_ = 0;
};

}  // namespace cubetab
