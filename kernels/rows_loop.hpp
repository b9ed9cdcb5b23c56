// The loops of rows.hpp. Include it inside a target region. `Rows<kPoints>` is a type of internal linkage
// with one function, look_up<kBytes>(out, table, index). It sets kBytes bytes: out[q] is table[index[q]]
// where the index is below kPoints, and otherwise 0 or some other byte of the table.
#pragma once

#include "kernels/rows.hpp"
#include "kernels/target.hpp"

namespace cubetab::loops {

/// The 3x3x3 has this many, and without a look-up across a whole vector each 16 more cost a round.
constexpr std::size_t kFewRowPoints = 48;
/// The pieces of the 3x3x3 fit a key, if none is twisted.
constexpr std::size_t kFewestRowPoints = kKeyBytes;

template <class Rows>
class RowLoops {
 public:
  static void multiply(const Multiply& job) {
    for (std::size_t i = 0; i < job.count; ++i) job.out[i] = product(*job.in[i].first, *job.in[i].second);
  }

  // From the right, so that the product so far is an index in a register, and the tables come from memory.
  static void chain(const MultiplyChains job) {
    for (std::size_t first = 0; first < job.points; first += kKeyBytes) {
      for (std::size_t i = 0; i < job.count; ++i) {
        const auto [factors, start] = job.in[i];
        const auto factor = [&, all = factors](std::size_t place) -> const Row& {
          return job.factors[RowChain::factor(all, place)];
        };
        static_assert(RowChain::kFactors == 4);
        RowKey last_two;
        Rows::template look_up<kKeyBytes>(last_two.at.data(), factor(2), &factor(3).at[first]);
        const RowKey points = at(factor(0), at(factor(1), last_two));
        Rows::template look_up<kKeyBytes>(&job.out[i].at[first], job.firsts[start], points.at.data());
      }
    }
  }

  // The steps of one state wait for each other and for the caches, so each is taken for a batch before the
  // next.
  static void locate(const Locate& job) {
    const RowLayout layout = *job.layout;
    for (std::size_t first = 0; first < job.count; first += kBatch) {
      const std::size_t count = std::min(kBatch, job.count - first);
      std::uint32_t pages[kBatch];
      find_pages(layout, job.in + first, count, pages);
      find_entries(layout, job.in + first, count, pages, job.out + first);
    }
  }

 private:
  static constexpr std::size_t kBatch = 256;

  [[gnu::always_inline]] static Row product(const Row& first, const Row& second) {
    Row result;
    Rows::template look_up<kRowPoints>(result.at.data(), first, second.at.data());
    return result;
  }
  [[gnu::always_inline]] static RowKey at(const Row& row, const RowKey& points) {
    RowKey result;
    Rows::template look_up<kKeyBytes>(result.at.data(), row, points.at.data());
    return result;
  }
  [[gnu::always_inline]] static RowKey at(const RowProduct& state, const RowKey& points) {
    return at(*state.first, at(*state.second, points));
  }

  static void read_keys(const RowQuery* in, std::size_t count, std::size_t number, RowKey* keys) {
    for (std::size_t i = 0; i < count; ++i) {
      const RowPattern& pattern = in[i].frame->patterns[number];
      keys[i] = at(pattern.colours, at(in[i].state, pattern.points));
    }
  }

  static void find_pages(const RowLayout& layout, const RowQuery* in, std::size_t count,
                         std::uint32_t* pages) {
    const RowHash& hash = layout.page;
    RowKey keys[kBatch];
    std::uint64_t sums[kBatch];
    read_keys(in, count, 0, keys);
    for (std::size_t i = 0; i < count; ++i) {
      sums[i] = hash.sum_of(keys[i]);
      __builtin_prefetch(&hash.pilots[hash.bucket_of(sums[i])]);
    }
    for (std::size_t number = 0; number < layout.classes.size(); ++number) {
      const RowHash& classes = layout.classes[number];
      read_keys(in, count, 1 + number, keys);
      for (std::size_t i = 0; i < count; ++i)
        sums[i] = RowHash::taking_in(sums[i], classes.value_of(classes.sum_of(keys[i])));
    }
    for (std::size_t i = 0; i < count; ++i) {
      pages[i] = static_cast<std::uint32_t>(hash.slot_of(sums[i], hash.pilots[hash.bucket_of(sums[i])]));
      __builtin_prefetch(&hash.values[pages[i]]);
    }
    for (std::size_t i = 0; i < count; ++i) {
      pages[i] = hash.values[pages[i]];
      __builtin_prefetch(&layout.column_sets[pages[i] >> RowLayout::kSymmetryBits]);
    }
  }

  static void find_entries(const RowLayout& layout, const RowQuery* in, std::size_t count,
                           const std::uint32_t* pages, std::uint64_t* entries) {
    RowKey keys[kBatch];
    for (std::size_t i = 0; i < count; ++i)
      __builtin_prefetch(&layout.columns[layout.column_sets[pages[i] >> RowLayout::kSymmetryBits]]);
    for (std::size_t i = 0; i < count; ++i) {
      const RowImage& image = in[i].frame->images[pages[i] % (1U << RowLayout::kSymmetryBits)];
      const RowKey& columns = layout.columns[layout.column_sets[pages[i] >> RowLayout::kSymmetryBits]];
      keys[i] = at(image.colours, at(in[i].state, at(image.points, columns)));
    }
    for (std::size_t i = 0; i < count; ++i) {
      entries[i] = (pages[i] >> RowLayout::kSymmetryBits) * layout.page_entries +
                   layout.line.value_of(layout.line.sum_of(keys[i], 0));
    }
    for (std::size_t i = 0; i < count; ++i) entries[i] += layout.bit.value_of(layout.bit.sum_of(keys[i], 1));
  }
};

template <template <std::size_t> class Rows>
void multiply(const Multiply& job) {
  if (job.points <= kFewRowPoints) return RowLoops<Rows<kFewRowPoints>>::multiply(job);
  RowLoops<Rows<kRowPoints>>::multiply(job);
}

template <template <std::size_t> class Rows>
void chain(const MultiplyChains& job) {
  if (job.points <= kFewestRowPoints) return RowLoops<Rows<kFewestRowPoints>>::chain(job);
  RowLoops<Rows<kRowPoints>>::chain(job);
}

template <template <std::size_t> class Rows>
void locate(const Locate& job) {
  if (job.points <= kFewestRowPoints) return RowLoops<Rows<kFewestRowPoints>>::locate(job);
  if (job.points <= kFewRowPoints) return RowLoops<Rows<kFewRowPoints>>::locate(job);
  RowLoops<Rows<kRowPoints>>::locate(job);
}

}  // namespace cubetab::loops
