// Unsigned integers as the container stores them, at any alignment.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>

namespace cubetab {

static_assert(std::endian::native == std::endian::little, "cubetab needs a little-endian machine");

template <std::unsigned_integral Integer>
Integer load_little(const std::uint8_t* at) {
  Integer value = 0;
  std::memcpy(&value, at, sizeof value);
  return value;
}

/// Keeps as many low bits of `value` as fit. Returns the position after them.
template <std::unsigned_integral Integer>
std::uint8_t* store_little(std::uint8_t* at, std::uint64_t value) {
  std::memcpy(at, &value, sizeof(Integer));
  return at + sizeof(Integer);
}

}  // namespace cubetab
