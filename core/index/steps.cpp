#include "core/index/steps.hpp"

#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "core/index/move_map_builder.hpp"

namespace cubetab {

namespace {

/// For each symmetry, two earlier ones whose product it is, if there are any.
std::vector<std::optional<std::pair<std::size_t, std::size_t>>> as_products(
    std::span<const Permutation> symmetries) {
  std::vector<std::optional<std::pair<std::size_t, std::size_t>>> products(symmetries.size());
  if (symmetries.size() < 3) return products;
  KeySet numbers(symmetries.front().size());
  for (const Permutation& symmetry : symmetries) numbers.insert(symmetry);
  if (numbers.size() != symmetries.size()) return products;
  std::vector<std::size_t> generators;
  for (std::size_t last = 1; last < symmetries.size(); ++last) {
    if (!products[last]) generators.push_back(last);
    for (const std::size_t generator : generators) {
      for (std::size_t other = generator == last ? 1 : last; other <= last; ++other) {
        const std::size_t product =
            numbers.find(compose(symmetries[other], symmetries[generator])).value_or(0);
        if (product > last) products[product] = {other, generator};
      }
    }
  }
  return products;
}

/// Sets the steps of a stored page.
void derive_page(const Index& index, std::size_t page, std::span<const Permutation> moves, StepList& list,
                 Step* steps) {
  const Layout& layout = index.layout();
  const Permutation state = index.page_state(page);
  Permutation moved(state.size());
  StageRanker ranker(layout.stages);
  std::vector<Point> line_move(layout.line.width());
  std::vector<Point> bit_move(layout.bit.width());
  for (std::size_t move = 0; move < moves.size(); ++move) {
    compose_into(moved, state, moves[move]);
    const std::optional<Index::Placement> placement = index.place(moved, ranker);
    if (!placement) throw Error("the layout does not fit its moves");
    const Conjugated image = index.image(placement->symmetry, moved);
    ranker.look_up(image, layout.bit.points(), bit_move);
    if (layout.absolute_line) {
      std::ranges::transform(layout.line.points(), line_move.begin(),
                             index.image(placement->symmetry, moves[move]));
    } else {
      ranker.look_up(image, layout.line.points(), line_move);
    }
    layout.bit.to_columns(bit_move);
    layout.line.to_columns(line_move);
    steps[move] = {.page = placement->page,
                   .line_map = list.line_moves.number_of(line_move),
                   .bit_map = list.bit_moves.number_of(bit_move),
                   .symmetry = placement->symmetry};
  }
}

}  // namespace

Maps::Maps(const Coordinate& coordinate, std::span<const Permutation> symmetries,
           std::span<const std::span<const Point>> column_moves, const ForEach& for_each)
    : values_(coordinate.size()),
      symmetries_(symmetries.size()),
      maps_((symmetries_ + column_moves.size()) * values_) {
  const MoveMapBuilder maker(coordinate);
  const auto map = [&](std::size_t number) { return std::span(maps_).subspan(number * values_, values_); };
  const auto products = as_products(symmetries);
  for_each(symmetries_ + column_moves.size(), [&](std::size_t number) {
    if (number == 0) {
      std::iota(map(0).begin(), map(0).end(), std::uint16_t{0});
    } else if (number >= symmetries_) {
      maker.move_map(column_moves[number - symmetries_], map(number));
    } else if (!products[number]) {
      coordinate.symmetry_map(symmetries[number], map(number));
    }
  });
  for (std::size_t number = 1; number < symmetries_; ++number) {
    if (const auto& factors = products[number])
      compose_into(map(number), map(factors->second), map(factors->first));
  }
}

Maps Maps::inverted(const ForEach& for_each) const {
  Maps result;
  result.values_ = values_;
  result.symmetries_ = symmetries_;
  result.maps_.resize(maps_.size());
  for_each(maps_.size() / values_, [&](std::size_t number) {
    const std::size_t first = number * values_;
    for (std::size_t value = 0; value < values_; ++value) {
      result.maps_[first + maps_[first + value]] = static_cast<std::uint16_t>(value);
    }
  });
  return result;
}

StepList::StepList(const Index& index, PageRange pages, std::span<const Permutation> given_moves,
                   const ForEach& for_each)
    : steps(pages.size() * given_moves.size()),
      line_moves(index.layout().line.width()),
      bit_moves(index.layout().bit.width()) {
  constexpr std::size_t kSampledPages = 256;
  const std::vector<Permutation> moves = index.held(given_moves);
  const auto derive = [&](std::size_t row) {
    derive_page(index, pages.first + row, moves, *this, steps.data() + row * moves.size());
  };
  const std::size_t stride = pages.size() / kSampledPages + 1;
  for_each((pages.size() + stride - 1) / stride, [&](std::size_t sample) { derive(sample * stride); });
  if (stride == 1) return;
  line_moves.publish();
  bit_moves.publish();
  for_each(pages.size(), [&](std::size_t row) {
    if (row % stride != 0) derive(row);
  });
}

Steps::Steps(const Steps& all, std::span<const std::uint32_t> pages)
    : pages_(all.pages_), moves_(all.moves_), rows_(pages_.size()), lines_(all.lines_), bits_(all.bits_) {
  steps_.resize(pages.size() * moves_);
  for (std::uint32_t row = 0; row < pages.size(); ++row) {
    rows_[pages[row] - pages_.first] = row;
    std::ranges::copy(all.of_page(pages[row]), steps_.data() + row * moves_);
  }
}

Steps::Steps(const Index& index, PageRange pages, std::span<const Permutation> moves, const ForEach& for_each)
    : pages_(pages), moves_(moves.size()) {
  const Layout& layout = index.layout();
  StepList list(index, pages, moves, for_each);
  steps_ = std::move(list.steps);
  lines_ = Maps(layout.line, layout.symmetries, list.line_moves.keys(), for_each);
  bits_ = Maps(layout.bit, layout.symmetries, list.bit_moves.keys(), for_each);
}

}  // namespace cubetab
