#include "gen/build/outlook.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <memory>

namespace cubetab {
namespace {

/// From this share of the states on, a level touches nearly every line, and costs about as much as any later.
constexpr double kDenseShare = 0.002;
/// A level that starts with less than this share unseen costs that much less.
constexpr double kUnseenForFullCost = 0.05;
constexpr std::size_t kMaxForeseenLevels = 1000;

struct Watch {
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] double seconds_in_level() const {
    return std::chrono::duration<double>(Clock::now() - level_start).count();
  }

  Outlook outlook;
  Counts counts{};
  Clock::time_point level_start = Clock::now();
};

}  // namespace

void Outlook::finish_level(const Counts& counts, double seconds) {
  // A search that resumes reports several levels at once.
  for (; levels_ < counts.size(); ++levels_) found_ += static_cast<double>(counts[levels_]);
  dearest_level_ = std::max(dearest_level_, seconds);
  if (levels_ < 2 || found() < kDenseShare) return;
  levels_left_ = dense_levels_left(static_cast<double>(counts[levels_ - 1]) / states_,
                                   static_cast<double>(counts[levels_ - 2]) / states_);
}

double Outlook::dense_levels_left(double last, double before_last) const {
  double unseen = 1 - found();
  if (unseen <= 0) return 0;
  const double growth = std::log1p(last / unseen) / before_last;
  const std::size_t most = max_depth_ ? *max_depth_ + 1 - std::min(levels_, *max_depth_ + 1) : SIZE_MAX;
  double cost = 0;
  for (std::size_t level = 0; level < std::min(most, kMaxForeseenLevels) && last * states_ >= 1; ++level) {
    cost += std::min(1.0, unseen / kUnseenForFullCost);
    last = -unseen * std::expm1(-growth * last);
    unseen -= last;
  }
  return cost;
}

std::optional<double> Outlook::seconds_left(double done, double seconds) const {
  if (!levels_left_ || dearest_level_ == 0) return std::nullopt;
  // The start of a level says little of its end.
  constexpr double kTellingShare = 0.1;
  const double in_hand = std::min(1.0, *levels_left_);
  const double this_level =
      done >= kTellingShare ? seconds / done : std::max(seconds, in_hand * dearest_level_);
  return this_level - seconds + (*levels_left_ - in_hand) * std::max(dearest_level_, this_level);
}

void watch_search(SearchOptions& options, double states,
                  const std::function<void(const SearchStatus&)>& on_status) {
  const Outlook fresh(states, options.max_depth);
  const auto watch = std::make_shared<Watch>(Watch{.outlook = fresh});
  options.on_level = [watch, fresh, on_status](const Histogram& histogram) {
    if (watch->counts.size() >= histogram.counts.size()) *watch = {.outlook = fresh};
    // What came before the first report is no level's time.
    watch->outlook.finish_level(histogram.counts, watch->counts.empty() ? 0 : watch->seconds_in_level());
    watch->level_start = Watch::Clock::now();
    // A search may have a hundred thousand levels, so only the new ones are copied.
    watch->counts.insert(watch->counts.end(), histogram.counts.begin() + std::ssize(watch->counts),
                         histogram.counts.end());
    on_status({.counts = watch->counts,
               .level_done = std::nullopt,
               .found = watch->outlook.found(),
               .seconds_left = watch->outlook.seconds_left(0, 0)});
  };
  options.on_progress = [watch, on_status](std::size_t depth, double done, double total) {
    const double share = total > 0 ? done / total : 0;
    if (depth == 0) return on_status({.counts = {}, .level_done = share});
    on_status({.counts = watch->counts,
               .level_done = share,
               .found = watch->outlook.found(),
               .seconds_left = watch->outlook.seconds_left(share, watch->seconds_in_level())});
  };
}

}  // namespace cubetab
