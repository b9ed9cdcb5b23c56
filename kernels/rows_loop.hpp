// The loops of rows.hpp. Include it inside a target region. `Rows<kPoints>` is a type of internal linkage
// with one function, look_up<kBytes>(out, table, index). It sets kBytes bytes: out[q] is table[index[q]]
// where the index is below kPoints, and otherwise 0 or some other byte of the table.
#pragma once

#include "kernels/rows.hpp"
#include "kernels/target.hpp"

namespace cubetab::loops {

/// The 3x3x3 has this many, and without a look-up across a whole vector each 16 more cost a round.
constexpr std::size_t kFewRowPoints = 48;

template <class Rows>
class RowLoops {
 public:
  static void multiply(const Multiply& job) {
    for (std::size_t i = 0; i < job.count; ++i) job.out[i] = product(*job.in[i].first, *job.in[i].second);
  }

  // The steps of one state wait for each other, so each is taken for a batch before the next.
  static void locate(const Locate& job) {
    RowLoops loops;
    for (std::size_t first = 0; first < job.count; first += kBatch)
      loops.locate(*job.layout, job.in + first, std::min(kBatch, job.count - first), job.out + first);
  }

 private:
  static constexpr std::size_t kBatch = 32;

  [[gnu::always_inline]] static Row product(const Row& first, const Row& second) {
    Row result;
    Rows::template look_up<kRowPoints>(result.at.data(), first, second);
    return result;
  }
  [[gnu::always_inline]] static Row image(const Row& state, const RowFrame& frame) {
    return product(frame.back, product(state, frame.forth));
  }

  void locate(const RowLayout& layout, const RowQuery* in, std::size_t count, RowAddress* out) {
    for (std::size_t i = 0; i < count; ++i)
      states_[i] = image(product(*in[i].state.first, *in[i].state.second), *in[i].frame);
    if (layout.page_symmetry != nullptr) {
      rank_pages(layout.stages, count, layout.stages.size() - 1);
      for (std::size_t i = 0; i < count; ++i) pages_[i] = layout.page_symmetry[pages_[i]];
      for (std::size_t i = 0; i < count; ++i) states_[i] = image(states_[i], layout.symmetries[pages_[i]]);
    }
    rank_pages(layout.stages, count, layout.stages.size());
    const Row* remainders = layout.stages.empty() ? states_ : remainders_;
    read_keys(layout.line, layout.absolute_line ? states_ : remainders, count);
    for (std::size_t i = 0; i < count; ++i) {
      out[i].page = pages_[i];
      out[i].line = layout.line.value_of(keys_[i]);
    }
    read_keys(layout.bit, remainders, count);
    for (std::size_t i = 0; i < count; ++i) out[i].bit = layout.bit.value_of(keys_[i]);
  }

  void read_keys(const RowCoordinate& coordinate, const Row* states, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
      Row held;
      Rows::template look_up<kRowColumns>(held.at.data(), states[i], coordinate.columns);
      Rows::template look_up<kRowColumns>(reinterpret_cast<std::uint8_t*>(&keys_[i]), coordinate.colours,
                                          held);
    }
  }

  /// Only the first `undone` stages leave their remainders.
  void rank_pages(std::span<const RowStage> stages, std::size_t count, std::size_t undone) {
    std::fill_n(pages_, kBatch, 0);
    const Row* states = states_;
    for (std::size_t number = 0; number < stages.size(); ++number, states = remainders_) {
      const RowStage& stage = stages[number];
      const auto size = static_cast<std::uint32_t>(stage.undo.size());
      read_keys(stage.coordinate, states, count);
      for (std::size_t i = 0; i < count; ++i) values_[i] = stage.coordinate.value_of(keys_[i]);
      for (std::size_t i = 0; i < kBatch; ++i) pages_[i] = pages_[i] * size + values_[i];
      if (number >= undone) continue;
      const Row* undo = stage.undo.data();
      for (std::size_t i = 0; i < count; ++i) remainders_[i] = product(states[i], undo[values_[i]]);
    }
  }

  Row states_[kBatch];
  Row remainders_[kBatch];
  RowCoordinate::Key keys_[kBatch];
  std::uint32_t values_[kBatch] = {};
  std::uint32_t pages_[kBatch];
};

template <template <std::size_t> class Rows>
void multiply(const Multiply& job) {
  if (job.points <= kFewRowPoints) return RowLoops<Rows<kFewRowPoints>>::multiply(job);
  RowLoops<Rows<kRowPoints>>::multiply(job);
}

template <template <std::size_t> class Rows>
void locate(const Locate& job) {
  if (job.points <= kFewRowPoints) return RowLoops<Rows<kFewRowPoints>>::locate(job);
  RowLoops<Rows<kRowPoints>>::locate(job);
}

}  // namespace cubetab::loops
