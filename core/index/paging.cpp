#include "core/index/paging.hpp"

#include <algorithm>
#include <atomic>
#include <string_view>

#include "core/unset_vector.hpp"

namespace cubetab {

std::vector<std::uint32_t> stored_ranks(const Paging& paging) {
  // Few of some millions are stored, and a search of text goes many bytes at a time.
  const std::string_view symmetries(reinterpret_cast<const char*>(paging.page_symmetry.data()),
                                    paging.page_symmetry.size());
  std::vector<std::uint32_t> ranks;
  for (std::size_t page = symmetries.find('\0'); page != std::string_view::npos;
       page = symmetries.find('\0', page + 1))
    ranks.push_back(static_cast<std::uint32_t>(page));
  return ranks;
}

void classify_pages(Paging& paging, const ForEach& for_each) {
  if (paging.symmetries.size() == 1) return;
  constexpr std::uint8_t kUnclassified = 0xff;
  constexpr std::uint64_t kPagesPerTask = 256;
  const std::uint64_t pages = paging.pages();
  paging.page_symmetry.assign(pages, kUnclassified);
  const std::vector<Permutation> inverses = inverses_of(paging.symmetries);
  // Only those of the stored pages are set.
  UnsetVector<std::uint8_t> sizes(pages);
  // Two threads may meet the same class. Both then start from its least page, and write the same values.
  for_each((pages + kPagesPerTask - 1) / kPagesPerTask, [&](std::size_t task) {
    StageRanker ranker(paging.stages);
    std::vector<std::uint64_t> twins;
    const auto find_twins = [&](std::uint64_t page) {
      const Permutation state = representative(paging.stages, page, paging.points);
      twins.assign(1, page);
      for (std::size_t s = 1; s < paging.symmetries.size(); ++s)
        twins.push_back(
            ranker.rank(Conjugated{state.data(), inverses[s].data(), paging.symmetries[s].data()}).value());
    };
    for (std::uint64_t page = task * kPagesPerTask; page < std::min(pages, (task + 1) * kPagesPerTask);
         ++page) {
      if (std::atomic_ref(paging.page_symmetry[page]).load(std::memory_order_relaxed) != kUnclassified)
        continue;
      find_twins(page);
      if (const std::uint64_t least = std::ranges::min(twins); least != page) find_twins(least);
      const auto keeping = static_cast<std::size_t>(std::ranges::count(twins, twins.front()));
      std::atomic_ref(sizes[twins.front()])
          .store(static_cast<std::uint8_t>(twins.size() / keeping), std::memory_order_relaxed);
      for (std::size_t s = 0; s < twins.size(); ++s) {
        if (keeping > 1 &&
            std::ranges::find(twins, twins[s]) != twins.begin() + static_cast<std::ptrdiff_t>(s))
          continue;
        std::atomic_ref(paging.page_symmetry[twins[s]])
            .store(static_cast<std::uint8_t>(s), std::memory_order_relaxed);
      }
    }
  });
  paging.class_sizes.clear();
  for (const std::uint32_t page : stored_ranks(paging)) paging.class_sizes.push_back(sizes[page]);
}

}  // namespace cubetab
