// A table file, mapped into memory. Frames are expanded and checked when they are first probed. Copies share
// the file, and any threads may call the methods at once.
//
// The kind of index is chosen once, when the file is opened. A new kind is one more class in entries.hpp,
// with the methods that this class forwards to, and a `prove` in tables/verify/.
#pragma once

#include "tables/container/container.hpp"
#include "tables/format/header.hpp"
#include "tables/probe/scan.hpp"

namespace cubetab {

class AddressedEntries;
class PagedEntries;
struct TableEntries;

class Table {
 public:
  /// Throws an Error that names the file and the cause, as does every probe of a damaged frame.
  explicit Table(const std::filesystem::path& path);

  [[nodiscard]] const Container& file() const { return state_->file; }
  [[nodiscard]] const TableHeader& header() const { return state_->header; }
  [[nodiscard]] const Problem& problem() const { return header().problem; }
  /// The problem's moves in their order, on the board.
  [[nodiscard]] const std::vector<Permutation>& moves() const { return state_->moves; }
  [[nodiscard]] const TableEntries& entries() const { return *state_->entries; }
  /// For what needs addresses; null for sorted records.
  [[nodiscard]] const AddressedEntries* addressed() const;
  /// For what needs lines; null if the table has none.
  [[nodiscard]] const PagedEntries* paged() const;

  /// The value of a state of the board. A state that the moves cannot reach may get nothing, or any value.
  /// One that sorted records lack gets `farther` if the table is partial, and otherwise nothing.
  [[nodiscard]] std::optional<std::size_t> probe(std::span<const Point> state) const;

  /// Throws InputError for a table of bounds.
  void require_distances() const;
  // These three do so for a mod3 table too. The table must outlive its scan.
  void require_exact() const;
  [[nodiscard]] Scan scan(Scan::States states) const;
  /// The states with these numbers among the histogram's count at `distance`, in the order of `numbers`.
  [[nodiscard]] std::vector<Permutation> states_at(std::size_t distance,
                                                   std::span<const std::uint64_t> numbers) const;

 private:
  struct State {
    explicit State(const std::filesystem::path& path);
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State();

    Container file;
    TableHeader header;
    std::vector<Permutation> moves;
    std::unique_ptr<const TableEntries> entries;
  };

  std::shared_ptr<const State> state_;
};

}  // namespace cubetab
