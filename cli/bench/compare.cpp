#include "cli/bench/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/output/streams.hpp"
#include "core/error.hpp"
#include "tables/report/text_table.hpp"

namespace cubetab::bench {
namespace {

/// Null if the result lacks the workload.
const Measurement* fastest(const BenchResult& result, const std::string& workload) {
  const Measurement* best = nullptr;
  for (const Measurement& row : result.measurements) {
    if (row.workload == workload && (best == nullptr || row.states_per_second > best->states_per_second))
      best = &row;
  }
  return best;
}

/// Release 1.0 had no ladder, and one outlier could make its spread hide anything.
bool has_robust_spreads(const BenchResult& result) {
  return result.ladder != 0;
}

class Pair {
 public:
  Pair(const std::vector<SavedResult>& all, std::size_t number)
      : old_file_(all.front().file),
        new_file_(all[number].file),
        old_(all.front().result),
        new_(all[number].result),
        number_(number) {}

  [[nodiscard]] std::vector<Change> changes() const {
    std::vector<Change> changes;
    for (auto row = old_.measurements.begin(); row != old_.measurements.end(); ++row) {
      if (row->workload.starts_with("rung-") && old_.ladder != new_.ladder) continue;
      for (const Measurement& other : new_.measurements) {
        if (other.workload == row->workload && other.isa == row->isa && other.threads == row->threads)
          changes.push_back(change(*row, other, fmt::format("{} x {}", row->isa, row->threads)));
      }
      const bool last = row + 1 == old_.measurements.end() || row[1].workload != row->workload;
      if (const Measurement* best = last ? fastest(new_, row->workload) : nullptr)
        changes.push_back(change(*fastest(old_, row->workload), *best, "best"));
    }
    return changes;
  }

  void warn(std::vector<std::string>& warnings) const {
    const auto differ = [&](std::string_view what, const auto& before, const auto& after,
                            std::string_view so) {
      warnings.push_back(
          fmt::format("{} is of {} {} and {} of {}, so {}", old_file_, what, before, new_file_, after, so));
    };
    if (old_.version != new_.version)
      differ("cubetab", old_.version, new_.version, "the program may explain a change");
    if ((old_.rung == 0) != (new_.rung == 0)) {
      warnings.push_back((old_.rung == 0 ? old_file_ : new_file_) + " has no score");
    } else if (old_.rung != 0 && old_.ladder != new_.ladder) {
      differ("ladder", old_.ladder, new_.ladder, "their scores are not comparable");
    } else if (old_.rung != new_.rung) {
      differ("rung", old_.rung, new_.rung, "their scores are not comparable");
    }
    for (const std::string& caveat : old_.caveats)
      warnings.push_back(old_file_ + " is not quotable: " + caveat);
    for (const std::string& caveat : new_.caveats)
      warnings.push_back(new_file_ + " is not quotable: " + caveat);
  }

 private:
  [[nodiscard]] Change change(const Measurement& before, const Measurement& after,
                              std::string setting) const {
    if (before.digest != after.digest)
      throw InputError(
          fmt::format("{} and {} have different digests for {}", old_file_, new_file_, before.workload));
    const double ratio = after.states_per_second / before.states_per_second;
    double spread = std::max(before.spread, after.spread);
    if (has_robust_spreads(old_) != has_robust_spreads(new_))
      spread = (has_robust_spreads(old_) ? before : after).spread;
    return {.workload = before.workload,
            .setting = std::move(setting),
            .old_states_per_second = before.states_per_second,
            .new_states_per_second = after.states_per_second,
            .ratio = ratio,
            .within_spread = std::abs(ratio - 1) <= spread,
            .result = number_,
            .file = new_file_};
  }

  const std::string& old_file_;
  const std::string& new_file_;
  const BenchResult& old_;
  const BenchResult& new_;
  std::size_t number_;
};

std::string heading_of(const Comparison& comparison, std::size_t number) {
  const auto& [file, result] = comparison.results[number];
  std::string text = fmt::format("{}  {}: {}, hardware threads {}, cubetab {}", number == 0 ? "old" : "new",
                                 file, title_of(result), result.machine.hardware_threads, result.version);
  if (result.rung != 0)
    text += fmt::format("; score {:.1f} on rung {} with {} threads", result.score, result.rung,
                        result.score_threads);
  if (const std::optional<double> ratio = comparison.score_ratio(result); ratio && number != 0)
    text += fmt::format(", new/old {:.2f}", *ratio);
  return cli::printable(text) + "\n";
}

}  // namespace

std::optional<double> Comparison::score_ratio(const BenchResult& result) const {
  const BenchResult& first = results.front().result;
  if (first.rung == 0 || result.rung != first.rung || result.ladder != first.ladder) return std::nullopt;
  return result.score / first.score;
}

Comparison compare_results(std::vector<SavedResult> results) {
  Comparison comparison{.results = std::move(results)};
  for (std::size_t number = 1; number < comparison.results.size(); ++number) {
    const Pair pair(comparison.results, number);
    std::vector<std::string> warnings;
    pair.warn(warnings);
    const std::vector<Change> changes = pair.changes();
    if (changes.empty())
      warnings.push_back(comparison.results[number].file + " has no workload in common with " +
                         comparison.results.front().file);
    std::ranges::copy(changes, std::back_inserter(comparison.changes));
    std::ranges::copy_if(warnings, std::back_inserter(comparison.warnings), [&](const std::string& text) {
      return std::ranges::count(comparison.warnings, text) == 0;
    });
  }
  const auto has_score = [](const SavedResult& saved) { return saved.result.rung != 0; };
  if (comparison.changes.empty() && std::ranges::none_of(comparison.results, has_score))
    throw InputError(comparison.warnings.back());
  return comparison;
}

std::string comparison_table(const Comparison& comparison) {
  std::string text = heading_of(comparison, 0);
  for (std::size_t number = 1; number < comparison.results.size(); ++number) {
    text += (number == 1 ? "" : "\n") + heading_of(comparison, number);
    if (std::ranges::count(comparison.changes, number, &Change::result) == 0) continue;
    text += "\nworkload         isa x threads   old Gstates/s  new Gstates/s  new/old\n";
    for (const Change& row : comparison.changes) {
      if (row.result != number) continue;
      text += fmt::format("{:16} {:15} {:13.3f} {:14.3f} {:8.2f}{}\n", row.workload, row.setting,
                          row.old_states_per_second / 1e9, row.new_states_per_second / 1e9, row.ratio,
                          row.within_spread ? "  within the spread" : "");
    }
  }
  return text;
}

std::string comparison_csv(const Comparison& comparison) {
  std::string text =
      "workload,setting,old_states_per_second,new_states_per_second,ratio,within_spread,result,file\n";
  for (const Change& row : comparison.changes) {
    text += fmt::format("{},{},{:.0f},{:.0f},{:.4f},{},{},{}\n", row.workload, row.setting,
                        row.old_states_per_second, row.new_states_per_second, row.ratio, row.within_spread,
                        row.result, csv_text(row.file));
  }
  return text;
}

}  // namespace cubetab::bench
