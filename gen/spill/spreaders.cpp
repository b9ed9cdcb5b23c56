#include "gen/spill/spreaders.hpp"

#include <mutex>
#include <numeric>

#include "gen/blocks/line_mask.hpp"
#include "gen/indexed/patch_sweeper.hpp"
#include "gen/ranked/rank_sweeper.hpp"

namespace cubetab {
namespace {

class LineSpreader final : public Spreader {
 public:
  LineSpreader(const SweepTables& tables, unsigned threads)
      : tables_(tables),
        starts_(tables.index.stored_pages() + 1),
        arrivals_(tables.steps.all().size()),
        locks_(kLocksPerThread * threads) {
    while (sweepers_.size() < threads) sweepers_.push_back(std::make_unique<PatchSweeper>(tables));
    const std::span<const Step> steps = tables.steps.all();
    for (const Step& step : steps) ++starts_[step.page];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const Step& step : steps) arrivals_[--starts_[step.page]] = &step;
  }

  [[nodiscard]] Frontiers frontiers() const override { return Frontiers::kLeftOut; }

  void spread(std::size_t thread, std::size_t block, const SourceBlock& source,
              const Resident& resident) override {
    const std::size_t lanes = tables_.layout.lanes();
    const std::size_t first = starts_[block / lanes];
    for (const Step* step : std::span(arrivals_).subspan(first, starts_[block / lanes + 1] - first)) {
      const std::size_t page =
          static_cast<std::size_t>(step - tables_.steps.all().data()) / tables_.moves.size();
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        const std::size_t target = page * lanes + lane;
        if (!resident.wants(target)) continue;
        for (const LaneShuffle& bits : tables_.shuffles.of(*step, lane)) {
          if (bits.source_lane != block % lanes) continue;
          const std::scoped_lock lock(locks_[target % locks_.size()]);
          sweepers_[thread]->apply({.step = step, .bits = &bits, .source = source}, resident.touch(target));
        }
      }
    }
  }

 private:
  /// Enough that two threads seldom want the same.
  static constexpr std::size_t kLocksPerThread = 256;

  const SweepTables& tables_;
  /// The steps that lead to each page, and where those of a page start.
  std::vector<std::size_t> starts_;
  std::vector<const Step*> arrivals_;
  std::vector<std::unique_ptr<PatchSweeper>> sweepers_;
  std::vector<std::mutex> locks_;
};

class RankSpreader final : public Spreader {
 public:
  RankSpreader(const RankedTables& tables, unsigned threads)
      : shape_(tables.index().shape()), ranks_(tables.index().ranks()) {
    while (sweepers_.size() < threads) sweepers_.push_back(std::make_unique<RankSweeper>(tables));
  }

  [[nodiscard]] Frontiers frontiers() const override { return Frontiers::kKept; }

  void pad(std::size_t block, Line* lines) const override {
    const std::uint64_t room = shape_.lines * kLineBits;
    const std::uint64_t first = block % shape_.blocks_per_page * room;
    for (std::uint64_t bit = ranks_ - first; bit < room; ++bit)
      mark(reinterpret_cast<std::uint64_t*>(lines), bit);
  }

  void spread(std::size_t thread, std::size_t block, const SourceBlock& source,
              const Resident& resident) override {
    const std::size_t per_page = shape_.blocks_per_page;
    const auto is_wanted = [&](std::size_t page) {
      return per_page == 1
                 ? resident.wants(page)
                 : page * per_page < resident.blocks.end && (page + 1) * per_page > resident.blocks.first;
    };
    sweepers_[thread]->undo_moves(
        block, source.lines, is_wanted, [&](std::size_t page, std::span<const std::uint64_t> ranks) {
          for (const std::uint64_t rank : ranks) {
            const std::size_t target = per_page == 1 ? page : page * per_page + rank / kCutBlockRanks;
            if (!resident.wants(target)) continue;
            const std::uint64_t bit = per_page == 1 ? rank : rank % kCutBlockRanks;
            mark_shared(resident.touch(target)[bit / kLineBits].words.data(), bit % kLineBits);
          }
        });
  }

 private:
  BlockShape shape_;
  std::uint64_t ranks_;
  std::vector<std::unique_ptr<RankSweeper>> sweepers_;
};

}  // namespace

std::unique_ptr<Spreader> make_spreader(const SweepTables& tables, unsigned threads) {
  return std::make_unique<LineSpreader>(tables, threads);
}

std::unique_ptr<Spreader> make_spreader(const RankedTables& tables, unsigned threads) {
  return std::make_unique<RankSpreader>(tables, threads);
}

}  // namespace cubetab
