#include "gen/blocks/seen_bitmaps.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "gen/blocks/line_mask.hpp"

namespace cubetab {

Line first_bits(std::size_t count) {
  const auto low_bits = [](std::size_t bits) {
    return bits >= kWordBits ? ~std::uint64_t{0} : (std::uint64_t{1} << bits) - 1;
  };
  return {{low_bits(count), low_bits(count - std::min(count, kWordBits))}};
}

SeenBitmaps::SeenBitmaps(const Homes& homes, std::size_t lines, NextLevel next)
    : homes_(homes),
      lines_(lines),
      words_(words_for(lines)),
      current_(homes, lines),
      lagging_(next == NextLevel::kLaggingBitmap ? BlockArray<Line>(homes, lines) : BlockArray<Line>()),
      lags_by_one_(next == NextLevel::kLaggingBitmap),
      last_{.masks = {homes, words_}, .lines = {homes, 1}},
      next_{.masks = {homes, words_}, .lines = {homes, 1}},
      open_(homes, words_),
      is_begun_(homes, 1) {}

double SeenBitmaps::bytes(double blocks, std::size_t lines, NextLevel next) {
  const std::size_t bitmaps = next == NextLevel::kLaggingBitmap ? 2 : 1;
  return blocks * static_cast<double>(bitmaps * lines * sizeof(Line) + 2 * sizeof(std::uint32_t) + 1 +
                                      3 * words_for(lines) * sizeof(std::uint64_t));
}

SourceBlock SeenBitmaps::block(std::size_t number) const {
  const Homes::Home home = homes_.of_block(number);
  return {
      .lines = current_.at(home), .changed = last_.masks.at(home), .changed_lines = *last_.lines.at(home)};
}

Patch SeenBitmaps::patch(std::size_t block, std::size_t first_line, std::size_t lines) const {
  const Homes::Home home = homes_.of_block(block);
  const std::size_t word = first_line / kWordBits;
  return {.block = block,
          .first_line = first_line,
          .lines = std::min(lines, lines_ - first_line),
          .before = current_.at(home) + first_line,
          .after = lagging_.exists() ? lagging_.at(home) + first_line : nullptr,
          .was_changed = lags_by_one_ ? last_.masks.at(home) + word : nullptr,
          .changed = next_.masks.at(home) + word,
          .open = open_.at(home) + word,
          .is_begun = *is_begun_.at(home) != 0};
}

std::uint64_t SeenBitmaps::changed_lines() const {
  std::uint64_t lines = 0;
  for (std::size_t node = 0; node < homes_.team().nodes(); ++node)
    lines = std::accumulate(last_.lines.of_node(node).begin(), last_.lines.of_node(node).end(), lines);
  return lines;
}

void SeenBitmaps::load(std::size_t block, const Line* seen) {
  for (std::size_t line = 0; line < lines_; ++line) {
    if (seen[line] == Line{}) continue;
    current_[block][line] = seen[line];
    mark(last_.masks[block], line);
    ++*last_.lines[block];
  }
}

void SeenBitmaps::set_all(std::uint64_t* mask) const {
  std::fill_n(mask, words_, ~std::uint64_t{0});
  mask[words_ - 1] >>= words_ * kWordBits - lines_;
}

void SeenBitmaps::mark_all(std::size_t block, bool changed) {
  const auto count = static_cast<std::uint32_t>(changed ? lines_ : 0);
  if (std::exchange(*last_.lines[block], count) == count) return;
  if (changed) return set_all(last_.masks[block]);
  std::fill_n(last_.masks[block], words_, 0);
}

std::vector<std::span<Line>> SeenBitmaps::lend_lagging() {
  lags_by_one_ = false;
  std::vector<std::span<Line>> parts;
  for (std::size_t node = 0; node < homes_.team().nodes(); ++node) parts.push_back(lagging_.of_node(node));
  return parts;
}

void SeenBitmaps::clear(std::size_t block) {
  std::fill_n(current_[block], lines_, Line{});
  if (lags_by_one_) std::fill_n(lagging_[block], lines_, Line{});
  mark_all(block, /*changed=*/false);
  open_all(block);
  *is_begun_[block] = 0;
}

void SeenBitmaps::open_all(std::size_t block) {
  set_all(open_[block]);
}

void SeenBitmaps::close(std::size_t block) {
  *next_.lines[block] = static_cast<std::uint32_t>(count_marked(next_.masks[block], lines_));
  *is_begun_[block] = 0;
}

void SeenBitmaps::advance() {
  std::swap(last_, next_);
  if (!lagging_.exists()) return;
  std::swap(current_, lagging_);
  lags_by_one_ = true;
}

}  // namespace cubetab
