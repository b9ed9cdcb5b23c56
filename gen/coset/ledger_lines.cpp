#include "gen/coset/ledger_lines.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"

namespace cubetab {
namespace {

using Json = nlohmann::json;

constexpr const char* kVersionKey = "cubetab_ledger";
constexpr std::uint64_t kVersion = 1;
constexpr std::array<std::string_view, 3> kChoices{"input", "random", "all"};

std::string line_of(const Json& json) {
  return json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) + "\n";
}

Json or_null(std::optional<std::size_t> number) {
  return number ? Json(*number) : Json();
}

Json json_of(const CosetRun& run) {
  return {{kVersionKey, kVersion},
          {"puzzle", run.heading.puzzle},
          {"metric", run.heading.metric.name},
          {"moves", run.heading.moves},
          {"subgroup", run.subgroup},
          {"order", run.order},
          {"cosets", run.cosets},
          {"exact_depth", or_null(run.job.exact_depth)},
          {"max_depth", or_null(run.job.max_depth)},
          {"prove", or_null(run.job.prove)},
          {"choice", kChoices.at(static_cast<std::size_t>(run.choice))},
          {"seed", run.seed},
          {"listed", run.listed},
          {"definition", run.definition}};
}

Json json_of(const SolvedCube& cube) {
  return {{"scramble", cube.scramble}, {"solution", cube.solution}, {"length", cube.length}};
}

/// The library would round a fraction, and wrap a negative number.
std::uint64_t whole_number(const Json& value) {
  if (!value.is_number_unsigned()) throw InputError("it has something else for a whole number");
  return value;
}

std::optional<std::size_t> number_or_nothing(const Json& value) {
  return value.is_null() ? std::nullopt : std::optional(whole_number(value));
}

CosetRun run_from(const Json& json) {
  if (whole_number(json.at(kVersionKey)) != kVersion) throw InputError("it is of a later release of cubetab");
  const auto* const metric = std::ranges::find(kMetrics, json.at("metric").get<std::string>(), &Metric::name);
  const auto* const choice = std::ranges::find(kChoices, json.at("choice").get<std::string>());
  if (metric == kMetrics.end() || choice == kChoices.end())
    throw InputError("it has an unknown metric or choice of cosets");
  return {.heading = {.table = "",
                      .puzzle = json.at("puzzle"),
                      .metric = *metric,
                      .moves = json.at("moves"),
                      .goal = "solved"},
          .subgroup = json.at("subgroup"),
          .order = whole_number(json.at("order")),
          .cosets = whole_number(json.at("cosets")),
          .job = {.exact_depth = number_or_nothing(json.at("exact_depth")),
                  .max_depth = number_or_nothing(json.at("max_depth")),
                  .prove = number_or_nothing(json.at("prove"))},
          .choice = static_cast<CosetRun::Choice>(choice - kChoices.begin()),
          .seed = whole_number(json.at("seed")),
          .listed = whole_number(json.at("listed")),
          .definition = json.at("definition")};
}

SolvedCube cube_from(const Json& json) {
  return {.scramble = json.at("scramble"),
          .solution = json.at("solution"),
          .length = whole_number(json.at("length"))};
}

CosetRecord record_from(const Json& json) {
  CosetRecord record{.number = whole_number(json.at("number")),
                     .sequence = json.at("sequence"),
                     .weight = whole_number(json.at("weight")),
                     .result = {.exact_depth = whole_number(json.at("exact_depth"))}};
  for (const Json& count : json.at("counts")) record.result.counts.push_back(whole_number(count));
  for (const Json& cube : json.value("left", Json::array())) record.result.left.push_back(cube_from(cube));
  if (json.contains("too_far")) record.result.too_far = cube_from(json.at("too_far"));
  return record;
}

}  // namespace

std::string ledger_line(const CosetRun& run) {
  return line_of(json_of(run));
}

std::string ledger_line(const CosetRecord& record) {
  const CosetResult& result = record.result;
  Json json{{"number", record.number},
            {"sequence", record.sequence},
            {"weight", record.weight},
            {"counts", result.counts},
            {"exact_depth", result.exact_depth}};
  for (const SolvedCube& cube : result.left) json["left"].push_back(json_of(cube));
  if (result.too_far) json["too_far"] = json_of(*result.too_far);
  return line_of(json);
}

std::variant<CosetRun, CosetRecord> parse_ledger_line(std::string_view line) {
  const Json json = Json::parse(line, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object()) throw InputError("it is no JSON object");
  try {
    if (json.contains(kVersionKey)) return run_from(json);
    return record_from(json);
  } catch (const Json::exception&) {
    throw InputError("a key is missing, or has the wrong type");
  }
}

std::string difference(const CosetRun& first, const CosetRun& second) {
  const Json firsts = json_of(first);
  const Json seconds = json_of(second);
  for (const char* key : {"puzzle", "metric", "moves", "subgroup", "exact_depth", "max_depth", "prove",
                          "choice", "listed", "definition", "order", "cosets"}) {
    if (firsts.at(key) != seconds.at(key)) return key;
  }
  return "";
}

}  // namespace cubetab
