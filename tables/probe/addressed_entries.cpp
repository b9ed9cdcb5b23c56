#include "tables/probe/addressed_entries.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/system/threads.hpp"

namespace cubetab {
namespace {

/// The steps of a page cost about as much as a quarter of a walk, and the maps of a small table about a
/// hundred.
constexpr std::uint64_t kPagesPerWalk = 4;
constexpr std::uint64_t kWalksWorthMaps = 100;

template <std::size_t kWidth>
void unpack(const std::uint8_t* bytes, std::span<std::uint32_t> values) {
  constexpr std::size_t kPerByte = 8 / kWidth;
  for (std::size_t byte = 0; byte < values.size() / kPerByte; ++byte) {
    for (std::size_t i = 0; i < kPerByte; ++i)
      values[byte * kPerByte + i] = bytes[byte] >> i * kWidth & ((1U << kWidth) - 1);
  }
}

}  // namespace

AddressedEntries::AddressedEntries(const Container& file, const TableHeader& header, const PageIndex& index,
                                   std::span<const Permutation> moves)
    : file_(file),
      header_(header),
      index_(index),
      moves_(moves),
      width_(header.encoding.width),
      mask_((std::size_t{1} << width_) - 1) {}

void AddressedEntries::read_entries(std::uint64_t first, std::span<std::uint32_t> values) const {
  // The usual widths go a byte at a time, for as long as the entries fill bytes.
  while ((width_ == 2 || width_ == 4) && values.size() >= 8) {
    const std::span<const std::uint8_t> bytes = file_.rest_of_frame(first * width_ / 8);
    const std::size_t count = std::min(values.size() / 8 * 8, bytes.size() * (width_ == 2 ? 4 : 2));
    (width_ == 2 ? unpack<2> : unpack<4>)(bytes.data(), values.first(count));
    first += count;
    values = values.subspan(count);
  }
  for (std::uint32_t& value : values) value = static_cast<std::uint32_t>(entry(first++));
}

std::optional<Cursor> AddressedEntries::framed(std::optional<Cursor> cursor) const {
  if (!cursor || !index_.paging().holding) return cursor;
  const auto make = [&] { return file_.blaming_it([&] { return Frames(index_.paging(), moves_); }); };
  return frames_.now(make).framed(*cursor);
}

Follower AddressedEntries::checked_follower(unsigned threads) const {
  return file_.blaming_it([&] { return make_follower(on_threads(threads)); });
}

const Follower& AddressedEntries::follower(unsigned threads) const {
  return follower_.now([&] { return checked_follower(threads); });
}

const Follower* AddressedEntries::follower_for_a_walk() const {
  return follower_.once_earned(kWalksWorthMaps + index_.stored_pages() / kPagesPerWalk,
                               [&] { return checked_follower(1); });
}

const CloserMoves& AddressedEntries::closer_moves() const {
  return closer_moves_.now([&] { return CloserMoves(index_, header_.histogram, moves_.size()); });
}

std::optional<std::size_t> AddressedEntries::probe(std::span<const Point> state) const {
  const std::optional<Cursor> cursor = locate(state);
  return cursor ? std::optional(value_at(cursor->address)) : std::nullopt;
}

}  // namespace cubetab
