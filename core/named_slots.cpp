#include "core/named_slots.hpp"

#include <algorithm>

namespace cubetab {

void add_named_set(Puzzle& puzzle, std::string set_name, std::vector<std::string> slot_names) {
  puzzle.add_set(std::move(set_name), slot_names.size(), slot_names.front().size());
  puzzle.sets.back().slot_names = std::move(slot_names);
}

Permutation cycle_letters(const Puzzle& puzzle, std::string_view cycle,
                          const std::function<bool(std::string_view slot)>& turns) {
  Permutation result = identity(puzzle.points());
  for (const PieceSet& set : puzzle.sets) {
    for (std::size_t from = 0; from < set.slots; ++from) {
      if (!turns(set.slot_names[from])) continue;
      std::string image = set.slot_names[from];
      for (char& letter : image) {
        if (const auto at = cycle.find(letter); at != std::string_view::npos)
          letter = cycle[(at + 1) % cycle.size()];
      }
      const auto to =
          std::find_if(set.slot_names.begin(), set.slot_names.end(), [&](const std::string& name) {
            return std::is_permutation(name.begin(), name.end(), image.begin());
          });
      const auto slot = static_cast<std::size_t>(to - set.slot_names.begin());
      for (std::size_t side = 0; side < set.orientations; ++side) {
        result[set.point(slot, to->find(image[side]))] = set.point(from, side);
      }
    }
  }
  return result;
}

}  // namespace cubetab
