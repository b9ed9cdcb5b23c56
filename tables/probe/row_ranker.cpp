#include "tables/probe/row_ranker.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

#include "core/group/split_mix.hpp"

namespace cubetab {
namespace {

/// A slot and a displacement have 16 bits, and a table that is fuller than this takes long to fill.
constexpr std::size_t kMaxHashedKeys = 50'000;
/// With the most keys, about one set of weights in three keeps them apart.
constexpr int kHashAttempts = 60;

struct ValuedKey {
  std::vector<Point> colours;
  std::uint16_t value;
};

/// Each key under each relabelling, so that none need be applied. Nothing if there are too many.
std::optional<std::vector<ValuedKey>> all_keys(const Coordinate& coordinate) {
  const View& view = coordinate.view();
  const std::size_t most = kMaxHashedKeys / coordinate.size();
  const std::vector<Permutation> relabellings = closure(view.relabellings, view.colour_count(), most);
  if (most == 0 || relabellings.empty()) return std::nullopt;
  std::vector<ValuedKey> keys;
  for (std::size_t value = 0; value < coordinate.size(); ++value) {
    for (const Permutation& relabelling : relabellings)
      keys.push_back({compose(relabelling, coordinate.keys()[value]), static_cast<std::uint16_t>(value)});
  }
  return keys;
}

/// Columns that tell the keys apart: all if they fit, and otherwise those that the earlier do not determine.
std::vector<Point> telling_columns(std::span<const ValuedKey> keys, std::size_t width) {
  if (width <= kRowColumns) return identity(width);
  std::vector<Point> columns;
  Colouring classes(keys.size());
  for (const Point column : identity(width)) {
    Colouring colours;
    for (const ValuedKey& key : keys) colours.push_back(key.colours[column]);
    if (tells_apart(classes, colours)) continue;
    classes = refine(classes, colours);
    columns.push_back(column);
  }
  return columns;
}

struct HashedKey {
  RowCoordinate::Hash hash;
  std::uint16_t value;
};

/// Puts the fullest buckets first, each at the least displacement where all its keys find room. False if two
/// values share both bucket and slot, or a bucket finds no room.
bool place_keys(std::span<const HashedKey> keys, std::span<std::uint16_t> displacements,
                std::span<std::uint16_t> values) {
  std::vector<std::vector<HashedKey>> buckets(displacements.size());
  for (const HashedKey& key : keys) {
    std::vector<HashedKey>& bucket = buckets[key.hash.bucket];
    const auto clashes = [&](const HashedKey& other) {
      return other.hash.slot == key.hash.slot && other.value != key.value;
    };
    if (std::ranges::any_of(bucket, clashes)) return false;
    bucket.push_back(key);
  }
  std::ranges::stable_sort(buckets, std::greater<>(), &std::vector<HashedKey>::size);
  std::vector<bool> taken(values.size());
  for (const std::vector<HashedKey>& bucket : buckets) {
    std::size_t shift = 0;
    const auto is_taken = [&](const HashedKey& key) { return taken[key.hash.slot ^ shift]; };
    while (shift < values.size() && std::ranges::any_of(bucket, is_taken)) ++shift;
    if (shift == values.size()) return false;
    for (const HashedKey& key : bucket) {
      displacements[key.hash.bucket] = static_cast<std::uint16_t>(shift);
      taken[key.hash.slot ^ shift] = true;
      values[key.hash.slot ^ shift] = key.value;
    }
  }
  return true;
}

}  // namespace

Row row_of(std::span<const Point> values) {
  Row row{};
  std::ranges::transform(values, row.at.begin(),
                         [](Point value) { return static_cast<std::uint8_t>(value); });
  return row;
}

std::optional<RowCoordinate> RowRanker::compile(const Coordinate& coordinate) {
  const std::optional<std::vector<ValuedKey>> keys = all_keys(coordinate);
  if (!keys) return std::nullopt;
  std::vector<Point> columns = telling_columns(*keys, coordinate.width());
  if (columns.size() > kRowColumns) return std::nullopt;
  // The spare bytes of a key repeat its first. A coordinate of one value may have no column, and any key.
  if (!columns.empty()) columns.resize(kRowColumns, columns.front());

  const std::size_t slots = std::bit_ceil(keys->size() + keys->size() / 4 + 1);
  std::vector<std::uint16_t>& displacements = hashes_.emplace_back(std::max<std::size_t>(2, slots / 2));
  std::vector<std::uint16_t>& values = hashes_.emplace_back(slots);
  const auto bucket_shift = static_cast<unsigned>(64 - std::countr_zero(displacements.size()));
  RowCoordinate compiled{.columns = row_of(compose(coordinate.points(), columns)),
                         .colours = row_of(coordinate.view().colours),
                         .weights = {},
                         .bucket_shift = bucket_shift,
                         .slot_shift = bucket_shift - static_cast<unsigned>(std::countr_zero(slots)),
                         .slot_mask = slots - 1,
                         .displacements = displacements.data(),
                         .values = values.data()};
  SplitMix random = SplitMix::stream(0, keys->size());
  for (int attempt = 0; attempt < kHashAttempts; ++attempt) {
    std::ranges::generate(compiled.weights, std::ref(random));
    std::vector<HashedKey> hashed;
    for (const ValuedKey& key : *keys) {
      RowCoordinate::Key words;
      std::memcpy(words.data(), row_of(compose(key.colours, columns)).at.data(), sizeof words);
      hashed.push_back({.hash = compiled.hash_of(words), .value = key.value});
    }
    if (place_keys(hashed, displacements, values)) return compiled;
  }
  return std::nullopt;
}

std::unique_ptr<const RowRanker> RowRanker::compile(const Index& index) {
  const Layout& layout = index.layout();
  if (layout.points > kRowPoints || layout.holding) return nullptr;
  auto ranker = std::make_unique<RowRanker>(index);
  const std::optional<RowCoordinate> line = ranker->compile(layout.line);
  const std::optional<RowCoordinate> bit = ranker->compile(layout.bit);
  if (!line || !bit) return nullptr;
  for (const Stage& stage : layout.stages) {
    const std::optional<RowCoordinate> coordinate = ranker->compile(stage.coordinate);
    if (!coordinate) return nullptr;
    std::vector<Row>& undo = ranker->undos_.emplace_back(stage.undo.size());
    std::ranges::transform(stage.undo, undo.begin(), row_of);
    ranker->stages_.push_back({.coordinate = *coordinate, .undo = undo});
  }
  for (const Permutation& symmetry : layout.symmetries)
    ranker->symmetries_.push_back({.forth = row_of(symmetry), .back = row_of(inverse(symmetry))});
  const bool has_classes = !layout.page_symmetry.empty() && !layout.stages.empty();
  ranker->layout_ = {.line = *line,
                     .bit = *bit,
                     .absolute_line = layout.absolute_line,
                     .stages = ranker->stages_,
                     .page_symmetry = has_classes ? layout.page_symmetry.data() : nullptr,
                     .symmetries = ranker->symmetries_.data()};
  return ranker;
}

void RowRanker::entries_of(const Kernels& kernels, std::size_t points, std::span<const RowQuery> queries,
                           std::uint64_t* entries) const {
  constexpr std::size_t kAtOnce = 256;
  const auto last_page = static_cast<std::uint32_t>(index_.stored_pages() - 1);
  std::array<RowAddress, kAtOnce> addresses;
  for (std::size_t first = 0; first < queries.size(); first += kAtOnce) {
    const std::size_t count = std::min(kAtOnce, queries.size() - first);
    kernels.locate({.out = addresses.data(),
                    .in = &queries[first],
                    .count = count,
                    .points = points,
                    .layout = &layout_});
    for (const RowAddress& address : std::span(addresses).first(count)) {
      const std::uint32_t page = std::min(index_.stored_number(address.page), last_page);
      *entries++ = index_.entry({.page = page, .line = address.line, .bit = address.bit});
    }
  }
}

}  // namespace cubetab
