// Finds the first levels, whose states are far fewer than the lines, a state at a time.
//
// The last level is a list for each page. A page takes the lists of the pages that its moves lead to, undoes
// those moves, and sets the bits in place: no other thread reads them, since the lists are the sources. So a
// level costs nothing for the lines that it does not reach.
#pragma once

#include <atomic>

#include "gen/indexed/level.hpp"

namespace cubetab {

class StateLists {
 public:
  /// The lists of each node go in its part of `memory`. That and `tables`, which has all pages, must outlive
  /// this object.
  StateLists(const PlacedTables& tables, std::span<const std::span<Line>> memory);
  static double bytes(double pages);

  /// Lists all states of the changed lines, unless they are too many.
  void gather(const SeenBitmaps& bitmaps);
  /// Whether the whole last level is listed, and is quicker to push than lines are to pull.
  [[nodiscard]] bool is_worthwhile() const;
  /// Sets the next level in the current bitmap, and lists it if there is room. It cannot be given up.
  SweepResult push(const IndexedLevel& level);

 private:
  using List = std::span<const InPage>;
  class Pusher;

  /// The memory of one node. The last level is in one half, and the next goes in the other.
  struct alignas(64) Room {
    std::array<std::span<InPage>, 2> halves;
    /// They count what did not fit, too.
    std::size_t last_size = 0;
    std::atomic<std::size_t> next_size = 0;
  };

  /// Copies `states` into the half that is being written, if they fit.
  static List store(List states, Room& room);
  void list_page(const SeenBitmaps& bitmaps, std::size_t page, std::vector<InPage>& states) const;
  [[nodiscard]] std::size_t last_size() const;
  void turn_over();
  /// Calls `visit` with some pages of each node, on all threads if `work` pushes are worth waking them.
  void share_out(std::size_t work,
                 const std::function<void(Team::Seat, std::size_t first, std::size_t end)>& visit) const;

  const PlacedTables& tables_;
  std::vector<Room> rooms_;
  std::vector<List> last_;
  std::vector<List> next_;
  /// With more, a level is quicker pulled.
  std::size_t most_states_;
};

}  // namespace cubetab
