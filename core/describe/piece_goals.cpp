#include "core/describe/piece_goals.hpp"

#include <algorithm>
#include <cctype>
#include <functional>
#include <sstream>

#include "core/error.hpp"

namespace cubetab {
namespace {

struct Slot {
  const PieceSet* set;
  std::size_t number;
};

std::string upper_case(std::string text) {
  for (char& c : text) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return text;
}

std::vector<std::string> words_of(std::string list) {
  std::ranges::replace(list, ',', ' ');
  std::istringstream stream(list);
  std::vector<std::string> words;
  for (std::string word; stream >> word;) words.push_back(word);
  if (words.empty()) throw InputError("a list of pieces or faces is empty");
  return words;
}

/// The slots that the words of `list` name: a set, or a piece by its faces in any order.
std::vector<Slot> slots_named(const Puzzle& puzzle, const std::string& list) {
  std::vector<Slot> slots;
  for (const std::string& word : words_of(list)) {
    const std::string name = upper_case(word) == "CENTRES" ? "CENTERS" : upper_case(word);
    const std::size_t before = slots.size();
    for (const PieceSet& set : puzzle.sets) {
      for (std::size_t slot = 0; slot < set.slots; ++slot) {
        if (upper_case(set.name) == name ||
            (!set.slot_names.empty() && std::ranges::is_permutation(set.slot_names[slot], name))) {
          slots.push_back({&set, slot});
        }
      }
    }
    if (slots.size() == before)
      throw InputError("unknown piece " + word + ": the " + puzzle.name + " has no such piece or set");
  }
  return slots;
}

/// Gives each side of `slots` the colour 1 + colour(slot, side), and every other point 0.
Colouring paint(const Puzzle& puzzle, const std::vector<Slot>& slots,
                const std::function<std::size_t(const Slot&, std::size_t)>& colour) {
  Colouring colours(puzzle.points());
  for (const Slot& slot : slots) {
    for (std::size_t side = 0; side < slot.set->orientations; ++side) {
      colours[slot.set->point(slot.number, side)] = static_cast<Point>(1 + colour(slot, side));
    }
  }
  return colours;
}

Colouring face_colours(const Puzzle& puzzle, const std::string& word) {
  const std::string face = upper_case(word);
  std::vector<Slot> slots;
  for (const PieceSet& set : puzzle.sets) {
    for (std::size_t slot = 0; face.size() == 1 && slot < set.slot_names.size(); ++slot) {
      if (set.slot_names[slot].find(face) != std::string::npos) slots.push_back({&set, slot});
    }
  }
  if (slots.empty()) throw InputError("unknown face " + word + ": the " + puzzle.name + " has no such face");
  return paint(puzzle, slots, [&](const Slot& slot, std::size_t side) {
    return (side + slot.set->orientations - slot.set->slot_names[slot.number].find(face)) %
           slot.set->orientations;
  });
}

}  // namespace

std::optional<PieceGoal> piece_goal(const Puzzle& puzzle, const Description& description) {
  PieceGoal goal{Colouring(puzzle.points()), {}};
  for (const PieceSet& set : puzzle.sets) {
    std::fill_n(goal.colours.begin() + set.point(0, 0), set.slots * set.orientations, set.point(0, 0));
  }
  const auto add = [&](const Colouring& colours, const std::string& text) {
    goal.colours = refine(goal.colours, colours);
    goal.text += (goal.text.empty() ? "" : "; ") + text;
  };
  const auto add_lists = [&](const std::vector<std::string>& lists, const std::string& meaning,
                             const std::function<std::size_t(const Slot&, std::size_t)>& colour) {
    for (const std::string& list : lists)
      add(paint(puzzle, slots_named(puzzle, list), colour), list + meaning);
  };
  const auto piece = [&](const Slot& slot) {
    return puzzle.solved[static_cast<std::size_t>(slot.set - puzzle.sets.data())][slot.number];
  };
  const Colouring solved = colouring_of(puzzle, puzzle.solved);
  add_lists(description.pieces, " solved",
            [&](const Slot& slot, std::size_t side) { return solved[slot.set->point(slot.number, side)]; });
  add_lists(description.home, " home, however turned",
            [&](const Slot& slot, std::size_t) { return piece(slot).label; });
  add_lists(description.among, " among themselves", [](const Slot&, std::size_t) { return 0; });
  add_lists(description.orient, " oriented", [](const Slot&, std::size_t side) { return side; });
  for (const std::string& list : description.faces) {
    for (const std::string& face : words_of(list))
      add(face_colours(puzzle, face), "face " + face + " in one colour");
  }
  return goal.text.empty() ? std::nullopt : std::optional(goal);
}

}  // namespace cubetab
