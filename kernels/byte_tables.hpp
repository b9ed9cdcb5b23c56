// Constants for the kernels: functions of a nibble, as the 16 bytes that a byte shuffle looks up.
#pragma once

#include "kernels/kernels.hpp"

namespace cubetab {

template <class Function>
constexpr Line byte_table(Function function) {
  Line table{};
  for (std::uint64_t nibble = 0; nibble < 16; ++nibble) {
    table.words[nibble / 8] |= (function(nibble) & 0xFF) << (nibble % 8 * 8);
  }
  return table;
}

/// Where a bit goes when a gap of `group` bits opens after each group of as many.
constexpr std::size_t spread_position(std::size_t bit, std::size_t group) {
  return bit / group * 2 * group + bit % group;
}

constexpr Line spread_table(std::size_t group, std::size_t shift) {
  return byte_table([=](std::uint64_t nibble) {
    std::uint64_t byte = 0;
    for (std::size_t bit = 0; bit < 4; ++bit) byte |= (nibble >> bit & 1) << spread_position(bit, group);
    return byte << shift;
  });
}

constexpr Line kBitOfByte = byte_table([](std::uint64_t n) { return std::uint64_t{1} << (n % 8); });
constexpr Line kBitsInNibble =
    byte_table([](std::uint64_t n) { return (n & 1) + (n >> 1 & 1) + (n >> 2 & 1) + (n >> 3); });

}  // namespace cubetab
