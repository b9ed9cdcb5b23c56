#include "gen/indexed/shuffles.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <numeric>

namespace cubetab {
namespace {

static_assert(kMaxBits / kLaneBits <= 32, "a set of lanes is 32 bits");

/// The source of each bit of one lane, after a symmetry and a move.
struct LaneMap {
  const std::uint16_t* symmetry;
  const std::uint16_t* move;
  std::size_t bits;
  std::size_t stride;

  [[nodiscard]] std::uint32_t source_lanes() const {
    std::uint32_t lanes = 0;
    for (std::size_t bit = 0; bit < bits; ++bit)
      lanes |= 1U << move[symmetry[bit]] / static_cast<std::uint32_t>(stride);
    return lanes;
  }

  [[nodiscard]] LaneShuffle from(std::uint32_t source_lane, bool own_lane) const {
    LaneShuffle result{{}, {}, source_lane, LaneShuffle::Kind::kGeneral};
    result.shuffle.source.fill(Shuffle::kNone);
    std::size_t moved = 0;
    for (std::size_t bit = 0; bit < bits; ++bit) {
      const std::size_t source = move[symmetry[bit]] - source_lane * stride;
      result.shuffle.source[Shuffle::slot(bit)] =
          source < stride ? static_cast<std::uint8_t>(source) : Shuffle::kNone;
      moved |= source ^ bit;
    }
    if (moved == 0 && own_lane) {
      result.kind = LaneShuffle::Kind::kIdentity;
    } else if (const std::optional<ByteShuffle> bytes = as_byte_shuffle(result.shuffle)) {
      result.bytes = *bytes;
      result.kind = LaneShuffle::Kind::kBytes;
    }
    return result;
  }
};

}  // namespace

Shuffles::Shuffles(const Layout& layout, const Steps& steps, const ForEach& for_each)
    : symmetries_(layout.symmetries.size()),
      lanes_(layout.lanes()),
      starts_(steps.bits().moves() * symmetries_ * lanes_ + 1) {
  std::vector<std::atomic<bool>> is_used(steps.bits().moves() * symmetries_);
  for_each(steps.pages().size(), [&](std::size_t page) {
    for (const Step& step : steps.of_page(steps.pages().first + page)) {
      // Writing only once keeps the flag in the caches of all threads.
      std::atomic<bool>& flag = is_used[step.bit_map * symmetries_ + step.symmetry];
      if (!flag.load(std::memory_order_relaxed)) flag.store(true, std::memory_order_relaxed);
    }
  });
  const std::size_t stride = layout.stride();
  const auto for_each_lane = [&](auto visit) {
    for_each(steps.bits().moves(), [&](std::size_t move) {
      for (std::size_t symmetry = 0; symmetry < symmetries_; ++symmetry) {
        for (std::size_t lane = 0; is_used[move * symmetries_ + symmetry] && lane < lanes_; ++lane) {
          const LaneMap map{steps.bits().symmetry(symmetry) + lane * stride, steps.bits().move(move),
                            std::min(stride, layout.bits() - lane * stride), stride};
          visit((move * symmetries_ + symmetry) * lanes_ + lane, map, lanes_ == 1 ? 1 : map.source_lanes());
        }
      }
    });
  };
  for_each_lane([&](std::size_t number, const LaneMap&, std::uint32_t sources) {
    starts_[number + 1] = static_cast<std::uint32_t>(std::popcount(sources));
  });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  shuffles_ = Buffer<LaneShuffle>(starts_.back());
  for_each_lane([&](std::size_t number, const LaneMap& map, std::uint32_t sources) {
    for (LaneShuffle* out = shuffles_.data() + starts_[number]; sources != 0; sources &= sources - 1) {
      const auto source = static_cast<std::uint32_t>(std::countr_zero(sources));
      *out++ = map.from(source, source == number % lanes_);
    }
  });
}

Shuffles Shuffles::copy() const {
  Shuffles result;
  result.symmetries_ = symmetries_;
  result.lanes_ = lanes_;
  result.starts_ = starts_;
  result.shuffles_ = Buffer<LaneShuffle>(starts_.back());
  std::copy_n(shuffles_.data(), starts_.back(), result.shuffles_.data());
  return result;
}

}  // namespace cubetab
