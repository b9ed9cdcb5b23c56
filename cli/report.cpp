#include "cli/report.hpp"

#include <fmt/core.h>

#include "cli/output.hpp"
#include "core/units.hpp"

namespace cubetab::cli {
namespace {

double mean(const Histogram& histogram) {
  double sum = 0;
  for (std::size_t depth = 0; depth < histogram.counts.size(); ++depth) {
    sum += static_cast<double>(depth) * static_cast<double>(histogram.counts[depth]);
  }
  return sum / static_cast<double>(histogram.states());
}

}  // namespace

std::string problem_text(const Problem& problem) {
  std::string moves;
  for (const Move& move : problem.moves) moves += " " + move.name;
  return fmt::format("{} ({}, {})\nmoves:{}\ngoal:  {}\n", printable(problem.name),
                     printable(problem.puzzle.name), printable(problem.metric), printable(moves),
                     printable(problem.goal_text));
}

JsonObject problem_json(const Problem& problem) {
  std::vector<std::string> moves;
  for (const Move& move : problem.moves) moves.push_back(move.name);
  JsonObject json;
  json.text("table", problem.name).text("metric", problem.metric).text("puzzle", problem.puzzle.name);
  json.texts("moves", moves).text("goal", problem.goal_text);
  return json;
}

std::string histogram_text(const Problem& problem, const Histogram& histogram) {
  const std::string total = with_commas(histogram.states());
  const std::size_t width = std::max<std::size_t>(total.size(), 5);
  std::string text = problem_text(problem) + fmt::format("\ndepth  {:>{}}\n", "count", width);
  for (std::size_t depth = 0; depth < histogram.counts.size(); ++depth) {
    text += fmt::format("{:>5}  {:>{}}\n", depth, with_commas(histogram.counts[depth]), width);
  }
  text += fmt::format("total  {:>{}}\n", total, width);
  if (histogram.partial)
    return text + fmt::format("partial: the search stopped at depth {}\n", histogram.depth());
  return text + fmt::format("mean {:.3f}, diameter {}\n", mean(histogram), histogram.depth());
}

JsonObject histogram_json(const Problem& problem, const Histogram& histogram) {
  JsonObject json = problem_json(problem);
  json.number("states", histogram.states()).flag("partial", histogram.partial);
  if (histogram.partial) {
    json.null("diameter").null("mean");
  } else {
    json.number("diameter", histogram.depth()).real("mean", mean(histogram));
  }
  json.numbers("counts", histogram.counts);
  return json;
}

std::string layout_text(const Layout& layout, std::uint64_t stored_pages) {
  std::string text = fmt::format("{} pages x {} lines x {} bits", with_commas(layout.pages()),
                                 with_commas(layout.lines()), layout.bits());
  if (layout.symmetries.size() > 1) {
    text +=
        fmt::format("; {} symmetries leave {} pages", layout.symmetries.size(), with_commas(stored_pages));
  }
  return text;
}

JsonObject layout_json(const Layout& layout, std::uint64_t stored_pages) {
  JsonObject json;
  json.number("pages", layout.pages()).number("lines", layout.lines()).number("bits", layout.bits());
  json.number("symmetries", layout.symmetries.size()).number("stored_pages", stored_pages);
  return json;
}

}  // namespace cubetab::cli
