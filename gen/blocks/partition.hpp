// Which member of a shared search owns which stored pages: a range each, as even as can be.
#pragma once

#include "core/index/page_range.hpp"

namespace cubetab {

struct Partition {
  std::size_t pages;
  std::size_t members;

  [[nodiscard]] PageRange share(std::size_t member) const {
    return {pages * member / members, pages * (member + 1) / members};
  }
  [[nodiscard]] std::size_t owner(std::size_t page) const { return ((page + 1) * members - 1) / pages; }
};

}  // namespace cubetab
