// Steele, Lea and Flood's SplitMix64. Unlike the Mersenne Twister it costs nothing to seed, so each state of
// a sample can have its own, and threads may share out a sample in any way.
#pragma once

#include <cstdint>
#include <random>

namespace cubetab {

class SplitMix {
 public:
  /// The stream with this `number` among those of `seed`.
  static SplitMix stream(std::uint64_t seed, std::uint64_t number) {
    return SplitMix(SplitMix(SplitMix(seed)() + number)());
  }

  std::uint64_t operator()() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30U) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27U) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31U;
  }

 private:
  explicit SplitMix(std::uint64_t state) : state_(state) {}

  std::uint64_t state_;
};

/// For a user who gives none. It has 53 bits, so that every reader of JSON keeps it whole.
inline std::uint64_t random_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(0, (std::uint64_t{1} << 53U) - 1)(device);
}

}  // namespace cubetab
