#include "tables/report/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/units.hpp"
#include "tables/report/coset_text.hpp"
#include "tables/report/report_text.hpp"

namespace cubetab {
namespace {

using Values = PlotStyle::Values;

constexpr double kChartHeight = 260;
constexpr double kChartRight = Svg::kWidth - Svg::kMargin;

struct Series {
  std::string name;
  std::vector<double> values{};
  /// Empty unless it is a sample.
  std::vector<Interval> intervals{};
  /// The later levels are upper bounds, and are drawn pale.
  std::size_t exact_depth = ~std::size_t{0};

  [[nodiscard]] std::string marked(std::size_t depth, const std::string& shape) const {
    return depth <= exact_depth ? shape : R"(<g class="bound" opacity="0.4">)" + shape + "</g>";
  }
};

Series series_of(std::string name, const Counts& counts, std::uint64_t total, bool is_sample, Values values) {
  Series series{.name = std::move(name)};
  const auto whole = static_cast<double>(total);
  const double scale = values == Values::kCounts ? whole : 1;
  std::uint64_t count = 0;
  for (const std::uint64_t level : counts) {
    count = level + (values == Values::kCumulative ? count : 0);
    series.values.push_back(static_cast<double>(count) / (whole / scale));
    if (!is_sample) continue;
    const Interval share = share_interval(count, total);
    series.intervals.push_back({.low = share.low * scale, .high = share.high * scale});
  }
  return series;
}

/// Random cosets stand for the whole group.
Series series_of(const Report& report, const Report::Cosets& cosets, Values values) {
  Series series = series_of(title_of(report), report.histogram.counts, report.total(), false, values);
  series.exact_depth = cosets.exact_depth;
  if (cosets.estimates.empty()) {
    series.name += ": " + cubes_in(report) + " states";
  } else {
    series.name += ": the whole group, estimated from " + with_commas(cosets.covered) + " cosets";
  }
  if (report.histogram.partial) series.name += ", partial";
  const auto scale = static_cast<double>(cosets.wide ? cosets.wide->unit : 1);
  for (double& value : series.values) value *= values == Values::kCounts ? scale : 1;
  if (!cosets.estimates.empty() && values != Values::kCumulative) {
    const double order = static_cast<double>(report.total()) * scale / static_cast<double>(cosets.covered);
    const double whole = order * static_cast<double>(cosets.all);
    const double unit = values == Values::kCounts ? 1 : whole;
    series.values.clear();
    for (const EstimatedCount& estimate : cosets.estimates) {
      const Interval interval = estimate.interval.value_or(Interval{estimate.value, estimate.value});
      series.values.push_back(estimate.value / unit);
      series.intervals.push_back({.low = interval.low / unit, .high = interval.high / unit});
    }
    if (cosets.covered > 1) series.name += ", with 95% intervals";
  }
  if (report.has_bounds())
    series.name += fmt::format("; pale after depth {}: the distances are upper bounds", cosets.exact_depth);
  return series;
}

std::vector<Series> all_series(std::span<const Report> reports, Values values) {
  std::vector<Series> all;
  for (const Report& report : reports) {
    if (report.cosets) {
      all.push_back(series_of(report, *report.cosets, values));
      continue;
    }
    const bool is_sample = report.sampling.has_value();
    all.push_back(series_of(
        fmt::format("{}: {} states{}{}", title_of(report), with_commas(report.total()),
                    report.histogram.partial ? ", partial" : "", is_sample ? ", with 95% intervals" : ""),
        report.histogram.counts, report.total(), is_sample, values));
  }
  for (const Report& report : reports) {
    if (report.input.empty()) continue;
    const std::uint64_t cubes = Histogram{report.input}.states();
    all.push_back(series_of(fmt::format("the {} cubes of the input, in {} ({}), with 95% intervals",
                                        with_commas(cubes), report.heading.table, report.heading.metric.name),
                            report.input, cubes, /*is_sample=*/true, values));
  }
  return all;
}

class Axes {
 public:
  Axes(const std::vector<Series>& all, Values values, bool logarithmic, double top)
      : values_(values), logarithmic_(logarithmic), top_(top) {
    double least = 1;
    double most = 0;
    for (const Series& series : all) {
      levels_ = std::max(levels_, series.values.size());
      for (const Interval& interval : series.intervals) most = std::max(most, interval.high);
      for (const double value : series.values) {
        most = std::max(most, value);
        if (value > 0) least = std::min(least, value);
      }
    }
    if (most == 0) most = 1;
    const double low = logarithmic ? std::floor(std::log10(least)) : 0;
    const double high = logarithmic ? std::max(low + 1, std::log10(most)) : most;
    step_ = round_step(high - low, logarithmic ? 10 : 6);
    if (logarithmic || values == Values::kCounts) step_ = std::max(step_, 1.0);
    first_tick_ = std::lround(std::floor(low / step_));
    last_tick_ = std::lround(std::ceil(high / step_ - 1e-9));
    // A digit is at most 0.64 em wide.
    left_ =
        44 + 0.64 * Svg::kFontSize *
                 static_cast<double>(std::max(tick_text(first_tick_).size(), tick_text(last_tick_).size()));
  }

  [[nodiscard]] double bottom() const { return top_ + kChartHeight; }
  [[nodiscard]] double slot() const { return (kChartRight - left_) / static_cast<double>(levels_); }
  [[nodiscard]] double x(std::size_t depth) const {
    return left_ + (static_cast<double>(depth) + 0.5) * slot();
  }
  [[nodiscard]] bool shows(double value) const { return value > 0 || !logarithmic_; }
  [[nodiscard]] double y(double value) const {
    return shows(value) ? std::min(bottom(), height(logarithmic_ ? std::log10(value) : value)) : bottom();
  }

  void draw(Svg& svg) const {
    for (long tick = first_tick_; tick <= last_tick_; ++tick) {
      const double y = height(static_cast<double>(tick) * step_);
      svg.add(fmt::format(R"(<path d="M{:.1f} {:.1f}H{}" stroke="#ddd"/>)", left_, y, kChartRight));
      svg.label(left_ - 8, y + 4, "end", tick_text(tick));
    }
    const auto every = static_cast<std::size_t>(
        std::max(1.0, round_step(static_cast<double>(levels_), levels_ > 1000 ? 10 : 22)));
    for (std::size_t depth = 0; depth < levels_; depth += every)
      svg.label(x(depth), bottom() + 18, "middle", std::to_string(depth));
    svg.add(fmt::format(R"(<path d="M{:.1f} {:.1f}V{:.1f}H{}" stroke="#444" fill="none"/>)", left_, top_,
                        bottom(), kChartRight));
    svg.label((left_ + kChartRight) / 2, bottom() + 40, "middle", "distance in moves");
    constexpr std::array kNames{"states", "share", "cumulative share"};
    svg.upright_label(Svg::kMargin + 6, top_ + kChartHeight / 2,
                      fmt::format("{}{}", kNames.at(static_cast<std::size_t>(values_)),
                                  logarithmic_ ? " (logarithmic)" : ""));
  }

 private:
  [[nodiscard]] std::string tick_text(long tick) const {
    const double place = static_cast<double>(tick) * step_;
    const double value = logarithmic_ ? std::pow(10, place) : place;
    return values_ == Values::kCounts ? with_commas(fmt::format("{:.0f}", value))
                                      : fmt::format("{:g}%", 100 * value);
  }

  /// A logarithmic axis starts below its first tick, so that a single state shows.
  [[nodiscard]] double height(double place) const {
    const double floor = static_cast<double>(first_tick_) * step_ - (logarithmic_ ? 0.4 : 0);
    return bottom() - (place - floor) / (static_cast<double>(last_tick_) * step_ - floor) * kChartHeight;
  }

  Values values_;
  bool logarithmic_;
  double top_;
  double left_;
  std::size_t levels_ = 1;
  /// Tick n is at n steps, of the value or of its logarithm.
  double step_;
  long first_tick_;
  long last_tick_;
};

void draw_bars(Svg& svg, const Axes& axes, const Series& series) {
  for (std::size_t depth = 0; depth < series.values.size(); ++depth) {
    const double y = axes.y(series.values[depth]);
    svg.add(series.marked(
        depth, fmt::format(R"(<rect x="{:.2f}" y="{:.1f}" width="{:.2f}" height="{:.1f}"/>)",
                           axes.x(depth) - 0.4 * axes.slot(), y, 0.8 * axes.slot(), axes.bottom() - y)));
  }
}

void draw_line(Svg& svg, const Axes& axes, const Series& series, std::size_t number) {
  std::string path;
  bool is_drawing = false;
  for (std::size_t depth = 0; depth < series.values.size(); ++depth) {
    const double value = series.values[depth];
    const bool goes_on = std::exchange(is_drawing, axes.shows(value));
    if (!is_drawing) continue;
    path += fmt::format("{}{:.1f} {:.1f}", goes_on ? 'L' : 'M', axes.x(depth), axes.y(value));
    svg.add(series.marked(depth, series_marker(number, axes.x(depth), axes.y(value))));
  }
  svg.add(fmt::format(R"(<path d="{}" fill="none" stroke="{}" stroke-width="2"/>)", path,
                      colour_of_series(number)));
}

void draw_error_bars(Svg& svg, const Axes& axes, const Series& series, const std::string& colour) {
  for (std::size_t depth = 0; depth < series.intervals.size(); ++depth) {
    if (series.values[depth] == 0) continue;
    const Interval& interval = series.intervals[depth];
    svg.add(fmt::format(
        R"(<path class="error" d="M{:.1f} {:.1f}h8m-4 0V{:.1f}m-4 0h8" fill="none" stroke="{}"/>)",
        axes.x(depth) - 4, axes.y(interval.high), axes.y(interval.low), colour));
  }
}

}  // namespace

void draw_chart(Svg& svg, std::span<const Report> reports, Values values, bool logarithmic) {
  const std::vector<Series> all = all_series(reports, values);
  const Axes axes(all, values, logarithmic, svg.bottom() + 16);
  axes.draw(svg);
  svg.advance(16 + kChartHeight + 54);
  for (std::size_t number = 0; number < all.size(); ++number) {
    const bool has_bars = reports.size() == 1 && number == 0;
    const std::string colour = colour_of_series(number);
    const double key_y = svg.bottom() + 8;
    svg.add(fmt::format(R"(<g fill="{}">)", colour));
    if (has_bars) {
      draw_bars(svg, axes, all[number]);
      svg.add(
          fmt::format(R"(<rect x="{}" y="{:.1f}" width="12" height="12"/>)", Svg::kMargin + 4, key_y - 6));
    } else {
      draw_line(svg, axes, all[number], number);
      svg.add(line_key(number, key_y));
    }
    draw_error_bars(svg, axes, all[number], has_bars ? "#222" : colour);
    svg.add("</g>");
    svg.paragraph(Svg::kMargin + 28, all[number].name);
    svg.advance(3);
  }
}

}  // namespace cubetab
