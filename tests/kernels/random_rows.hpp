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
    for (RowPattern& pattern : patterns_) pattern = {.colours = colours(), .points = key()};
    for (RowImage& image : images_) image = {.points = row(), .colours = colours()};
    for (RowKey& columns : columns_) columns = key();
    for (std::uint32_t& set : column_sets_) set = random_() % columns_.size();
    for (std::size_t i = 0; i < count; ++i) {
      products_.push_back({.first = &rows_.emplace_back(row()), .second = &rows_.emplace_back(row())});
      queries_.push_back({.state = products_.back(), .frame = &frames_.emplace_back(frame())});
    }
    for (std::uint32_t& value : values_)
      value = (random_() % kPages) << RowLayout::kSymmetryBits | random_() % kSymmetries;
    for (std::uint16_t& pilot : pilots_) pilot = static_cast<std::uint16_t>(random_());
  }

  std::vector<std::uint8_t> multiply(const Kernels& kernels) const {
    std::vector<Row> out(products_.size());
    kernels.multiply({.out = out.data(), .in = products_.data(), .count = out.size(), .points = points_});
    return bytes_of(out);
  }

  std::vector<std::uint8_t> chain(const Kernels& kernels) {
    constexpr std::size_t kRows = 300;
    std::vector<Row> rows(2 * kRows);
    for (Row& each : rows) each = row();
    std::vector<RowChain> chains(products_.size());
    for (RowChain& each : chains) {
      each.first = random_() % kRows;
      for (std::size_t place = 0; place < RowChain::kFactors; ++place)
        each.factors = each.factors << RowChain::kFactorBits | random_() % kRows;
    }
    std::vector<Row> out(chains.size());
    kernels.chain({.out = out.data(),
                   .in = chains.data(),
                   .count = out.size(),
                   .points = points_,
                   .firsts = rows.data(),
                   .factors = &rows[kRows]});
    return bytes_of(out);
  }

  std::vector<std::uint64_t> locate(const Kernels& kernels) {
    std::vector<RowHash> classes(random_() % (kMostClasses + 1));
    for (RowHash& each : classes) each = hash();
    const RowLayout layout{.classes = classes,
                           .page = hash(),
                           .line = hash(),
                           .bit = hash(),
                           .column_sets = column_sets_.data(),
                           .columns = columns_.data(),
                           .page_entries = random_() >> 24U};
    std::vector<std::uint64_t> out(queries_.size());
    kernels.locate({.out = out.data(),
                    .in = queries_.data(),
                    .count = out.size(),
                    .points = points_,
                    .layout = &layout});
    return out;
  }

 private:
  static constexpr std::size_t kPages = 7;
  static constexpr std::size_t kSymmetries = 3;
  static constexpr std::size_t kMostClasses = 2;
  static constexpr std::size_t kSlots = 256;

  [[nodiscard]] std::vector<std::uint8_t> bytes_of(const std::vector<Row>& rows) const {
    std::vector<std::uint8_t> bytes;
    for (const Row& each : rows) bytes.insert(bytes.end(), each.at.begin(), each.at.begin() + points_);
    return bytes;
  }
  Row row() {
    Row result{};
    for (std::uint8_t& value : result.at) value = static_cast<std::uint8_t>(random_() % points_);
    return result;
  }
  Row colours() {
    Row result{};
    for (std::uint8_t& value : result.at) value = static_cast<std::uint8_t>(random_());
    return result;
  }
  RowKey key() {
    RowKey result{};
    for (std::uint8_t& value : result.at) value = static_cast<std::uint8_t>(random_() % points_);
    return result;
  }
  /// Frames overlap in their patterns and images, and yet differ.
  RowFrame frame() {
    return {.patterns = &patterns_.at(random_() % 2), .images = &images_.at(random_() % 2)};
  }
  RowHash hash() {
    return {.weights = {random_(), random_(), random_(), random_()},
            .buckets = kSlots,
            .slots = kSlots,
            .pilots = pilots_.data(),
            .values = values_.data()};
  }

  std::array<RowPattern, kMostClasses + 2> patterns_{};
  std::array<RowImage, kSymmetries + 1> images_{};
  std::array<std::uint32_t, kPages> column_sets_{};
  std::array<RowKey, kPages - 2> columns_{};
  std::size_t points_;
  std::mt19937_64 random_;
  std::deque<Row> rows_;
  std::deque<RowFrame> frames_;
  std::vector<RowProduct> products_;
  std::vector<RowQuery> queries_;
  std::array<std::uint32_t, kSlots> values_{};
  std::array<std::uint16_t, kSlots> pilots_{};
};

}  // namespace cubetab
