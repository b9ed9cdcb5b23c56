// Brings a long range of memory into the cache ahead of its use.
#pragma once

#include <cstddef>
#include <span>

namespace cubetab {

constexpr std::size_t kCacheLineBytes = 64;

/// It reads them, since most of so many prefetches in a row would be dropped.
template <class Item>
void fetch_all(std::span<const Item> items) {
  const std::span bytes = std::as_bytes(items);
  for (std::size_t byte = 0; byte < bytes.size(); byte += kCacheLineBytes)
    asm volatile("" : : "r"(bytes[byte]));
}

}  // namespace cubetab
