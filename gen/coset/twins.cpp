#include "gen/coset/twins.hpp"

#include <algorithm>

namespace cubetab {
namespace {

/// They then take four bits of a seed.
constexpr std::size_t kMostTwinMoves = 15;

}  // namespace

TwinMoves::TwinMoves(const Subgroup& subgroup) {
  const std::vector<Permutation> moves = subgroup.whole().move_permutations();
  const std::vector<Permutation>& sweep = subgroup.sweep_moves();
  twins_.resize(moves.size());
  while (others_.size() < moves.size()) others_.push_back(others_.size());
  for (std::size_t step = 0; step < sweep.size() && sweep_moves_.size() < kMostTwinMoves; ++step) {
    if (order(sweep[step]) != 2) continue;
    const auto twin = static_cast<Twin>(size());
    for (std::size_t move = 0; move < moves.size(); ++move) {
      const auto other = static_cast<std::size_t>(
          std::ranges::find(moves, compose(moves[move], sweep[step])) - moves.begin());
      if (other == moves.size() || subgroup.is_swept(move) || twins_[move] != 0 || twins_[other] != 0)
        continue;
      twins_[move] = twins_[other] = twin;
      std::swap(others_[move], others_[other]);
    }
    if (std::ranges::count(twins_, twin) != 0) sweep_moves_.push_back(step);
  }
}

void Landings::spell_out(const TwinMoves& moves, const Steps& steps, std::vector<Address>& all) const {
  all.assign(addresses.begin(), addresses.end());
  for (std::size_t number = 0; number < addresses.size(); ++number) {
    const auto [page, line, bit] = addresses[number];
    if (twins[number] != 0) all.push_back(moves.step(steps, page, twins[number])(line, bit));
  }
}

}  // namespace cubetab
