#include "gen/indexed/sweep_tables.hpp"

#include "gen/blocks/line_mask.hpp"

namespace cubetab {

static_assert(kLineBits == kLaneBits);

SweepTables::SweepTables(const Space& space, const Index& table_index, PageRange pages,
                         const SearchOptions& options, const ForEach& for_each)
    : index(table_index),
      layout(index.layout()),
      states(space.states.approximate()),
      moves(index.held(space.moves)),
      steps(index, pages, space.moves, for_each),
      inverse_lines(steps.lines().inverted(for_each)),
      inverse_bits(steps.bits().inverted(for_each)),
      shuffles(layout, steps, for_each),
      kernels(kernels_for(options.isa)) {
  for (std::size_t lane = 0; lane < layout.lanes(); ++lane) full.push_back(first_bits(index.used_bits(lane)));
  for (std::size_t bit = 0; bit < layout.bits(); ++bit) {
    const std::size_t lane = bit / layout.stride();
    bit_places.push_back(
        static_cast<std::uint32_t>(lane * layout.lines() * kLineBits + bit % layout.stride()));
  }
}

SweepTables::SweepTables(const SweepTables& all, std::span<const std::uint32_t> pages)
    : index(all.index),
      layout(all.layout),
      states(all.states),
      moves(all.moves),
      steps(all.steps, pages),
      inverse_lines(all.inverse_lines),
      inverse_bits(all.inverse_bits),
      shuffles(all.shuffles.copy()),
      full(all.full),
      bit_places(all.bit_places),
      kernels(all.kernels) {}

std::uint64_t SweepTables::tally(const Patch& patch, std::size_t first, std::size_t count) const {
  return kernels.tally({.before = patch.before + first,
                        .after = patch.after + first,
                        .count = count,
                        .full = full[patch.block % full.size()],
                        .changed = patch.changed + first / kWordBits,
                        .open = patch.open + first / kWordBits});
}

}  // namespace cubetab
