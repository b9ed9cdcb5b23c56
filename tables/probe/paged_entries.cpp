#include "tables/probe/paged_entries.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/index/unranker.hpp"

namespace cubetab {
namespace {

/// A few milliseconds of work, so that even a table of one page has parts for all threads.
constexpr std::size_t kLinesPerPart = 16;
/// Compiling a layout takes about a millisecond, in which Index ranks this many states.
constexpr std::uint64_t kRanksWorthCompiling = 4000;

/// The states of one stored page by address, worked out as far as they are asked for.
class PageStates {
 public:
  PageStates(const Index& index, const Unranker& unranker, std::size_t page)
      : index_(index), unranker_(unranker), page_state_(index.page_state(page)) {}

  /// Null for a wasted bit.
  const Permutation* at(Address address) {
    for (std::size_t line = lines_.size(); line < index_.layout().lines(); ++line) {
      lines_[index_.locate(unranker_.line_state(page_state_, line)).value().line] = line;
    }
    if (bits_.empty() || line_ != address.line) {
      line_ = address.line;
      bits_.clear();
      const Permutation line_state = unranker_.line_state(page_state_, lines_.at(line_));
      for (std::size_t which = 0; which < unranker_.states_per_line(); ++which) {
        Permutation state(line_state.size());
        unranker_.state_into(state, line_state, which);
        bits_[index_.locate(state).value().bit] = state;
      }
    }
    const auto found = bits_.find(address.bit);
    return found == bits_.end() ? nullptr : &found->second;
  }

 private:
  const Index& index_;
  const Unranker& unranker_;
  Permutation page_state_;
  std::map<std::size_t, std::size_t> lines_;
  std::size_t line_ = 0;
  std::map<std::size_t, Permutation> bits_;
};

}  // namespace

void PagedEntries::read_line(Address line, std::span<std::uint32_t> values) const {
  const std::size_t stride = index_.shape().stride;
  for (std::size_t first = 0; first < values.size(); first += stride) {
    read_entries(index_.entry({line.page, line.line, static_cast<std::uint16_t>(first)}),
                 values.subspan(first, std::min(stride, values.size() - first)));
  }
}

PagedEntries::CompiledLayout PagedEntries::compile() const {
  CompiledLayout compiled;
  if (!PieceBoard::suits(header().board)) return compiled;
  compiled.board = std::make_unique<PieceBoard>(header().problem.puzzle, header().board, moves());
  compiled.ranker = Ranker::compile(index_, *compiled.board);
  return compiled;
}

const Ranker* PagedEntries::ranker() const {
  const CompiledLayout& compiled = compiled_.now([&] { return compile(); });
  return compiled.ranker ? &*compiled.ranker : nullptr;
}

std::optional<Cursor> PagedEntries::locate(std::span<const Point> state) const {
  const CompiledLayout* compiled = compiled_.once_earned(kRanksWorthCompiling, [&] { return compile(); });
  if (compiled == nullptr || !compiled->ranker) return index_.cursor_of(state);
  Locations locations;
  compiled->board->locate(state, locations);
  return compiled->ranker->cursor_of(locations);
}

Scan PagedEntries::scan(Scan::States states) const {
  const std::size_t lines = index_.layout().lines();
  const std::size_t parts_per_page = (lines + kLinesPerPart - 1) / kLinesPerPart;
  const auto unranker = std::make_shared<const Unranker>(index_);
  const auto list = [this, states, lines, parts_per_page, unranker](std::size_t part,
                                                                    const Scan::Visit& visit) {
    const std::size_t page = part / parts_per_page;
    const std::size_t first = part % parts_per_page * kLinesPerPart;
    const Permutation page_state = index_.page_state(page);
    const std::vector<std::uint8_t> symmetries = index_.class_symmetries(page);
    Permutation state(page_state.size());
    Permutation image(state.size());
    for (std::size_t line = first; line < std::min(first + kLinesPerPart, lines); ++line) {
      const Permutation line_state = unranker->line_state(page_state, line);
      for (std::size_t which = 0; which < unranker->states_per_line(); ++which) {
        unranker->state_into(state, line_state, which);
        const std::optional<std::size_t> distance = probe(state);
        if (!distance) file().damaged("its layout does not hold its own states");
        if (*distance > header().histogram.depth()) continue;
        if (states == Scan::States::kStored) {
          visit(state, *distance, symmetries.size());
          continue;
        }
        for (const std::uint8_t symmetry : symmetries) {
          index_.apply_symmetry(symmetry, state, image);
          visit(image, *distance, 1);
        }
      }
    }
  };
  return {.parts = index_.stored_pages() * parts_per_page, .list = list};
}

void PagedEntries::pick(std::size_t distance, Picker& picker) const {
  const Unranker unranker(index_);
  // A wasted bit reads as 0.
  const bool may_be_wasted = distance == 0 && unranker.states_per_line() < index_.layout().bits();
  for (Address at; at.page < index_.stored_pages() && !picker.done(); ++at.page) {
    PageStates states(index_, unranker, at.page);
    const std::vector<std::uint8_t> symmetries = index_.class_symmetries(at.page);
    for (at.line = 0; at.line < index_.layout().lines(); ++at.line) {
      for (at.bit = 0; at.bit < index_.layout().bits(); ++at.bit) {
        if (value_at(at) != distance || (may_be_wasted && states.at(at) == nullptr)) continue;
        picker.pass(symmetries.size(), [&](std::size_t which) {
          const Permutation* state = states.at(at);
          if (state == nullptr) file().damaged("an entry that belongs to no state has a distance");
          Permutation image(state->size());
          index_.apply_symmetry(symmetries[which], *state, image);
          return image;
        });
      }
    }
  }
}

}  // namespace cubetab
