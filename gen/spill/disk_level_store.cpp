#include "gen/spill/disk_level_store.hpp"

#include "gen/blocks/packed_lines.hpp"
#include "gen/parallel.hpp"

namespace cubetab {

DiskLevelStore::DiskLevelStore(const std::filesystem::path& folder, const SpillPlan& plan,
                               const BlockShape& shape, unsigned threads)
    : waves_(plan.waves),
      shape_(shape),
      threads_(threads),
      file_(folder, waves_),
      lists_(plan.list_lines),
      list_lines_(plan.list_lines) {}

std::size_t DiskLevelStore::begin_level() {
  file_.rewind();
  return waves_.waves();
}

PageRange DiskLevelStore::begin_round(std::size_t round) {
  if (round != 0) file_.end_wave();
  const BlockRange blocks = waves_.wave(round);
  return {blocks.first / shape_.blocks_per_page, blocks.end / shape_.blocks_per_page};
}

void DiskLevelStore::keep(const Patch& patch) noexcept {
  pack_marked(patch.changed, {patch.after, patch.lines},
              file_.allot(patch.block, count_marked(patch.changed, patch.lines)));
}

void DiskLevelStore::end_level(const SeenBitmaps& bitmaps) {
  file_.end_wave();
  file_.read({0, waves_.blocks}, [&](BlockRange wave) {
    parallel_for_each(threads_)(wave.size(), [&](std::size_t number) {
      const std::size_t block = wave.first + number;
      unpack_marked(bitmaps.whole(block).changed, file_.record(block).data(),
                    {bitmaps.current(block), shape_.lines});
    });
  });
}

}  // namespace cubetab
