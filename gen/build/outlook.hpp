// How far a search has come, and how long it may still take.
//
// The levels to come are foreseen as if each state had its neighbours at random: a level that holds the share
// f of all states leaves exp(-g f) of the unseen ones unseen, where g is fitted to the last level. Each is
// taken to cost as much as the dearest so far, until so few states are unseen that the sweep skips most of
// them.
#pragma once

#include <optional>
#include <span>

#include "gen/search_options.hpp"

namespace cubetab {

class Outlook {
 public:
  /// `states` is the number that the search will find, or more.
  Outlook(double states, std::optional<std::size_t> max_depth) : states_(states), max_depth_(max_depth) {}

  /// `counts` has all levels so far, of which the last has taken `seconds`.
  void finish_level(const Counts& counts, double seconds);

  /// The share of all states.
  [[nodiscard]] double found() const { return found_ / states_; }
  /// The level in hand has taken `seconds` for the share `done` of its work. Nothing while the levels are too
  /// sparse to tell.
  [[nodiscard]] std::optional<double> seconds_left(double done, double seconds) const;

 private:
  [[nodiscard]] double dense_levels_left(double last, double before_last) const;

  double states_;
  std::optional<std::size_t> max_depth_;
  std::size_t levels_ = 0;
  double found_ = 0;
  double dearest_level_ = 0;
  /// With the one in hand.
  std::optional<double> levels_left_;
};

struct SearchStatus {
  /// The levels that are finished; none while the search is being prepared.
  std::span<const std::uint64_t> counts;
  /// The share of the work in hand that is done. Nothing if a level has just ended.
  std::optional<double> level_done;
  /// The share of all states.
  double found = 0;
  std::optional<double> seconds_left{};
};

/// Sets on_level and on_progress of `options`, for a search of about this many `states`.
void watch_search(SearchOptions& options, double states,
                  const std::function<void(const SearchStatus&)>& on_status);

}  // namespace cubetab
