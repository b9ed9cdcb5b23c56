#include "tables/probe/page_hash.hpp"

#include <algorithm>
#include <map>

namespace cubetab {
namespace {

/// Reads a pattern of the states that the symmetries take to a given one.
class ImageReader {
 public:
  ImageReader(const PageHash::Pattern& pattern, std::span<const Permutation> symmetries) {
    for (const Permutation& symmetry : symmetries) {
      patterns_.push_back({.colours = row_of(compose(pattern.colours, symmetry)),
                           .points = key_of(compose(inverse(symmetry), pattern.points))});
    }
  }

  [[nodiscard]] RowKey key(const Row& state, std::size_t symmetry) const {
    const RowPattern& pattern = patterns_[symmetry];
    RowKey key;
    for (std::size_t byte = 0; byte < kKeyBytes; ++byte)
      key.at[byte] = pattern.colours.at[state.at[pattern.points.at[byte]]];
    return key;
  }

 private:
  std::vector<RowPattern> patterns_;
};

/// Gives the keys of all pages one value if a relabelling makes them alike.
std::optional<PerfectHash> hash_of_classes(const View& view, const ImageReader& reader,
                                           std::span<const Row> stored_pages, std::size_t symmetries) {
  // A map of more would take seconds to fill.
  constexpr std::size_t kMaxKeys = 1U << 20U;
  const std::vector<Permutation> relabellings = closure(view.relabellings, view.colour_count(), kMaxKeys);
  if (relabellings.empty()) return std::nullopt;
  std::map<decltype(RowKey::at), std::uint32_t> classes;
  for (const Row& state : stored_pages) {
    for (std::size_t symmetry = 0; symmetry < symmetries; ++symmetry) {
      const RowKey key = reader.key(state, symmetry);
      if (classes.contains(key.at)) continue;
      if (classes.size() > kMaxKeys) return std::nullopt;
      const auto value = static_cast<std::uint32_t>(classes.size());
      const Colouring colours(key.at.begin(), key.at.end());
      for (const Permutation& relabelling : relabellings)
        classes.emplace(key_of(compose(relabelling, colours)).at, value);
    }
  }
  return PerfectHash::of([&](const RowHash& weights) {
    std::vector<PerfectHash::Item> items;
    items.reserve(classes.size());
    for (const auto& [key, value] : classes) items.push_back({.sum = weights.sum_of({key}), .value = value});
    return items;
  });
}

/// Nothing if the weights do not tell all pages apart.
std::optional<std::vector<PerfectHash::Item>> list_pages(const Paging& paging,
                                                         std::span<const Row> stored_pages,
                                                         std::span<const ImageReader> readers,
                                                         std::span<const PerfectHash> classes,
                                                         const RowHash& weights) {
  std::vector<PerfectHash::Item> items;
  items.reserve(paging.pages());
  for (std::uint32_t page = 0; page < stored_pages.size(); ++page) {
    const auto first = static_cast<std::ptrdiff_t>(items.size());
    for (std::uint32_t symmetry = 0; symmetry < paging.symmetries.size(); ++symmetry) {
      std::uint64_t sum = weights.sum_of(readers.front().key(stored_pages[page], symmetry));
      for (std::size_t number = 0; number < classes.size(); ++number) {
        const RowHash& hash = classes[number].hash();
        sum = RowHash::taking_in(
            sum, hash.value_of(hash.sum_of(readers[1 + number].key(stored_pages[page], symmetry))));
      }
      // A page that is its own image comes by several symmetries, and any of them serves.
      if (std::ranges::count(items.begin() + first, items.end(), sum, &PerfectHash::Item::sum) == 0)
        items.push_back({.sum = sum, .value = page << RowLayout::kSymmetryBits | symmetry});
    }
  }
  return items.size() == paging.pages() ? std::optional(std::move(items)) : std::nullopt;
}

}  // namespace

std::optional<PageHash> PageHash::of(const PageIndex& index, const PairOrbits& pairs) {
  const Paging& paging = index.paging();
  if (paging.pages() > kMaxHashedKeys) return std::nullopt;
  PageHash result{
      .patterns = {{.colours = Colouring(paging.points), .points = {}}}, .classes = {}, .page = {}};
  std::vector<const View*> relabelled;
  for (const Stage& stage : paging.stages) {
    const View& view = stage.coordinate.view();
    if (view.relabellings.empty()) {
      result.patterns.front().colours = refine(result.patterns.front().colours, view.colours);
    } else {
      result.patterns.push_back({.colours = view.colours, .points = {}});
      relabelled.push_back(&view);
    }
  }
  std::vector<ImageReader> readers;
  for (Pattern& pattern : result.patterns) {
    pattern.points = pairs.telling(identity(paging.points), pattern.colours);
    if (pattern.points.size() > kKeyBytes) return std::nullopt;
    pattern.points = padded(pattern.points, kKeyBytes);
    readers.emplace_back(pattern, paging.symmetries);
  }

  std::vector<Row> stored_pages(index.stored_pages());
  for (std::size_t page = 0; page < stored_pages.size(); ++page)
    stored_pages[page] = row_of(index.page_state(page));
  for (std::size_t number = 0; number < relabelled.size(); ++number) {
    std::optional<PerfectHash> hash =
        hash_of_classes(*relabelled[number], readers[1 + number], stored_pages, paging.symmetries.size());
    if (!hash) return std::nullopt;
    result.classes.push_back(std::move(*hash));
  }
  std::optional<PerfectHash> page = PerfectHash::of([&](const RowHash& weights) {
    return list_pages(paging, stored_pages, readers, result.classes, weights);
  });
  if (!page) return std::nullopt;
  result.page = std::move(*page);
  return result;
}

}  // namespace cubetab
