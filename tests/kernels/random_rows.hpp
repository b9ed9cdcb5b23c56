// The jobs of kernels/rows.hpp on random rows. The layouts mean nothing, but each step of an address counts.
#pragma once

#include <deque>
#include <random>
#include <vector>

#include "kernels/kernels.hpp"

namespace cubetab {

class RandomRows {
 public:
  /// The same arguments give the same jobs.
  RandomRows(std::size_t points, std::size_t count) : points_(points), random_(points * 1000 + count) {
    for (std::size_t i = 0; i < count; ++i) {
      products_.push_back({.first = &rows_.emplace_back(row()), .second = &rows_.emplace_back(row())});
      queries_.push_back({.state = products_.back(), .frame = &frames_.emplace_back(frame())});
    }
    for (std::uint16_t& value : values_) value = random_() % kValues;
    for (std::uint16_t& displacement : displacements_) displacement = random_() % kSlots;
  }

  std::vector<std::uint8_t> multiply(const Kernels& kernels) const {
    std::vector<Row> out(products_.size());
    kernels.multiply({.out = out.data(), .in = products_.data(), .count = out.size(), .points = points_});
    std::vector<std::uint8_t> bytes;
    for (const Row& product : out)
      bytes.insert(bytes.end(), product.at.begin(), product.at.begin() + points_);
    return bytes;
  }

  std::vector<RowAddress> locate(const Kernels& kernels) {
    std::vector<Row> undo(kValues);
    for (Row& each : undo) each = row();
    std::vector<RowStage> stages(random_() % 3);
    for (RowStage& stage : stages) stage = {.coordinate = coordinate(), .undo = undo};
    const std::array symmetries{frame(), frame()};
    std::array<std::uint8_t, kValues * kValues> page_symmetry{};
    for (std::uint8_t& symmetry : page_symmetry) symmetry = random_() % symmetries.size();
    const RowLayout layout{
        .line = coordinate(),
        .bit = coordinate(),
        .absolute_line = random_() % 2 == 0,
        .stages = stages,
        .page_symmetry = stages.empty() || random_() % 3 == 0 ? nullptr : page_symmetry.data(),
        .symmetries = symmetries.data()};
    std::vector<RowAddress> out(queries_.size());
    kernels.locate({.out = out.data(),
                    .in = queries_.data(),
                    .count = out.size(),
                    .points = points_,
                    .layout = &layout});
    return out;
  }

 private:
  static constexpr std::size_t kValues = 7;
  static constexpr std::size_t kSlots = 256;

  Row row() {
    Row result{};
    for (std::uint8_t& value : result.at) value = static_cast<std::uint8_t>(random_() % points_);
    return result;
  }
  RowFrame frame() { return {.forth = row(), .back = row()}; }
  RowCoordinate coordinate() {
    return {.columns = row(),
            .colours = row(),
            .weights = {random_(), random_(), random_(), random_()},
            .bucket_shift = 56,
            .slot_shift = 48,
            .slot_mask = kSlots - 1,
            .displacements = displacements_.data(),
            .values = values_.data()};
  }

  std::size_t points_;
  std::mt19937_64 random_;
  std::deque<Row> rows_;
  std::deque<RowFrame> frames_;
  std::vector<RowProduct> products_;
  std::vector<RowQuery> queries_;
  std::array<std::uint16_t, kSlots> values_{};
  std::array<std::uint16_t, kSlots> displacements_{};
};

}  // namespace cubetab
