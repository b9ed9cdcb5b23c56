// The payload of a table that has an entry for each address, whether its index is of lines or of ranks.
//
// It starts with the index alone, so that one cube is solved at once. The follower is made when it is asked
// for, or once enough has been done without it.
#pragma once

#include "core/prefetch.hpp"
#include "tables/container/container.hpp"
#include "tables/format/header.hpp"
#include "tables/probe/closer_moves.hpp"
#include "tables/probe/deferred.hpp"
#include "tables/probe/follower.hpp"

namespace cubetab {

class AddressedEntries {
 public:
  AddressedEntries(const AddressedEntries&) = delete;
  AddressedEntries& operator=(const AddressedEntries&) = delete;
  virtual ~AddressedEntries() = default;

  [[nodiscard]] const PageIndex& page_index() const { return index_; }

  /// The value of the entry with a number from PageIndex::entry.
  [[nodiscard]] std::size_t entry(std::uint64_t number) const {
    const std::uint64_t place = number * width_;
    const std::size_t low = file_.byte(place / 8);
    if (width_ == 16) [[unlikely]]
      return low | std::size_t{file_.byte(place / 8 + 1)} << 8U;
    return low >> place % 8 & mask_;
  }
  /// The same for consecutive entries from `first`, which is a multiple of 8.
  void read_entries(std::uint64_t first, std::span<std::uint32_t> values) const;
  [[nodiscard]] std::size_t value_at(Address address) const { return entry(index_.entry(address)); }
  void prefetch(std::uint64_t number) const { prefetch_memory<2>(file_.address(number * width_ / 8)); }
  /// Calls `job` with something that has this object's `entry` and `prefetch`. Most long searches read
  /// nibbles from a table that is all in memory, and that takes a third of the instructions.
  template <class Job>
  void with_quickest_reader(Job job) const {
    if (const std::uint8_t* bytes = width_ == 4 ? file_.whole() : nullptr) {
      job(Nibbles{bytes});
    } else {
      job(*this);
    }
  }

  /// As PageIndex::cursor_of, for a state whose pieces are each in their own orbit under the moves. The
  /// cursor is ready to follow.
  [[nodiscard]] std::optional<Cursor> cursor_of(std::span<const Point> state) const {
    return framed(locate(state));
  }
  /// Makes a cursor of the index ready to follow.
  [[nodiscard]] std::optional<Cursor> framed(std::optional<Cursor> cursor) const;
  /// `threads` may share the making of it.
  [[nodiscard]] const Follower& follower(unsigned threads = 1) const;
  /// Null while the walks so far would not have repaid it.
  [[nodiscard]] const Follower* follower_for_a_walk() const;
  [[nodiscard]] const CloserMoves& closer_moves() const;

  [[nodiscard]] std::optional<std::size_t> probe(std::span<const Point> state) const;

 protected:
  /// All must outlive this object. `moves` are on the board.
  AddressedEntries(const Container& file, const TableHeader& header, const PageIndex& index,
                   std::span<const Permutation> moves);

  [[nodiscard]] const Container& file() const { return file_; }
  [[nodiscard]] const TableHeader& header() const { return header_; }
  [[nodiscard]] std::span<const Permutation> moves() const { return moves_; }

  /// The same as PageIndex::cursor_of, perhaps quicker.
  [[nodiscard]] virtual std::optional<Cursor> locate(std::span<const Point> state) const = 0;
  [[nodiscard]] virtual Follower make_follower(const ForEach& for_each) const = 0;

 private:
  struct Nibbles {
    [[nodiscard]] std::size_t entry(std::uint64_t number) const {
      return bytes[number / 2] >> number % 2 * 4 & 0xfU;
    }
    void prefetch(std::uint64_t number) const { prefetch_memory<2>(bytes + number / 2); }

    const std::uint8_t* bytes;
  };

  [[nodiscard]] Follower checked_follower(unsigned threads) const;

  const Container& file_;
  const TableHeader& header_;
  const PageIndex& index_;
  std::span<const Permutation> moves_;
  std::size_t width_;
  std::size_t mask_;
  Deferred<Frames> frames_;
  Deferred<Follower> follower_;
  Deferred<CloserMoves> closer_moves_;
};

}  // namespace cubetab
