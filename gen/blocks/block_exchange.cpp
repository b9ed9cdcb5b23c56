#include "gen/blocks/block_exchange.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "gen/blocks/packed_lines.hpp"
#include "gen/parallel.hpp"

namespace cubetab {
namespace {

using PageLists = std::vector<std::vector<std::uint32_t>>;

/// A round gives each thread so many bytes, and at least so many pages. Less would leave threads idle at its
/// end, and more would push its buffers out of the last cache.
constexpr double kRoundBytesPerThread = 2 << 20U;
constexpr double kRoundPagesPerThread = 8;
/// MPI counts the bytes of a message in an int.
constexpr double kMostRoundBytes = 1 << 30U;

double round_bytes(double page_bytes, unsigned threads) {
  return std::min(kMostRoundBytes,
                  threads * std::max(kRoundBytesPerThread, kRoundPagesPerThread * page_bytes));
}

/// For each other member, those of its pages that `steps` lead to.
PageLists needed_pages(const Steps& steps, const Partition& partition, const ForEach& for_each) {
  const PageRange own = steps.pages();
  std::vector<std::atomic<bool>> is_needed(partition.pages);
  for_each(own.size(), [&](std::size_t page) {
    for (const Step& step : steps.of_page(own.first + page)) {
      if (!own.contains(step.page)) is_needed[step.page].store(true, std::memory_order_relaxed);
    }
  });
  PageLists lists(partition.members);
  for_each(partition.members, [&](std::size_t member) {
    const PageRange share = partition.share(member);
    for (auto page = static_cast<std::uint32_t>(share.first); page < share.end; ++page) {
      if (is_needed[page].load(std::memory_order_relaxed)) lists[member].push_back(page);
    }
  });
  return lists;
}

PageLists trade_lists(const Communicator& members, const PageLists& lists) {
  std::vector<Communicator::Bytes> outgoing;
  for (const std::vector<std::uint32_t>& list : lists) outgoing.push_back(to_bytes(std::span(list)));
  PageLists received;
  for (const Communicator::Bytes& bytes : members.all_to_all(std::move(outgoing)))
    received.push_back(from_bytes<std::uint32_t>(bytes));
  return received;
}

std::size_t pages_in(const PageLists& lists) {
  std::size_t pages = 0;
  for (const std::vector<std::uint32_t>& list : lists) pages += list.size();
  return pages;
}

std::span<std::uint8_t> bytes_of(Line* first, const Line* end) {
  return {reinterpret_cast<std::uint8_t*>(first), static_cast<std::size_t>(end - first) * sizeof(Line)};
}

}  // namespace

BlockExchange::BlockExchange(const Communicator& members, const Index& index, const Steps& steps,
                             const SeenBitmaps& own, unsigned threads)
    : members_(members),
      own_(own),
      for_each_(parallel_for_each(threads)),
      lanes_(index.layout().lanes()),
      lines_(index.layout().lines()),
      mask_length_((lines_ + kLineBits - 1) / kLineBits),
      tickets_(index.stored_pages()) {
  const PageLists needs = needed_pages(steps, members.partition(index.stored_pages()), for_each_);
  const PageLists duties = trade_lists(members, needs);
  const auto page_bytes = static_cast<double>(lanes_ * lines_ * sizeof(Line));
  const double bytes = static_cast<double>(std::max(pages_in(needs), pages_in(duties))) * page_bytes;
  const std::size_t rounds = std::ranges::max(
      members.all_gather(static_cast<std::uint64_t>(std::ceil(bytes / round_bytes(page_bytes, threads)))));

  // Each round takes an equal slice of every list, so that all links are busy all the time.
  const auto slices_of = [&](const PageLists& lists, std::size_t round) {
    Round parcels;
    for (std::size_t member = 0; member < lists.size(); ++member) {
      const std::uint32_t* const first = lists[member].data() + lists[member].size() * round / rounds;
      const std::uint32_t* const end = lists[member].data() + lists[member].size() * (round + 1) / rounds;
      if (first != end) parcels.push_back({.member = member, .pages = {first, end}});
    }
    return parcels;
  };
  for (std::uint32_t round = 0; round < rounds; ++round) {
    outgoing_.push_back(slices_of(duties, round));
    incoming_.push_back(slices_of(needs, round));
    std::uint32_t place = 0;
    for (const Parcel& parcel : incoming_.back()) {
      for (const std::uint32_t page : parcel.pages) tickets_[page] = {.round = round, .place = place++};
    }
    arrived_.resize(std::max(arrived_.size(), place * lanes_));
  }
  allocate();
}

double BlockExchange::bytes(double share_bytes, double page_bytes, std::size_t members, unsigned threads) {
  const auto others = static_cast<double>(members - 1);
  // Two outboxes, two inboxes, and the unpacked blocks.
  return 5 * std::min(others * share_bytes, round_bytes(page_bytes, threads)) +
         (others + 1) * share_bytes / page_bytes * (sizeof(Ticket) + 2 * sizeof(std::uint32_t));
}

void BlockExchange::allocate() {
  const auto longest = [&](const std::vector<Round>& rounds) {
    std::size_t most = 0;
    for (const Round& round : rounds) {
      std::size_t length = 0;
      for (const Parcel& parcel : round) length += most_length(parcel);
      most = std::max(most, length);
    }
    return most;
  };
  for (Post& post : posts_) {
    post.outbox = Buffer<Line>(longest(outgoing_));
    post.inbox = Buffer<Line>(longest(incoming_));
  }
  unpacked_ = Buffer<Line>(arrived_.size() * lines_);
}

std::size_t BlockExchange::header_length(const Parcel& parcel) const {
  return (parcel.pages.size() * lanes_ * sizeof(std::uint16_t) + sizeof(Line) - 1) / sizeof(Line);
}

// A whole block is used where it arrives, which is worth a few more bytes.
bool BlockExchange::goes_whole(std::size_t changed_lines) const {
  return 4 * changed_lines >= 3 * lines_;
}

std::size_t BlockExchange::record_length(std::size_t changed_lines) const {
  if (changed_lines == 0) return 0;
  return mask_length_ + (goes_whole(changed_lines) ? lines_ : changed_lines);
}

std::size_t BlockExchange::most_length(const Parcel& parcel) const {
  return header_length(parcel) + parcel.pages.size() * lanes_ * record_length(lines_);
}

void BlockExchange::receive(std::size_t round) {
  if (round == 0) {
    sent_bytes_ = 0;
    start(0);
  }
  if (round + 1 < rounds()) start(round + 1);
  Post& post = posts_[round % 2];
  std::exchange(post.transfer, nullptr)->wait();
  unpack(incoming_[round], post.inbox.data());
}

void BlockExchange::make_progress() {
  for (const Post& post : posts_) {
    if (post.transfer) post.transfer->make_progress();
  }
}

void BlockExchange::start(std::size_t round) {
  Post& post = posts_[round % 2];
  std::vector<Message> expected;
  Line* room = post.inbox.data();
  for (const Parcel& parcel : incoming_[round]) {
    expected.push_back({.member = parcel.member, .bytes = bytes_of(room, room + most_length(parcel))});
    room += most_length(parcel);
  }
  post.transfer = members_.start(pack(outgoing_[round], post.outbox.data()), expected);
}

std::vector<Message> BlockExchange::pack(const Round& round, Line* outbox) {
  std::vector<Message> messages;
  std::vector<std::pair<SourceBlock, Line*>> records;
  for (const Parcel& parcel : round) {
    Line* const first = std::exchange(outbox, outbox + header_length(parcel));
    auto* header = reinterpret_cast<std::uint16_t*>(first);
    for (const std::size_t page : parcel.pages) {
      for (std::size_t lane = 0; lane < lanes_; ++lane) {
        const SourceBlock block = own_.block(page * lanes_ + lane);
        *header++ = static_cast<std::uint16_t>(block.changed_lines);
        if (block.changed_lines != 0) records.emplace_back(block, outbox);
        outbox += record_length(block.changed_lines);
      }
    }
    messages.push_back({.member = parcel.member, .bytes = bytes_of(first, outbox)});
    sent_bytes_ += messages.back().bytes.size();
  }
  for_each_(records.size(), [&](std::size_t number) {
    const auto [block, record] = records[number];
    std::copy_n(block.changed, words_for(lines_), reinterpret_cast<std::uint64_t*>(record));
    if (goes_whole(block.changed_lines)) {
      std::copy_n(block.lines, lines_, record + mask_length_);
    } else {
      pack_marked(block.changed, {block.lines, lines_}, record + mask_length_);
    }
  });
  return messages;
}

void BlockExchange::unpack(const Round& round, const Line* inbox) {
  std::size_t count = 0;
  for (const Parcel& parcel : round) {
    const Line* record = inbox + header_length(parcel);
    for (const std::size_t changed_lines :
         std::span(reinterpret_cast<const std::uint16_t*>(inbox), parcel.pages.size() * lanes_)) {
      arrived_[count++] = {.lines = changed_lines != 0 ? record + mask_length_ : nullptr,
                           .changed = reinterpret_cast<const std::uint64_t*>(record),
                           .changed_lines = changed_lines};
      record += record_length(changed_lines);
    }
    inbox += most_length(parcel);
  }
  for_each_(count, [&](std::size_t number) {
    SourceBlock& block = arrived_[number];
    if (block.changed_lines == 0 || goes_whole(block.changed_lines)) return;
    const std::span<Line> lines(unpacked_.data() + number * lines_, lines_);
    std::ranges::fill(lines, Line{});
    unpack_marked(block.changed, std::exchange(block.lines, lines.data()), lines);
  });
}

}  // namespace cubetab
