#include "core/input/assembly.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/error.hpp"
#include "core/input/net.hpp"

namespace cubetab {
namespace {

/// With more ways than this to fill the unknown slots of a set, they are no longer tried one by one.
constexpr std::size_t kMaxNodes = 20'000;

/// For each slot of a set, the values that its first point may have, counted from the set's first point.
using Options = std::vector<std::vector<std::size_t>>;

std::string noun(const PieceSet& set) {
  return set.orientations == 3 ? "corner" : "edge";
}

std::vector<std::size_t> fitting(const PieceSet& set, std::size_t slot, const std::string& faces) {
  std::vector<std::size_t> values;
  const std::size_t sides = set.orientations;
  const char* shown = &faces[set.point(slot, 0)];
  for (std::size_t piece = 0; piece < set.slots; ++piece) {
    for (std::size_t turn = 0; turn < sides; ++turn) {
      std::size_t side = 0;
      while (side < sides &&
             (shown[side] == kUnknownSticker || shown[side] == set.slot_names[piece][(turn + side) % sides]))
        ++side;
      if (side == sides) values.push_back(piece * sides + turn);
    }
  }
  return values;
}

Options options_of(const PieceSet& set, const std::string& faces) {
  Options options;
  for (std::size_t slot = 0; slot < set.slots; ++slot) {
    const std::vector<std::size_t>& values = options.emplace_back(fitting(set, slot, faces));
    if (values.empty()) {
      throw InputError("the " + noun(set) + " at " + set.slot_names[slot] + " does not exist: no " +
                       noun(set) + " has the colours of " +
                       faces.substr(set.point(slot, 0), set.orientations) + " in that order");
    }
    for (std::size_t earlier = 0; earlier < slot && values.size() == 1; ++earlier) {
      if (options[earlier].size() == 1 &&
          options[earlier][0] / set.orientations == values[0] / set.orientations) {
        throw InputError("the " + noun(set) + " " + set.slot_names[values[0] / set.orientations] +
                         " is there twice, at " + set.slot_names[earlier] + " and at " +
                         set.slot_names[slot]);
      }
    }
  }
  return options;
}

/// Whether each slot can have a piece of its own.
bool can_fill(const Options& options, std::size_t sides) {
  std::vector<std::size_t> holder(options.size(), options.size());
  std::vector<bool> asked;
  const auto place = [&](const auto& self, std::size_t slot) -> bool {
    for (const std::size_t value : options[slot]) {
      const std::size_t piece = value / sides;
      if (asked[piece]) continue;
      asked[piece] = true;
      if (holder[piece] != options.size() && !self(self, holder[piece])) continue;
      holder[piece] = slot;
      return true;
    }
    return false;
  };
  for (std::size_t slot = 0; slot < options.size(); ++slot) {
    asked.assign(options.size(), false);
    if (!place(place, slot)) return false;
  }
  return true;
}

/// The ways to fill one set that have a right sum of orientations, by parity.
class Fillings {
 public:
  Fillings(const PieceSet& set, const std::string& faces)
      : sides_(set.orientations), options_(options_of(set, faces)), values_(set.slots) {
    for (std::vector<std::size_t>& values : options_) {
      if (values.size() == 1) continue;
      std::vector<std::size_t> possible;
      for (const std::size_t value : std::vector(values)) {
        values = {value};
        if (can_fill(options_, sides_)) possible.push_back(value);
      }
      if (possible.empty())
        throw InputError("no cube has these stickers: they call for some " + noun(set) + " twice");
      values = std::move(possible);
    }
    fill(0, 0, 0, false);
    if (!has(0) && !has(1))
      throw InputError(sides_ == 3 ? "a corner is twisted: the twists of a real cube sum to 0"
                                   : "an edge is flipped: a real cube has an even number of flips");
  }

  [[nodiscard]] bool has(std::size_t parity) const { return !seen_[parity].empty(); }
  /// The first value of each slot belongs to one whole filling.
  [[nodiscard]] const Options& seen(std::size_t parity) const { return seen_[parity]; }
  /// Null if all fillings were seen. Otherwise the values that are not ruled out.
  [[nodiscard]] const Options* unseen() const { return nodes_ > kMaxNodes ? &options_ : nullptr; }

 private:
  void fill(std::size_t slot, unsigned used, std::size_t sum, bool odd) {
    if (slot == values_.size()) {
      if (sum % sides_ != 0) return;
      Options& seen = seen_[odd ? 1 : 0];
      seen.resize(slot);
      for (std::size_t i = 0; i < slot; ++i) {
        if (std::ranges::count(seen[i], values_[i]) == 0) seen[i].push_back(values_[i]);
      }
      return;
    }
    for (const std::size_t value : options_[slot]) {
      const unsigned piece = 1U << value / sides_;
      if ((used & piece) != 0 || (++nodes_ > kMaxNodes && has(0) && has(1)) || nodes_ > 100 * kMaxNodes)
        continue;
      values_[slot] = value;
      fill(slot + 1, used | piece, sum + value % sides_, odd != (std::popcount(used / piece) % 2 == 1));
    }
  }

  std::size_t sides_;
  Options options_;
  std::vector<std::size_t> values_;
  std::array<Options, 2> seen_;
  std::size_t nodes_ = 0;
};

void add_candidates(const PieceSet& set, const Options& options,
                    std::vector<std::vector<Point>>& candidates) {
  for (std::size_t slot = 0; slot < options.size(); ++slot) {
    for (const std::size_t value : options[slot]) {
      for (std::size_t side = 0; side < set.orientations; ++side) {
        candidates[set.point(slot, side)].push_back(set.point(value / set.orientations, value + side));
      }
    }
  }
}

}  // namespace

std::size_t real_corners(const Puzzle& cube, const std::string& faces) {
  std::size_t count = 0;
  for (std::size_t slot = 0; slot < cube.sets.front().slots; ++slot)
    count += fitting(cube.sets.front(), slot, faces).empty() ? 0 : 1;
  return count;
}

CubeInput assemble(const Puzzle& cube, const std::string& faces) {
  std::vector<Fillings> sets;
  for (const PieceSet& set : cube.sets) {
    if (set.orientations > 1) sets.emplace_back(set, faces);
  }
  CubeInput input{identity(cube.points()), std::vector<std::vector<Point>>(cube.points())};
  for (const std::size_t parity : {0, 1}) {
    if (!std::ranges::all_of(sets, [&](const Fillings& set) { return set.has(parity); })) continue;
    for (std::size_t s = 0; s < sets.size(); ++s)
      add_candidates(cube.sets[s], sets[s].seen(parity), input.candidates);
  }
  if (input.candidates.front().empty())
    throw InputError("two pieces are swapped: on a real cube, corners and edges have the same parity");
  for (std::size_t q = 0; q < cube.points(); ++q) {
    if (!input.candidates[q].empty()) input.state[q] = input.candidates[q].front();
  }
  for (std::size_t s = 0; s < sets.size(); ++s) {
    if (const Options* options = sets[s].unseen()) add_candidates(cube.sets[s], *options, input.candidates);
  }
  if (input.determines(identity(cube.points()))) input.candidates.clear();
  return input;
}

}  // namespace cubetab
