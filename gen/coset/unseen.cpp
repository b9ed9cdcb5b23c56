#include "gen/coset/unseen.hpp"

#include "core/index/unranker.hpp"

namespace cubetab {
namespace {

/// One page of the current bitmap.
class SeenPage {
 public:
  SeenPage(const SweepTables& tables, const SeenBitmaps& bitmaps, std::size_t page)
      : tables_(tables), bitmaps_(bitmaps), page_(page), lanes_(tables.layout.lanes()) {}

  /// It reads only the masks, so a full page may yet count as open.
  [[nodiscard]] bool may_be_open() const {
    for (std::size_t lane = 0; lane < lanes_; ++lane) {
      if (any_marked(bitmaps_.whole(page_ * lanes_ + lane).open, tables_.layout.lines())) return true;
    }
    return false;
  }
  [[nodiscard]] bool is_full(std::uint16_t line) const {
    for (std::size_t lane = 0; lane < lanes_; ++lane) {
      if (bitmaps_.current(page_ * lanes_ + lane)[line] != tables_.full[lane]) return false;
    }
    return true;
  }
  [[nodiscard]] bool has(Address at) const {
    const std::size_t place = tables_.place_of(at.line, at.bit);
    return (bitmaps_.words_of_page(page_)[place / kWordBits] >> place % kWordBits & 1U) != 0;
  }

 private:
  const SweepTables& tables_;
  const SeenBitmaps& bitmaps_;
  std::size_t page_;
  std::size_t lanes_;
};

}  // namespace

// A bit does not tell its state, so each state of an open line is made, and then looked up.
std::vector<Permutation> unseen_states(const SweepTables& tables, const SeenBitmaps& bitmaps,
                                       std::size_t most) {
  const Index& index = tables.index;
  const Unranker unranker(index);
  const Permutation solved = identity(tables.layout.points);
  std::vector<Permutation> line_states;
  while (line_states.size() < tables.layout.lines())
    line_states.push_back(unranker.line_state(solved, line_states.size()));
  const PageIndex::Translator lines_in = index.translator(line_states);

  std::vector<Permutation> unseen;
  std::vector<Address> lines;
  Permutation state(solved.size());
  for (std::uint32_t page = 0; page < index.stored_pages() && unseen.size() < most; ++page) {
    const SeenPage seen(tables, bitmaps, page);
    if (!seen.may_be_open()) continue;
    const Permutation page_state = index.page_state(page);
    lines.clear();
    lines_in(page_state, page, solved, lines);
    for (std::size_t line = 0; line < lines.size(); ++line) {
      if (seen.is_full(lines[line].line)) continue;
      const Permutation line_state = unranker.line_state(page_state, line);
      for (std::size_t which = 0; which < unranker.states_per_line() && unseen.size() < most; ++which) {
        unranker.state_into(state, line_state, which);
        if (!seen.has(index.locate(state).value())) unseen.push_back(state);
      }
    }
  }
  return unseen;
}

}  // namespace cubetab
