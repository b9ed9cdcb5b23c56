#include "core/notation/move_notation.hpp"

#include <algorithm>
#include <cstring>
#include <iterator>
#include "core/notation/merge.hpp"

namespace cubetab {

namespace {

/// The turns whose names are kept at hand.
constexpr std::size_t kUsualMoves = 32;
constexpr std::int64_t kLeastUsualAmount = -1;
constexpr std::size_t kUsualAmounts = 4;

}  // namespace

MoveNotation::MoveNotation(Puzzle puzzle) : puzzle_(std::move(puzzle)) {
  name_usual_turns();
}

MoveNotation::MoveNotation(const Problem& problem) : puzzle_(problem.puzzle) {
  for (const Move& move : problem.moves) {
    std::vector<Turn> turns = parse_sequence(puzzle_, move.name);
    if (turns.size() == 1) {
      turns_.push_back(turns.front());
    } else {
      turns_.push_back({.move = puzzle_.moves.size() + sequences_.size(), .amount = 1});
      sequences_.push_back(std::move(turns));
    }
    names_.emplace(turns_.back(), move.name);
  }
  if (problem.metric.layers == Metric::Layers::kSlices) {
    std::vector<std::vector<Turn>> plain_turns(problem.moves.size());
    for (std::size_t move = 0; move < plain_turns.size(); ++move)
      plain_turns[move] = plain_turns_of(Path{move});
    slice_writer_ = SliceWriter::of(problem, plain_turns);
  }
  name_usual_turns();
}

std::string MoveNotation::name_of(Turn turn) const {
  const auto known = names_.find(turn);
  return known != names_.end() ? known->second : unambiguous_name(puzzle_, turn);
}

void MoveNotation::name_usual_turns() {
  for (std::size_t number = 0; number < std::min(puzzle_.moves.size(), kUsualMoves) * kUsualAmounts;
       ++number) {
    const std::int64_t amount = kLeastUsualAmount + static_cast<std::int64_t>(number % kUsualAmounts);
    const std::string name = name_of({.move = number / kUsualAmounts, .amount = amount}) + ' ';
    ShortName& kept = usual_names_.emplace_back();
    if (name.size() <= kept.letters.size())
      kept.size = static_cast<std::uint8_t>(name.copy(kept.letters.data(), name.size()));
  }
}

std::vector<Turn> MoveNotation::turns_of(const Path& path) const {
  if (slice_writer_) return slice_writer_->turns_of(path);
  std::vector<Turn> turns;
  turns.reserve(path.size());
  for (const std::size_t move : path) turns.push_back(turns_[move]);
  return turns;
}

std::vector<Turn> MoveNotation::plain_turns_of(const Path& path) const {
  std::vector<Turn> turns;
  for (const std::size_t move : path) std::ranges::copy(plain_turns_of(move), std::back_inserter(turns));
  return turns;
}

std::vector<Turn> MoveNotation::spelled_out(std::span<const Turn> turns) const {
  std::vector<Turn> plain;
  for (const Turn& turn : turns) std::ranges::copy(parts_of(turn), std::back_inserter(plain));
  return plain;
}

std::string MoveNotation::text(std::span<const Turn> turns) const {
  // There is always room to copy a short name for each turn that is left.
  std::string text(sizeof(ShortName) * turns.size(), ' ');
  std::size_t end = 0;
  for (const Turn& turn : turns) {
    const auto amount = static_cast<std::size_t>(turn.amount - kLeastUsualAmount);
    const std::size_t number = turn.move * kUsualAmounts + amount;
    if (amount < kUsualAmounts && number < usual_names_.size() && usual_names_[number].size != 0) {
      std::memcpy(&text[end], &usual_names_[number], sizeof(ShortName));
      end += usual_names_[number].size;
    } else {
      const std::string name = name_of(turn) + ' ';
      text.resize(text.size() + name.size());
      end += name.copy(&text[end], name.size());
    }
  }
  text.resize(end == 0 ? 0 : end - 1);
  return text;
}

}  // namespace cubetab
