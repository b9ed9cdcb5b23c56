// Sequences into the subgroup come in pairs. If one ends in F, the same with F' ends there too, since F' is F
// and then the subgroup's F2. So only one of the two is followed to its bit, and a step of the sweep gives
// the other.
#pragma once

#include "gen/coset/subgroup.hpp"
#include "gen/indexed/sweep_tables.hpp"

namespace cubetab {

/// Stands for the sweep's move that leads to a sequence's twin; or is 0 if that has none.
using Twin = std::uint8_t;

class TwinMoves {
 public:
  explicit TwinMoves(const Subgroup& subgroup);

  /// All Twins are below this.
  [[nodiscard]] std::size_t size() const { return sweep_moves_.size() + 1; }
  /// For a sequence that ends in `move`.
  [[nodiscard]] Twin twin(std::size_t move) const { return twins_[move]; }
  /// The move that its twin ends in, or else the same.
  [[nodiscard]] std::size_t other(std::size_t move) const { return others_[move]; }

  /// What a twin's move does to one page of the subgroup's bitmap.
  struct PageStep {
    std::uint32_t page;
    const std::uint16_t* lines;
    const std::uint16_t* bits;

    [[nodiscard]] Address operator()(std::uint16_t line, std::uint16_t bit) const {
      return {.page = page, .line = lines[line], .bit = bits[bit]};
    }
  };
  /// `steps` are the sweep's, without symmetries. `twin` is not 0.
  [[nodiscard]] PageStep step(const Steps& steps, std::size_t page, Twin twin) const {
    const Step& step = steps.of_page(page)[sweep_moves_[twin - 1]];
    return {.page = step.page,
            .lines = steps.lines().move(step.line_map),
            .bits = steps.bits().move(step.bit_map)};
  }

 private:
  std::vector<Twin> twins_;
  std::vector<std::size_t> others_;
  std::vector<std::size_t> sweep_moves_;
};

/// Where some sequences end. Each with a Twin stands for two.
struct Landings {
  std::span<const Address> addresses;
  std::span<const Twin> twins;

  /// All that they stand for.
  void spell_out(const TwinMoves& moves, const Steps& steps, std::vector<Address>& all) const;
};

}  // namespace cubetab
