// The kernels, one bit at a time, straight from the words of kernels.hpp.
#pragma once

#include <bit>

#include "kernels/kernels.hpp"

namespace cubetab::oracle {

inline std::uint64_t bit_of(const Line& line, std::size_t bit) {
  return line.words[bit / 64] >> (bit % 64) & 1;
}

inline void pull(const Pull& job) {
  for (std::size_t i = 0; i < job.count; ++i) {
    const std::size_t place = job.order != nullptr ? job.order[i] : i;
    const Line& source = job.source[job.line_map != nullptr ? job.line_map[place] : place];
    job.out[i] = job.base[i];
    for (std::size_t bit = 0; bit < kLineBits; ++bit) {
      const std::size_t from = job.shuffle == nullptr ? bit : job.shuffle->source[Shuffle::slot(bit)];
      if (from != Shuffle::kNone) job.out[i].words[bit / 64] |= bit_of(source, from) << (bit % 64);
    }
  }
}

inline std::uint64_t tally(const Tally& job) {
  std::uint64_t differences = 0;
  for (std::size_t i = 0; i < job.count; ++i) {
    if (i % 64 == 0) job.changed[i / 64] = job.open[i / 64] = 0;
    for (std::size_t bit = 0; bit < kLineBits; ++bit) {
      const std::uint64_t after = bit_of(job.after[i], bit);
      differences += after ^ bit_of(job.before[i], bit);
      job.changed[i / 64] |= (after ^ bit_of(job.before[i], bit)) << (i % 64);
      job.open[i / 64] |= (after ^ bit_of(job.full, bit)) << (i % 64);
    }
  }
  return differences;
}

inline void pack(const Pack& job) {
  std::size_t written = 0;
  for (std::size_t i = 0; i < job.count; ++i) {
    for (std::size_t entry = 0; entry < job.entries; ++entry) {
      for (std::size_t p = 0; p < job.width; ++p, ++written) {
        if (written % 8 == 0) job.out[written / 8] = 0;
        if (job.planes[p] == nullptr) continue;
        job.out[written / 8] |= static_cast<std::uint8_t>(bit_of(job.planes[p][i], entry) << (written % 8));
      }
    }
  }
}

inline void advance(const Advance& job) {
  for (std::size_t i = 0; i < job.count; ++i) {
    for (std::size_t word = 0; word < job.words; ++word) job.out[word * job.count + i] = 0;
    for (const FieldShift& step : job.shifts) {
      job.out[step.to * job.count + i] |=
          std::rotl(job.in[step.from * job.count + i], static_cast<int>(step.rotation)) & step.mask;
    }
    for (const FieldTwist& step : job.twists) {
      std::uint64_t& word = job.out[step.word * job.count + i];
      const std::uint64_t field = word >> step.shift & step.mask;
      if (field < step.first || field >= step.end) continue;
      const std::uint64_t orientation = field & step.orientation_mask;
      std::uint64_t turned = orientation + step.amount;
      if (turned >= step.period) turned -= step.period;
      word += (turned - orientation) << step.shift;
    }
  }
}

inline Row product(const Row& first, const Row& second, std::size_t points) {
  Row row{};
  for (std::size_t point = 0; point < points; ++point) row.at[point] = first.at[second.at[point]];
  return row;
}

inline void multiply(const Multiply& job) {
  for (std::size_t i = 0; i < job.count; ++i)
    job.out[i] = product(*job.in[i].first, *job.in[i].second, job.points);
}

inline void chain(const MultiplyChains& job) {
  for (std::size_t i = 0; i < job.count; ++i) {
    job.out[i] = job.firsts[job.in[i].first];
    for (std::size_t place = 0; place < RowChain::kFactors; ++place)
      job.out[i] = product(job.out[i], job.factors[RowChain::factor(job.in[i].factors, place)], job.points);
  }
}

/// The colours that `state` shows at these points.
inline RowKey key_at(const Row& colours, const RowProduct& state, const RowKey& points) {
  RowKey key{};
  for (std::size_t byte = 0; byte < kKeyBytes; ++byte)
    key.at[byte] = colours.at[state.first->at[state.second->at[points.at[byte]]]];
  return key;
}

inline std::uint64_t entry_of(const RowLayout& layout, const RowQuery& query) {
  const auto pattern_key = [&](std::size_t number) {
    const RowPattern& pattern = query.frame->patterns[number];
    return key_at(pattern.colours, query.state, pattern.points);
  };
  std::uint64_t sum = layout.page.sum_of(pattern_key(0));
  for (std::size_t number = 0; number < layout.classes.size(); ++number) {
    const RowHash& classes = layout.classes[number];
    sum = RowHash::taking_in(sum, classes.value_of(classes.sum_of(pattern_key(1 + number))));
  }
  const std::uint32_t page = layout.page.value_of(sum) >> RowLayout::kSymmetryBits;
  const RowImage& image = query.frame->images[layout.page.value_of(sum) % (1U << RowLayout::kSymmetryBits)];
  RowKey points = layout.columns[layout.column_sets[page]];
  for (std::uint8_t& point : points.at) point = image.points.at[point];
  const RowKey key = key_at(image.colours, query.state, points);
  return page * layout.page_entries + layout.line.value_of(layout.line.sum_of(key, 0)) +
         layout.bit.value_of(layout.bit.sum_of(key, 1));
}

inline void locate(const Locate& job) {
  for (std::size_t i = 0; i < job.count; ++i) job.out[i] = entry_of(*job.layout, job.in[i]);
}

constexpr Kernels kKernels{pull, tally, pack, advance, multiply, chain, locate};

}  // namespace cubetab::oracle
