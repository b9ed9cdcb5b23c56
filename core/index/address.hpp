// Where a state is in a table of bitmaps.
#pragma once

#include <cstdint>

namespace cubetab {

struct Address {
  /// Counts stored pages only. A ranked index cuts large pages into blocks, and this then counts those.
  std::uint32_t page = 0;
  std::uint16_t line = 0;
  std::uint16_t bit = 0;

  bool operator==(const Address&) const = default;
};

/// A state of a known page, in a layout with lines.
struct InPage {
  std::uint16_t line;
  std::uint16_t bit;
};

/// The address of a state's image: the state is held by one of the paging's rotations, and then conjugated by
/// one of its symmetries.
struct Cursor {
  Address address;
  std::uint8_t symmetry = 0;
  std::uint8_t rotation = 0;

  bool operator==(const Cursor&) const = default;
};

}  // namespace cubetab
