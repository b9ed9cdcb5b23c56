#include "gen/ranked/rank_sweeper.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "core/prefetch.hpp"
#include "gen/blocks/line_mask.hpp"

namespace cubetab {
namespace {

/// So many items are moved before their bits are read, so that those of a large page are on their way.
constexpr std::size_t kItemsAtOnce = 256;
/// Pushing an item, with its share of a table, takes as long as passing over this many words.
constexpr std::size_t kWordsPerItem = 100;
/// A larger page does not stay in L2.
constexpr std::uint64_t kCachedRanks = std::uint64_t{1} << 21U;

std::uint64_t bit_at(const std::uint64_t* bitmap, std::uint64_t rank) {
  return bitmap[rank / kWordBits] >> rank % kWordBits & 1U;
}

void prefetch_bits(const std::uint64_t* bitmap, std::span<const std::uint64_t> ranks) {
  for (const std::uint64_t rank : ranks) prefetch_memory(bitmap + rank / kWordBits);
}

}  // namespace

RankSweeper::RankSweeper(const RankedTables& tables)
    : tables_(tables),
      chunks_(tables.chunks()),
      blocks_per_page_(tables.index().shape().blocks_per_page),
      block_words_(words_for(tables.index().shape().lines * tables.index().shape().stride)),
      lister_(chunks_, tables.index().ranks()),
      marks_(block_words_),
      items_(block_words_ * kWordBits * item_words(chunks_.size())),
      ranks_(kItemsAtOnce),
      table_(chunks_.table_words()),
      image_(words_of_fields(chunks_.size())) {}

void RankSweeper::begin(std::size_t block) {
  if (page_ != block / blocks_per_page_) page_state_.reset();
  page_ = block / blocks_per_page_;
}

void RankSweeper::list(std::size_t block) {
  count_ = lister_.list(marks_, block % blocks_per_page_ * kCutBlockRanks, items_.data());
}

const Permutation& RankSweeper::page_state() {
  if (!page_state_) page_state_ = tables_.index().page_state(page_);
  return *page_state_;
}

const std::uint64_t* RankSweeper::table_of(const RankedTables::Direction& direction, std::size_t move,
                                           RankedSteps::Step step) {
  if (!direction.kept.empty()) return direction.kept_table(move, step.symmetry);
  direction.steps.make_map(page_state(), move, step, map_);
  chunks_.make_table(map_, table_.data());
  return table_.data();
}

template <class Count>
void RankSweeper::move_items(const std::uint64_t* table, std::size_t first, std::size_t count, Count chunks) {
  constexpr bool kIsShort = !std::is_same_v<Count, std::size_t>;
  const std::size_t words = words_of_fields(chunks);
  const Chunks::Hops hops = chunks_.hops();

  const std::uint64_t* item = &items_[first * item_words(chunks)];
  std::uint64_t* const ranks = ranks_.data();
  // A store could change anything, for all that the compiler knows, so what the loop needs is copied out.
  std::array<const std::uint64_t*, kMostUnrolledChunks> rows{};
  for (std::size_t chunk = 0; kIsShort && chunk < chunks; ++chunk)
    rows[chunk] = table + chunks_.list()[chunk].start * words;

  const auto move_all = [&](auto is_relabelled) {
    for (std::size_t i = 0; i < count; ++i, item += item_words(chunks)) {
      std::array<std::uint64_t, words_of_fields(kMostUnrolledChunks)> short_image{};
      std::uint64_t* const image = kIsShort ? short_image.data() : image_.data();
      if constexpr (!kIsShort) std::fill_n(image, words, 0);
      for (std::size_t chunk = 0; chunk < chunks; ++chunk) {
        const std::uint64_t* const row =
            (kIsShort ? rows[chunk] : table + chunks_.list()[chunk].start * words) +
            field_of(item, chunk) * words;
        for (std::size_t word = 0; word < words; ++word) image[word] += row[word];
      }
      if (is_relabelled) chunks_.make_least(image, chunks);
      ranks[i] = hops.rank(image, chunks);
    }
  };
  if (chunks_.has_relabellings()) {
    move_all(std::true_type());
  } else {
    move_all(std::false_type());
  }
}

template <class Visit>
void RankSweeper::move_all_items(const std::uint64_t* table, Visit visit) {
  for (std::size_t first = 0; first < count_; first += kItemsAtOnce) {
    const std::span<std::uint64_t> ranks = std::span(ranks_).first(std::min(kItemsAtOnce, count_ - first));
    with_chunk_count(chunks_.size(), [&](auto chunks) { move_items(table, first, ranks.size(), chunks); });
    visit(ranks);
  }
}

template <class Visit>
void RankSweeper::for_each_image(std::size_t move, RankedSteps::Step step, Visit visit) {
  const RankedTables::Direction& direction = tables_.backward();
  if (!is_own_image(step.page)) return visit(table_of(direction, move, step));
  for (const RankedSteps::Step image : direction.steps.images(page_state(), move, step))
    visit(table_of(direction, move, image));
}

void RankSweeper::undo_moves(std::size_t block, const Line* states,
                             const std::function<bool(std::size_t)>& is_wanted, const TakeRanks& take) {
  std::copy_n(reinterpret_cast<const std::uint64_t*>(states), block_words_, marks_.begin());
  begin(block);
  list(block);
  const std::span<const RankedSteps::Step> steps = tables_.backward().steps.of_page(page_);
  for (std::size_t move = 0; move < steps.size(); ++move) {
    const RankedSteps::Step step = steps[move];
    if (!is_wanted(step.page)) continue;
    for_each_image(move, step, [&](const std::uint64_t* table) {
      move_all_items(table, [&](std::span<const std::uint64_t> ranks) { take(step.page, ranks); });
    });
  }
}

std::vector<std::uint16_t> RankSweeper::rank_map(const std::uint64_t* table) {
  std::ranges::fill(marks_, 0);
  for (std::size_t rank = 0; rank < tables_.index().ranks(); ++rank) mark(marks_.data(), rank);
  list(0);
  std::vector<std::uint16_t> map;
  move_all_items(table, [&](std::span<const std::uint64_t> ranks) {
    map.insert(map.end(), ranks.begin(), ranks.end());
  });
  return map;
}

void RankSweeper::push_marks(const RankedLevel& level, std::size_t block) {
  for (std::size_t word = 0, at = block * block_words_; word < block_words_; ++word, ++at) {
    const std::atomic_ref other(level.other[at]);
    const std::uint64_t fresh = marks_[word] & ~level.seen[at] & ~other.load(std::memory_order_relaxed);
    if (fresh == 0) continue;
    other.fetch_or(fresh, std::memory_order_relaxed);
    level.touch(block, touched);
  }
}

void RankSweeper::push_items(const RankedLevel& level, const std::uint64_t* table, std::uint32_t page) {
  const std::size_t first_block = page * blocks_per_page_;
  const std::uint64_t* const seen = level.seen + first_block * block_words_;
  std::uint64_t* const other = level.other + first_block * block_words_;
  const bool is_large = tables_.index().ranks() > kCachedRanks;
  move_all_items(table, [&](std::span<std::uint64_t> ranks) {
    if (is_large) {
      prefetch_bits(seen, ranks);
      prefetch_bits(other, ranks);
    }
    // Whether a state is new is a toss of a coin, so it must not be a branch.
    std::size_t fresh = 0;
    for (const std::uint64_t rank : ranks) {
      const std::uint64_t known =
          seen[rank / kWordBits] | std::atomic_ref(other[rank / kWordBits]).load(std::memory_order_relaxed);
      ranks[fresh] = rank;
      fresh += ~known >> rank % kWordBits & 1U;
    }
    for (const std::uint64_t rank : ranks.first(fresh)) {
      std::atomic_ref(other[rank / kWordBits])
          .fetch_or(std::uint64_t{1} << rank % kWordBits, std::memory_order_relaxed);
      level.touch(first_block + (blocks_per_page_ == 1 ? 0 : rank / kCutBlockRanks), touched);
    }
  });
}

void RankSweeper::push(const RankedLevel& level, std::size_t block) {
  for (std::size_t word = 0, at = block * block_words_; word < block_words_; ++word, ++at)
    marks_[word] = level.seen[at] & ~std::atomic_ref(level.other[at]).load(std::memory_order_relaxed);
  begin(block);
  list(block);
  const std::span<const RankedSteps::Step> steps = tables_.backward().steps.of_page(page_);
  for (std::size_t move = 0; move < steps.size(); ++move) {
    const RankedSteps::Step step = steps[move];
    if (step.is_idle && !is_own_image(step.page) && count_ * kWordsPerItem > block_words_) {
      push_marks(level, step.page * blocks_per_page_ + block % blocks_per_page_);
    } else {
      for_each_image(move, step, [&](const std::uint64_t* table) { push_items(level, table, step.page); });
    }
  }
}

void RankSweeper::drop_items(const std::uint64_t* table, const std::uint64_t* bitmap) {
  const bool is_large = tables_.index().ranks() > kCachedRanks;
  count_ = with_chunk_count(chunks_.size(), [&, total = count_](auto chunks) {
    const std::size_t words = item_words(chunks);
    const std::uint64_t* item = items_.data();
    std::uint64_t* kept = items_.data();
    for (std::size_t first = 0; first < total; first += kItemsAtOnce) {
      const std::span<const std::uint64_t> ranks =
          std::span(ranks_).first(std::min(kItemsAtOnce, total - first));
      move_items(table, first, ranks.size(), chunks);
      if (is_large) prefetch_bits(bitmap, ranks);
      for (const std::uint64_t rank : ranks) {
        const std::uint64_t found = bit_at(bitmap, rank);
        for (std::size_t word = 0; word < words; ++word) kept[word] = item[word];
        item += words;
        kept += (found ^ 1U) * words;
      }
    }
    return static_cast<std::size_t>(kept - items_.data()) / words;
  });
}

void RankSweeper::pull(const RankedLevel& level, std::size_t block) {
  const std::uint64_t* const seen = level.seen + block * block_words_;
  for (std::size_t word = 0; word < block_words_; ++word) marks_[word] = ~seen[word];
  if (std::ranges::all_of(marks_, [](std::uint64_t word) { return word == 0; })) return;
  begin(block);

  // Idle steps come first, a word at a time. Then the pages with the most states of the last level, since
  // they end the most searches.
  const RankedTables::Direction& direction = tables_.forward();
  const std::span<const RankedSteps::Step> steps = direction.steps.of_page(page_);
  const auto source_of = [&](std::size_t move) {
    return level.seen + steps[move].page * blocks_per_page_ * block_words_;
  };
  order_.clear();
  for (std::size_t move = 0; move < steps.size(); ++move) {
    if (level.frontiers[steps[move].page] == 0) continue;
    if (!steps[move].is_idle) {
      order_.push_back(move);
      continue;
    }
    const std::uint64_t* const source = source_of(move) + block % blocks_per_page_ * block_words_;
    for (std::size_t word = 0; word < block_words_; ++word) marks_[word] &= ~source[word];
  }
  std::ranges::sort(order_, std::greater<>(),
                    [&](std::size_t move) { return level.frontiers[steps[move].page]; });
  if (!order_.empty()) {
    list(block);
    for (std::size_t tried = 0; tried < order_.size() && count_ != 0; ++tried)
      drop_items(table_of(direction, order_[tried], steps[order_[tried]]), source_of(order_[tried]));
    std::ranges::fill(marks_, 0);
    for (std::size_t i = 0; i < count_; ++i)
      mark(marks_.data(), field_of(&items_[i * item_words(chunks_.size())], chunks_.size()));
  }

  // What is still marked is all that is unseen after this level.
  if (std::ranges::equal(marks_, std::span(seen, block_words_), {}, std::bit_not<>())) return;
  std::ranges::transform(marks_, level.other + block * block_words_, std::bit_not<>());
  level.touch(block, touched);
}

}  // namespace cubetab
