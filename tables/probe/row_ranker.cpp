#include "tables/probe/row_ranker.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace cubetab {
namespace {

/// The line or the bit, as half a key.
struct HalfKey {
  std::vector<Point> points;
  /// For each point of the board, below RowImage::kColours.
  Colouring colours;
  PerfectHash hash;
};

/// `columns` are those of the coordinate that tell its keys apart. The hash gives `entry_of` the value.
std::optional<HalfKey> half_key_of(const Coordinate& coordinate, const std::vector<Point>& columns,
                                   std::size_t half,
                                   const std::function<std::uint64_t(std::uint16_t)>& entry_of) {
  const View& view = coordinate.view();
  const std::vector<Permutation> relabellings =
      closure(view.relabellings, view.colour_count(), kMaxHashedKeys / coordinate.size());
  if (relabellings.empty() || columns.size() > kHalfKey) return std::nullopt;
  // A coordinate of one value may have no column. Any point and no colours then serve.
  const std::vector<Point> read = columns.empty() ? columns : padded(columns, kHalfKey);
  std::vector<std::pair<Colouring, std::uint16_t>> keys;
  std::set<Point> shown;
  for (std::size_t value = 0; value < coordinate.size(); ++value) {
    for (const Permutation& relabelling : relabellings) {
      const Colouring key = compose(relabelling, compose(coordinate.keys()[value], read));
      shown.insert(key.begin(), key.end());
      keys.emplace_back(key, value);
    }
  }
  if (shown.size() > RowImage::kColours) return std::nullopt;
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  Colouring narrow(view.colour_count());
  Point next = 0;
  for (const Point colour : shown) narrow[colour] = static_cast<Point>(next++ * RowImage::kColourUnit[half]);

  std::optional<PerfectHash> hash = PerfectHash::of([&](const RowHash& weights) {
    std::vector<PerfectHash::Item> items;
    for (const auto& [key, value] : keys) {
      Colouring bytes(half * kHalfKey);
      std::ranges::copy(compose(narrow, key), std::back_inserter(bytes));
      items.push_back(
          {.sum = weights.sum_of(key_of(bytes), half), .value = static_cast<std::uint32_t>(entry_of(value))});
    }
    return items;
  });
  if (!hash) return std::nullopt;
  return HalfKey{.points = padded(read.empty() ? identity(1) : compose(coordinate.points(), read), kHalfKey),
                 .colours = compose(narrow, view.colours),
                 .hash = std::move(*hash)};
}

}  // namespace

bool RowRanker::compile_lines(const PairOrbits& pairs, Numbers numbers) {
  const auto number_of = [&](Address at) {
    return numbers == Numbers::kEntries ? index_.entry(at)
                                        : std::uint64_t{at.page} << 32U | unsigned{at.line} << 16U | at.bit;
  };
  const Layout& layout = index_.layout();
  const auto columns_of = [&](const Coordinate& coordinate) {
    return pairs.telling(coordinate.points(), coordinate.view().colours);
  };
  std::optional<HalfKey> line = half_key_of(layout.line, columns_of(layout.line), 0,
                                            [&](std::uint16_t value) { return number_of({.line = value}); });
  std::optional<HalfKey> bit = half_key_of(layout.bit, columns_of(layout.bit), 1,
                                           [&](std::uint16_t value) { return number_of({.bit = value}); });
  if (!line || !bit) return false;
  for (const Point point : identity(layout.points))
    line_and_bit_colours_.push_back(line->colours[point] | bit->colours[point]);
  std::map<decltype(RowKey::at), std::uint32_t> places;
  for (std::size_t page = 0; page < index_.stored_pages(); ++page) {
    const Permutation undo = inverse(index_.page_state(page));
    std::vector<Point> points = layout.absolute_line ? line->points : compose(undo, line->points);
    std::ranges::copy(compose(undo, bit->points), std::back_inserter(points));
    const RowKey columns = key_of(points);
    const auto [place, is_new] = places.try_emplace(columns.at, columns_.size());
    if (is_new) columns_.push_back(columns);
    column_sets_.push_back(place->second);
  }
  line_ = std::move(line->hash);
  bit_ = std::move(bit->hash);
  layout_.line = line_.hash();
  layout_.bit = bit_.hash();
  layout_.column_sets = column_sets_.data();
  layout_.columns = columns_.data();
  layout_.page_entries = number_of({.page = 1});
  return true;
}

std::unique_ptr<const RowRanker> RowRanker::compile(const Index& index, std::span<const Permutation> moves,
                                                    Numbers numbers) {
  const Layout& layout = index.layout();
  if (layout.points == 0 || layout.points > kRowPoints || layout.holding) return nullptr;
  const PairOrbits pairs(moves, layout.points);
  std::optional<PageHash> pages = PageHash::of(index, pairs);
  if (!pages) return nullptr;
  auto ranker = std::make_unique<RowRanker>(index, std::move(*pages));
  return ranker->compile_lines(pairs, numbers) ? std::move(ranker) : nullptr;
}

RowRanker::RowRanker(const Index& index, PageHash pages) : index_(index), pages_(std::move(pages)) {
  for (const PerfectHash& classes : pages_.classes) classes_.push_back(classes.hash());
  layout_.classes = classes_;
  layout_.page = pages_.page.hash();
}

RowRanker::Frame::Frame(const RowRanker& ranker, std::span<const Point> points) : rows_{} {
  const auto colours_through = [](const Colouring& colours, std::span<const Point> seen) {
    Row row{};
    for (std::size_t point = 0; point < seen.size(); ++point)
      row.at.at(seen[point]) = static_cast<std::uint8_t>(colours[point]);
    return row;
  };
  for (const Permutation& symmetry : ranker.index_.layout().symmetries) {
    const std::vector<Point> seen = compose(points, symmetry);
    images_.push_back(
        {.points = row_of(seen), .colours = colours_through(ranker.line_and_bit_colours_, seen)});
  }
  for (const PageHash::Pattern& pattern : ranker.pages_.patterns) {
    patterns_.push_back({.colours = colours_through(pattern.colours, points),
                         .points = key_of(compose(points, pattern.points))});
  }
  rows_ = {.patterns = patterns_.data(), .images = images_.data()};
}

}  // namespace cubetab
