// Builds the RowHash of some keys: the scheme of Pibiri and Trani's PTHash (2021). The keys fall into small
// buckets, and each bucket gets the first *pilot* that sends all its keys to free slots.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/system/buffer.hpp"
#include "kernels/rows.hpp"

namespace cubetab {

class PerfectHash {
 public:
  struct Item {
    std::uint64_t sum;
    std::uint32_t value;
  };
  /// Lists each key once, by its sum under the weights of this hash. Nothing if it finds two with one sum.
  using Lister = std::function<std::optional<std::vector<Item>>(const RowHash&)>;

  /// Nothing if no weights that it tried kept the keys apart.
  static std::optional<PerfectHash> of(const Lister& list);

  /// It points into this object, which may move.
  [[nodiscard]] const RowHash& hash() const { return hash_; }

 private:
  [[nodiscard]] bool place(std::span<const Item> items);

  RowHash hash_{};
  Buffer<std::uint16_t> pilots_;
  Buffer<std::uint32_t> values_;
};

}  // namespace cubetab
