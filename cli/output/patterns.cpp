#include "cli/output/patterns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include "core/builtin/cube.hpp"
#include "core/builtin/registry.hpp"
#include "core/input/net.hpp"
#include "tables/report/text_table.hpp"

namespace cubetab::cli {

Patterns::Patterns(const Table& table) : table_(table), points_(table.header().board.kept()) {
  const Puzzle& puzzle = table.problem().puzzle;
  Colouring colours(puzzle.points());
  for (const Goal& goal : table.problem().goals) colours = refine(colours, goal.colours);
  if (!puzzle.illegal.empty()) colours = refine(colours, colouring_of(puzzle, puzzle.solved));
  is_net_ = cube_size(puzzle) != 0 && is_permutation(colours) && table.addressed() != nullptr;
  if (is_net_) {
    points_ = net_points(puzzle);
    for (const char face : faces_of_points(puzzle)) symbols_.emplace_back(1, face);
    add_facelets();
  } else {
    for (const Point colour : colours) symbols_.push_back(std::to_string(colour));
  }
}

void Patterns::add_facelets() {
  const std::vector<Point>& kept = table_.header().board.kept();
  const Puzzle& puzzle = table_.problem().puzzle;
  for (const Point point : points_) {
    // The board may have only another side of the slot, or none.
    for (std::size_t back = 0, sides = puzzle.set_of(point).orientations; back < sides; ++back) {
      const auto found = std::ranges::find(kept, puzzle.turned(point, sides - back));
      if (found == kept.end()) continue;
      facelets_.push_back(
          {.place = solved_net_.size(), .point = static_cast<Point>(found - kept.begin()), .letters = {}});
      for (const Point sticker : kept) facelets_.back().letters += symbols_[puzzle.turned(sticker, back)];
      break;
    }
    solved_net_ += symbols_[point];
  }
}

void Patterns::append(const Permutation& state, std::string& text) const {
  if (is_net_) {
    const std::size_t start = text.size();
    text += solved_net_;
    for (const Facelet& facelet : facelets_)
      text[start + facelet.place] = facelet.letters[state[facelet.point]];
    return;
  }
  for (const Point sticker : state) {
    for (const char digit : symbols_[points_[sticker]]) text += digit;
    text += ' ';
  }
  if (!state.empty()) text.pop_back();
}

std::string Patterns::key() const {
  std::vector<std::string> sides;
  for (const PieceSet& set : table_.problem().puzzle.sets) {
    for (std::size_t slot = 0; slot < set.slots; ++slot) {
      for (std::size_t side = 0; side < set.orientations; ++side) {
        sides.push_back(csv_text(set.name) + "," +
                        (!set.slot_names.empty()
                             ? csv_text(set.slot_names[slot]) + "," + csv_text(set.face(slot, side))
                             : fmt::format("{},{}", slot + 1, side)));
      }
    }
  }
  std::string text = "place,set,slot,side,solved\n";
  for (std::size_t place = 0; place < points_.size(); ++place)
    text += fmt::format("{},{},{}\n", place + 1, sides[points_[place]], symbols_[points_[place]]);
  return text;
}

}  // namespace cubetab::cli
