// Some consecutive stored pages.
#pragma once

#include <cstddef>

namespace cubetab {

struct PageRange {
  std::size_t first = 0;
  std::size_t end = 0;
  [[nodiscard]] std::size_t size() const { return end - first; }
  [[nodiscard]] bool contains(std::size_t page) const { return page >= first && page < end; }
};

}  // namespace cubetab
