// Keeps the distances of a search as bit planes: a level is ORed into the planes of the set bits of its
// value. They are interleaved into entries only while the table is written.
#pragma once

#include "core/encoding.hpp"
#include "gen/search.hpp"

namespace cubetab {

class Distances final : public LevelSink {
 public:
  /// A level that needs more than `max_planes` throws Error.
  Distances(const Index& index, Contract contract, const SearchOptions& options, std::size_t max_planes);

  void begin_level(std::size_t depth) override;
  void record(const Patch& patch) noexcept override;
  void cut_off(const BlockSource& levels, std::size_t depth) override;

  /// Sets `out` to the packed entries from byte `offset` on. It may be called from all threads at once.
  void fill(const Encoding& encoding, std::uint64_t offset, std::span<std::uint8_t> out) const;

 private:
  void select_planes(std::size_t value);
  void pack(std::size_t width, std::size_t first_line, std::size_t lines, std::uint8_t* out) const;

  const Index& index_;
  Contract contract_;
  std::size_t max_planes_;
  unsigned threads_;
  const Kernels& kernels_;
  std::vector<Buffer<Line>> planes_;
  /// The planes of the level in hand.
  std::vector<Line*> selected_;
};

}  // namespace cubetab
