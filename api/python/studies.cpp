// The part of cubetab._native that has no installed C++ header. What is asked, and what a report holds, pass
// as dictionaries whose keys are the package's own arguments and fields.
#include <algorithm>

#include "api/conversions.hpp"
#include "api/python/asking.hpp"
#include "api/python/binding.hpp"
#include "core/input/cube_reader.hpp"
#include "core/puzzle/pieces.hpp"
#include "gen/study/question.hpp"
#include "solver/neutral.hpp"
#include "tables/report/plot.hpp"
#include "tables/report/report_text.hpp"

namespace cubetab::python {
namespace {

using Number = std::optional<std::uint64_t>;
using Words = std::vector<std::string>;

template <class T>
T item(const nb::dict& dict, const char* key) {
  return nb::cast<T>(dict[key]);
}

std::string text_item(const nb::dict& dict, const char* key) {
  return std::string(view_of(item<nb::bytes>(dict, key)));
}

Words text_items(const nb::dict& dict, const char* key) {
  Words words;
  for (const nb::handle word : item<nb::list>(dict, key))
    words.emplace_back(view_of(nb::cast<nb::bytes>(word)));
  return words;
}

nb::list readable_list(const Words& words) {
  nb::list list;
  for (const std::string& word : words) list.append(readable(word));
  return list;
}

/// The value that has this name. Throws InputError.
template <class Names>
auto named(const Names& names, const std::string& name) {
  std::string all;
  for (const auto& [each, value] : names) {
    if (each == name) return value;
    all.append(all.empty() ? "" : ", ").append(each);
  }
  throw InputError(name + " is none of " + all);
}

api::Selection selection_of(const nb::dict& asked) {
  return {.neutral = text_item(asked, "neutral"),
          .given = text_item(asked, "given"),
          .given_pieces = text_item(asked, "given_pieces"),
          .seed = item<Number>(asked, "seed")};
}

nb::dict fields_of(const Report& report) {
  const Counts& counts = report.histogram.counts;
  nb::dict fields;
  fields["table"] = readable(report.heading.table);
  fields["puzzle"] = readable(report.heading.puzzle);
  fields["metric"] = readable(report.heading.metric.name);
  fields["goal"] = readable(report.heading.goal);
  fields["moves"] = readable_list(report.heading.moves);
  fields["counts"] = counts;
  fields["partial"] = report.histogram.partial;
  fields["beyond"] = report.beyond;
  fields["chain"] = readable_list(report.chain);
  fields["given"] = readable(report.given);
  fields["classes"] = report.classes;
  fields["input"] = report.input;
  fields["antipodes"] = readable_list(report.antipodes);
  if (report.neutrality) {
    fields["neutral"] = readable(report.neutrality->rotations);
    fields["ways"] = report.neutrality->ways;
  }
  if (report.joint) {
    fields["against"] = readable(report.joint->against);
    fields["joint"] = report.joint->counts;
  }
  if (!report.sampling) return fields;
  fields["seed"] = report.sampling->seed;
  fields["inverse"] = report.sampling->with_inverse;
  fields["mean_error"] = report.histogram.partial ? std::nullopt : mean_error(counts);
  std::vector<std::tuple<double, double>> intervals;
  for (const std::uint64_t count : counts) {
    const Interval share = share_interval(count, report.total());
    intervals.emplace_back(share.low, share.high);
  }
  fields["share_intervals"] = intervals;
  return fields;
}

Report report_of(const nb::dict& fields) {
  const auto text = [&](const char* key) { return item<std::string>(fields, key); };
  const std::string metric = text("metric");
  Report report{
      .heading = {.table = text("table"),
                  .puzzle = text("puzzle"),
                  .metric = metric == kMovesAsGiven.name ? kMovesAsGiven : metric_named(metric),
                  .moves = item<Words>(fields, "moves"),
                  .goal = text("goal")},
      .histogram = {.counts = item<Counts>(fields, "counts"), .partial = item<bool>(fields, "partial")},
      .beyond = item<std::uint64_t>(fields, "beyond"),
      .chain = item<Words>(fields, "chain"),
      .given = text("given"),
      .classes = item<Counts>(fields, "classes"),
      .input = item<Counts>(fields, "input"),
      .antipodes = item<Words>(fields, "antipodes")};
  if (!text("neutral").empty())
    report.neutrality = {.rotations = text("neutral"), .ways = item<std::size_t>(fields, "ways")};
  if (const auto seed = item<Number>(fields, "seed"))
    report.sampling = {.seed = *seed, .with_inverse = item<bool>(fields, "inverse")};
  if (!text("against").empty())
    report.joint = {.against = text("against"), .counts = item<std::vector<Counts>>(fields, "joint")};
  return report;
}

std::vector<Report> reports_of(const nb::list& histograms) {
  std::vector<Report> reports;
  for (const nb::handle fields : histograms) reports.push_back(report_of(nb::cast<nb::dict>(fields)));
  return reports;
}

nb::dict distribution(const StoppableRequest& request, const nb::dict& asked) {
  const api::Asked words{.selection = selection_of(asked),
                         .chain = text_items(asked, "chain"),
                         .sample = item<Number>(asked, "sample"),
                         .inverse = item<bool>(asked, "inverse"),
                         .classes = item<bool>(asked, "classes"),
                         .antipodes = item<std::size_t>(asked, "antipodes"),
                         .against = text_item(asked, "against"),
                         .input = text_items(asked, "input")};
  return fields_of([&] {
    const nb::gil_scoped_release released;
    return api::distribution(request.description(), words, request.options);
  }());
}

Words scrambles(const StoppableRequest& request, const nb::dict& asked) {
  const api::ScramblesAsked words{.selection = selection_of(asked),
                                  .count = item<std::size_t>(asked, "count"),
                                  .distance = item<Number>(asked, "distance"),
                                  .full = item<bool>(asked, "full"),
                                  .competition = item<bool>(asked, "competition"),
                                  .two_phase = item<bool>(asked, "two_phase")};
  const nb::gil_scoped_release released;
  return api::scrambles(request.description(), words, request.options);
}

std::string text_of(const nb::list& histograms, const std::string& format, const std::string& caption) {
  return api::publicly([&] {
    const std::vector<Report> reports = reports_of(histograms);
    const ReportStyle style{.format = named(kFormatNames, format), .caption = caption};
    std::string text;
    for (std::size_t number = 0; number < reports.size(); ++number)
      text += report_text(reports, number, style);
    return text;
  });
}

std::string svg_of(const nb::list& histograms, const nb::bytes& path,
                   const std::optional<std::string>& values, bool logarithmic, const std::string& title) {
  return api::publicly([&] {
    require_svg_name(std::string(view_of(path)));
    return plot_svg(reports_of(histograms),
                    {.values = values ? std::optional(named(kPlotValueNames, *values)) : std::nullopt,
                     .logarithmic = logarithmic,
                     .title = title});
  });
}

class NeutralTable {
 public:
  /// The rotation, the solution with the rotation first, and its length.
  using Answers = std::vector<std::tuple<std::string, std::string, std::size_t>>;

  NeutralTable(const std::filesystem::path& file, const std::string& rotations)
      : solver_(api::publicly([&] { return neutral_solver_of({Table(file)}, rotations); })),
        reader_(solver_->puzzle(), {}) {}

  [[nodiscard]] Answers solve(const std::function<CubeInput()>& cube, std::size_t count, std::size_t within,
                              bool each_way) const {
    return api::publicly([&] {
      SolveRequest request = api::checked_request(count, within);
      request.each_way = each_way;
      const MoveNotation& notation = solver_->notation();
      Answers answers;
      for (const Solution& solution : solver_->solve(cube(), request))
        answers.emplace_back(notation.text(solution.rotation), solution.text(notation), solution.length);
      return answers;
    });
  }
  [[nodiscard]] CubeInput read(std::string_view text) const { return reader_.read(text); }
  [[nodiscard]] CubeInput read(std::span<const std::uint8_t> row) const {
    return {.state = PieceCode(solver_->puzzle()).decode(row)};
  }

 private:
  std::shared_ptr<const Solver> solver_;
  CubeReader reader_;
};

}  // namespace

void bind_studies(nb::module_& module) {
  module.attr("MAX_SAMPLE") = Question::Sample::kMaxSize;
  module.def("distribution", &distribution);
  module.def("scrambles", &scrambles);
  module.def("text", &text_of);
  module.def("svg", &svg_of, nb::arg(), nb::arg(), nb::arg().none(), nb::arg(), nb::arg());
  nb::class_<NeutralTable>(module, "NeutralTable")
      .def(nb::init<const std::filesystem::path&, const std::string&>())
      .def("solve",
           [](const NeutralTable& self, const nb::bytes& cube, std::size_t count, std::size_t within,
              bool each_way) {
             return with_text(cube, [&](std::string_view text) {
               return self.solve([&] { return self.read(text); }, count, within, each_way);
             });
           })
      .def(
          "solve",
          [](const NeutralTable& self, const Array<const std::uint8_t>& row, std::size_t count,
             std::size_t within, bool each_way) {
            return self.solve([&] { return self.read(span_of(row)); }, count, within, each_way);
          },
          WithoutGil());
}

}  // namespace cubetab::python
