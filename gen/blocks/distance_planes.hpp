// Keeps the distances of a search as bit planes: a level is ORed into the planes of the set bits of its
// value. They are interleaved into entries only while the table is written.
//
// It holds this member's blocks alone. Lines and bytes are counted from the start of the whole table.
#pragma once

#include <atomic>
#include <exception>

#include "core/index/encoding.hpp"
#include "core/index/page_index.hpp"
#include "gen/blocks/bitmap_search.hpp"
#include "gen/search_options.hpp"

namespace cubetab {

/// A plane that is not in memory. It starts as zeros, and any threads may use different lines at once.
class PlaneStore {
 public:
  PlaneStore() = default;
  PlaneStore(const PlaneStore&) = delete;
  PlaneStore& operator=(const PlaneStore&) = delete;
  virtual ~PlaneStore() = default;
  virtual void read(std::size_t first, std::span<Line> lines) const = 0;
  virtual void write(std::size_t first, std::span<const Line> lines) = 0;
};

class DistancePlanes final : public LevelSink {
 public:
  /// The planes beyond `planes_in_memory` come from `make_store`.
  DistancePlanes(const PageIndex& index, PageRange own_pages, DistanceKind kind, const SearchOptions& options,
                 std::size_t planes_in_memory, std::function<std::unique_ptr<PlaneStore>()> make_store);

  /// Lays the planes out as a search has its bitmaps. It must come before any plane is added.
  void lie_as(std::shared_ptr<const Homes> homes) { homes_ = std::move(homes); }
  /// For bounds: sets the base once the levels so far show it. Until then all entries stay 0.
  void choose_base(const Histogram& histogram, std::uint64_t states);
  /// Nothing while the entries have room for any further level.
  [[nodiscard]] std::optional<std::size_t> last_level() const {
    return base_ ? std::optional(*base_ + kLevelsPastBase) : std::nullopt;
  }

  void begin_level(std::size_t depth) override;
  void record(const Patch& patch) noexcept override;
  void record(std::size_t page, std::span<const InPage> states) noexcept override;
  void end_level() override;
  /// The search stops early, after `depth`: what it has not seen gets the value for "farther".
  void mark_unseen(const BitmapSearch& search, std::size_t depth);

  [[nodiscard]] std::size_t planes() const { return planes_.size(); }
  void add_planes(std::size_t count);
  // Any threads may call these three at once.
  /// Some lines of a plane, within one block: where they are, or else a copy in `scratch`.
  [[nodiscard]] const Line* view(std::size_t plane, std::size_t first, std::size_t count,
                                 std::vector<Line>& scratch) const;
  void load(std::size_t plane, std::size_t first, std::span<const Line> lines);
  /// Sets `out` to the packed entries from byte `offset` on.
  void fill(const Encoding& encoding, std::uint64_t offset, std::span<std::uint8_t> out) const;

 private:
  struct Plane {
    BlockArray<Line> memory;
    std::unique_ptr<PlaneStore> store;
  };

  [[nodiscard]] Line* in_memory(std::size_t plane, std::size_t line) const;
  void select_planes(std::size_t value);
  /// Calls `change` with these lines of each selected plane.
  template <class Change>
  void edit(std::size_t first, std::size_t count, Change change);
  /// The same, but it keeps a failure for the end of the level.
  template <class Change>
  void try_to_edit(std::size_t first, std::size_t count, Change change) noexcept;
  void pack(std::size_t width, std::size_t first_line, std::size_t lines, std::uint8_t* out) const;

  const PageIndex& index_;
  DistanceKind kind_;
  std::optional<std::size_t> base_;
  const Kernels& kernels_;
  std::shared_ptr<const Homes> homes_;
  std::size_t first_line_;
  std::size_t planes_in_memory_;
  std::function<std::unique_ptr<PlaneStore>()> make_store_;
  std::vector<Plane> planes_;
  /// Its set bits are the planes of the level in hand.
  std::size_t value_ = 0;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

}  // namespace cubetab
