#include "cli/bench/scaling_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "tables/report/svg.hpp"

namespace cubetab::bench {
namespace {

constexpr double kPanelHeight = 170;
constexpr double kPanelLeft = 84;
constexpr double kPanelRight = Svg::kWidth - Svg::kMargin;

/// Billions of states a second, by threads.
using Curve = std::map<unsigned, double>;

/// With the instruction set that ran at every thread count, which comes first.
Curve curve_of(const BenchResult& result, const std::string& workload) {
  const auto first = std::ranges::find(result.measurements, workload, &Measurement::workload);
  Curve curve;
  for (auto row = first; row != result.measurements.end(); ++row) {
    if (row->workload == workload && row->isa == first->isa)
      curve[row->threads] = row->states_per_second / 1e9;
  }
  return curve;
}

/// Both axes are logarithmic, so that perfect scaling is a straight line and every doubling has room.
class Panel {
 public:
  Panel(std::span<const Curve> curves, unsigned most_threads, double top)
      : top_(top), doublings_(std::log2(std::max(2U, most_threads))) {
    double least = HUGE_VAL;
    double most = 0;
    for (const Curve& curve : curves) {
      for (const auto& [threads, speed] : curve) {
        least = std::min(least, speed);
        most = std::max({most, speed, ideal(curve, threads)});
      }
    }
    low_ = std::floor(std::log2(least));
    high_ = std::max(low_ + 2, std::ceil(std::log2(most)));
  }

  void draw_axes(Svg& svg) const {
    constexpr double kMostTicks = 6;
    const auto every = static_cast<int>(std::ceil((high_ - low_) / kMostTicks));
    for (auto power = static_cast<int>(low_); power <= high_; power += every) {
      const double speed = std::ldexp(1, power);
      svg.add(fmt::format(R"(<path d="M{} {:.1f}H{}" stroke="#ddd"/>)", kPanelLeft, y(speed), kPanelRight));
      svg.label(kPanelLeft - 8, y(speed) + 4, "end", fmt::format("{:.{}g}", speed, speed < 1 ? 2 : 4));
    }
    for (int power = 0; power <= doublings_; ++power)
      svg.label(x(std::ldexp(1, power)), bottom() + 18, "middle", fmt::format("{}", std::ldexp(1, power)));
    svg.add(fmt::format(R"(<path d="M{} {:.1f}V{:.1f}H{}" stroke="#444" fill="none"/>)", kPanelLeft, top_,
                        bottom(), kPanelRight));
    svg.label((kPanelLeft + kPanelRight) / 2, bottom() + 34, "middle", "threads");
    svg.upright_label(Svg::kMargin + 6, top_ + kPanelHeight / 2, "billion states a second");
  }

  void draw_curve(Svg& svg, const Curve& curve, std::size_t number) const {
    if (curve.empty()) return;
    const std::string colour = colour_of_series(number);
    std::string path;
    svg.add(fmt::format(R"(<g class="curve" fill="{}">)", colour));
    for (const auto& [threads, speed] : curve) {
      path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', x(threads), y(speed));
      svg.add(series_marker(number, x(threads), y(speed)));
    }
    const auto [fewest, speed] = *curve.begin();
    const unsigned most = curve.rbegin()->first;
    svg.add(fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-dasharray="3 4"/>)",
                        x(fewest), y(speed), x(most), y(ideal(curve, most)), colour));
    svg.add(fmt::format(R"(<path d="{}" fill="none" stroke="{}" stroke-width="2"/></g>)", path, colour));
  }

 private:
  static double ideal(const Curve& curve, unsigned threads) {
    return curve.begin()->second * threads / curve.begin()->first;
  }
  [[nodiscard]] double bottom() const { return top_ + kPanelHeight; }
  [[nodiscard]] double x(double threads) const {
    constexpr double kInset = 20;
    return kPanelLeft + kInset + std::log2(threads) / doublings_ * (kPanelRight - kPanelLeft - 2 * kInset);
  }
  [[nodiscard]] double y(double speed) const {
    return bottom() - (std::log2(speed) - low_) / (high_ - low_) * kPanelHeight;
  }

  double top_;
  double doublings_;
  /// The powers of two at the ends of the upright axis.
  double low_;
  double high_;
};

}  // namespace

std::string scaling_svg(std::span<const SavedResult> results) {
  std::vector<std::string> workloads;
  unsigned most_threads = 1;
  for (const SavedResult& saved : results) {
    for (const Measurement& row : saved.result.measurements) {
      if (std::ranges::count(workloads, row.workload) == 0) workloads.push_back(row.workload);
      most_threads = std::max(most_threads, row.threads);
    }
  }

  Svg svg;
  svg.advance(Svg::kMargin / 2);
  for (std::size_t number = 0; number < results.size(); ++number) {
    const auto& [file, result] = results[number];
    const std::string score =
        result.rung != 0 ? fmt::format(", score {:.1f} on rung {}", result.score, result.rung) : "";
    svg.add(
        fmt::format(R"(<g fill="{}">{}</g>)", colour_of_series(number), line_key(number, svg.bottom() + 8)));
    svg.paragraph(Svg::kMargin + 28, fmt::format("{}{}, cubetab {}{}", file.empty() ? "" : file + ": ",
                                                 title_of(result), result.version, score));
  }
  svg.paragraph(Svg::kMargin + 28, "A dashed line is perfect scaling.");
  for (const std::string& workload : workloads) {
    std::vector<Curve> curves;
    for (const SavedResult& saved : results) curves.push_back(curve_of(saved.result, workload));
    svg.advance(10);
    svg.paragraph(Svg::kMargin, workload, 15);
    const Panel panel(curves, most_threads, svg.bottom() + 10);
    panel.draw_axes(svg);
    for (std::size_t number = 0; number < curves.size(); ++number)
      panel.draw_curve(svg, curves[number], number);
    svg.advance(kPanelHeight + 48);
  }
  return svg.document();
}

}  // namespace cubetab::bench
