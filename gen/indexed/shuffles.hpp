// The bit maps of the steps, in the form that the kernels take. A lane pulls only from the lanes that feed
// it, which for the flips of many edges are two or three of up to sixteen.
#pragma once

#include "core/index/steps.hpp"
#include "core/system/buffer.hpp"
#include "kernels/kernels.hpp"

namespace cubetab {

struct LaneShuffle {
  enum class Kind : std::uint8_t { kGeneral, kBytes, kIdentity };
  Shuffle shuffle;
  ByteShuffle bytes;
  std::uint32_t source_lane;
  Kind kind;
};

class Shuffles {
 public:
  Shuffles(const Layout& layout, const Steps& steps, const ForEach& for_each);
  [[nodiscard]] Shuffles copy() const;

  /// What `step` brings into `lane`.
  [[nodiscard]] std::span<const LaneShuffle> of(const Step& step, std::size_t lane) const {
    const std::size_t number = (step.bit_map * symmetries_ + step.symmetry) * lanes_ + lane;
    return {shuffles_.data() + starts_[number], shuffles_.data() + starts_[number + 1]};
  }

 private:
  Shuffles() = default;

  std::size_t symmetries_ = 0;
  std::size_t lanes_ = 0;
  /// For each bit map, symmetry and lane. Those that no step has are empty.
  std::vector<std::uint32_t> starts_;
  Buffer<LaneShuffle> shuffles_;
};

}  // namespace cubetab
