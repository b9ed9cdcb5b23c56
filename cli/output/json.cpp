#include "cli/output/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/output/streams.hpp"
#include "core/describe/piece_names.hpp"
#include "core/index/page_index.hpp"

namespace cubetab::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string line_of(const Json& json) {
  const auto dump = [&](bool ensure_ascii) {
    return json.dump(-1, ' ', ensure_ascii, Json::error_handler_t::replace);
  };
  // JSON lets some control characters stand bare, but a terminal obeys them.
  const std::string text = dump(false);
  return (printable(text) == text ? text : dump(true)) + "\n";
}

Json bytes_of(double bytes) {
  return bytes < 0x1p63 ? Json(static_cast<std::uint64_t>(std::ceil(bytes))) : Json(bytes);
}

Json heading_json(const Heading& heading) {
  return {{"table", heading.table},
          {"metric", heading.metric.name},
          {"puzzle", heading.puzzle},
          {"moves", heading.moves},
          {"goal", heading.goal}};
}

Json layout_of(const IndexSummary& index) {
  Json json{{"pages", index.pages},
            {"lines", index.lines},
            {"bits", index.bits},
            {"symmetries", index.symmetries},
            {"stored_pages", index.stored_pages}};
  if (index.ranks) json["ranks"] = *index.ranks;
  if (index.rotations > 1) json["rotations"] = index.rotations;
  return json;
}

void add_sampling(const Report& report, const Report::Sampling& sampling, Json& json) {
  const Counts& counts = report.histogram.counts;
  json["samples"] = report.total();
  json["seed"] = sampling.seed;
  json["inverse"] = sampling.with_inverse;
  json["mean_error"] = json["mean_interval"] = nullptr;
  if (const std::optional<double> error = report.histogram.partial ? std::nullopt : mean_error(counts)) {
    const double reach = kErrorsFor95Percent * *error;
    json["mean_error"] = *error;
    json["mean_interval"] = {mean_distance(counts) - reach, mean_distance(counts) + reach};
  }
  for (const std::uint64_t count : counts) {
    const Interval share = share_interval(count, report.total());
    json["share_intervals"].push_back({share.low, share.high});
  }
}

Json cubes_json(const std::vector<SolvedCube>& cubes) {
  Json list = Json::array();
  for (const SolvedCube& cube : cubes)
    list.push_back({{"scramble", cube.scramble}, {"solution", cube.solution}, {"length", cube.length}});
  return list;
}

void add_cosets(const Report& report, const Report::Cosets& cosets, Json& json) {
  json["subgroup"] = cosets.subgroup;
  json["exact_depth"] = cosets.exact_depth;
  json["cosets"] = cosets.covered;
  json["all_cosets"] = cosets.all;
  json["searched"] = cosets.searched;
  if (report.has_bounds()) json["diameter"] = json["mean"] = nullptr;
  if (cosets.wide) {
    json["exact_counts"] = cosets.wide->counts;
    double states = 0;
    for (std::size_t depth = 0; depth < cosets.wide->counts.size(); ++depth)
      states += (json["counts"][depth] = std::stod(cosets.wide->counts[depth])).get<double>();
    json["states"] = states;
    if (report.beyond != 0) json["beyond"] = std::stod(cosets.wide->beyond);
  }
  if (cosets.sequence) json["sequence"] = *cosets.sequence;
  if (!cosets.estimates.empty()) {
    json["sampled"] = true;
    json["diameter"] = nullptr;
    json["seeds"] = cosets.seeds;
  }
  for (const EstimatedCount& estimate : cosets.estimates) {
    json["estimates"].push_back(estimate.value);
    json["estimate_intervals"].push_back(
        estimate.interval ? Json{estimate.interval->low, estimate.interval->high} : Json());
  }
  if (!cosets.proof_moves) return;
  json["prove"] = *cosets.proof_moves;
  json["proved"] = cosets.too_far.empty();
  json["left"] = cosets.left;
  if (cosets.sequence) json["left_cubes"] = cubes_json(cosets.left_cubes);
  json["too_far"] = cubes_json(cosets.too_far);
}

Json report_of(const Report& report) {
  const Histogram& histogram = report.histogram;
  Json json = heading_json(report.heading);
  if (!report.chain.empty()) json["chain"] = report.chain;
  if (report.neutrality) {
    json["neutral"] = report.neutrality->rotations;
    json["ways"] = report.neutrality->ways;
  }
  if (!report.given.empty()) json["given"] = report.given;
  json["states"] = histogram.states();
  json["partial"] = histogram.partial;
  json["sampled"] = report.sampling.has_value();
  json["diameter"] = histogram.partial || report.sampling ? Json() : Json(histogram.depth());
  json["mean"] = histogram.partial ? Json() : Json(mean_distance(histogram.counts));
  if (report.joint) json["against"] = report.joint->against;
  json["counts"] = report.joint ? Json(report.joint->counts) : Json(histogram.counts);
  if (report.beyond != 0) json["beyond"] = report.beyond;
  if (report.sampling) add_sampling(report, *report.sampling, json);
  if (report.cosets) add_cosets(report, *report.cosets, json);
  if (!report.classes.empty()) json["classes"] = report.classes;
  if (!report.input.empty()) json["sample"] = report.input;
  if (!report.antipodes.empty()) json["antipodes"] = report.antipodes;
  return json;
}

Json info_of(const Table& table) {
  const TableHeader& header = table.header();
  const Container& file = table.file();
  Json json = report_of({.heading = heading_of(header.problem), .histogram = header.histogram});
  json["file"] = file.path().string();
  json["format_version"] = file.version();
  json["codec"] = codec_name(file.codec());
  json["file_bytes"] = file.file_size();
  json["expanded_bytes"] = file.size();
  json["encoding"] = distance_kind_name(header.encoding.kind);
  json["entry_bits"] = header.encoding.width;
  if (header.encoding.kind == DistanceKind::kBound) json["base"] = header.encoding.base;
  const PageIndex* index = page_index_of(header.addressing);
  json["layout"] = index != nullptr ? layout_of(index->summary()) : Json();
  return json;
}

}  // namespace

std::string catalogue_json(const std::vector<CatalogueRow>& rows) {
  Json tables = Json::array();
  for (const CatalogueRow& row : rows) {
    const std::optional<std::uint64_t> states = row.states.narrow();
    tables.push_back({{"table", row.name},
                      {"puzzle", row.puzzle},
                      {"states", states ? Json(*states) : Json(row.states.approximate())},
                      {"summary", row.summary},
                      {"reachable", row.states.decimal()}});
  }
  return line_of({{"tables", tables}});
}

std::string puzzle_json(const Puzzle& puzzle) {
  Json sets = Json::array();
  for (const PieceSet& set : puzzle.sets)
    sets.push_back({{"name", set.name}, {"orientations", set.orientations}, {"pieces", piece_names(set)}});
  Json moves = Json::array();
  for (const Move& move : puzzle.moves) moves.push_back(move.name);
  return line_of({{"puzzle", puzzle.name},
                  {"sets", sets},
                  {"faces", face_names(puzzle)},
                  {"default_moves", puzzle.default_moves},
                  {"moves", moves}});
}

std::string stored_json(const std::vector<StoredRow>& rows) {
  Json tables = Json::array();
  for (const auto& [path, table, fault] : rows) {
    Json row = table ? info_of(*table) : Json{{"file", path.string()}, {"error", fault}};
    row["name"] = path.stem().string();
    tables.push_back(std::move(row));
  }
  return line_of({{"tables", tables}});
}

std::string report_json(const Report& report) {
  return line_of(report_of(report));
}

std::string formatted_report(std::span<const Report> reports, std::size_t number, const ReportStyle& style) {
  return style.format == Format::kJson ? report_json(reports[number]) : report_text(reports, number, style);
}

std::string generated_json(const Report& report, const std::filesystem::path& file) {
  Json json = report_of(report);
  json["file"] = file.string();
  return line_of(json);
}

std::string info_json(const Table& table) {
  return line_of(info_of(table));
}

std::string dry_run_json(const DryRun& run) {
  Json json = heading_json(heading_of(run.builder.problem()));
  json["reachable"] = run.builder.space().states.decimal();
  json["exact"] = run.builder.space().exact;
  json["search"] = search_name(run.builder.search_kind());
  json["layout"] = run.needs.index ? layout_of(*run.needs.index) : Json();
  json["memory_bytes"] = bytes_of(run.needs.memory_bytes);
  json["file_bytes"] = bytes_of(run.file_bytes);
  json["memory_limit"] = run.builder.options().memory;
  if (const std::optional<Spilling>& spilling = run.needs.spilling) {
    json["spill"]["disk_bytes"] = bytes_of(spilling->disk_bytes);
    json["spill"]["disk_free"] = run.free_disk;
    json["spill"]["level_bytes"] = bytes_of(spilling->level_bytes);
    json["spill"]["moved_bytes"] = bytes_of(spilling->moved_bytes());
    json["spill"]["rounds"] = spilling->rounds;
  } else {
    json["spill"] = nullptr;
  }
  json["storable"] = !run.unstorable;
  json["fits"] = run.fits;
  return line_of(json);
}

std::string solutions_json(const std::string& input, const MoveNotation& notation,
                           const std::vector<Solution>& solutions, AnswerParts parts) {
  const Solution& first = solutions.front();
  Json json;
  json["input"] = input;
  json["solution"] = first.text(notation);
  json["length"] = first.length;
  json["optimal"] = first.optimal;
  if (parts.list) {
    for (const Solution& solution : solutions) json["solutions"].push_back(solution.text(notation));
  }
  if (parts.rotation) json["rotation"] = notation.text(first.rotation);
  if (parts.ways) {
    for (const Solution& solution : solutions) {
      json["ways"].push_back({{"rotation", notation.text(solution.rotation)},
                              {"solution", solution.text(notation)},
                              {"length", solution.length}});
    }
  }
  if (parts.phases) {
    json["stages"] = Json::array();
    for (const Solution::Phase& phase : first.phases)
      json["stages"].push_back({{"table", phase.table}, {"moves", notation.text(phase.turns)}});
  }
  return line_of(json);
}

std::string bad_cube_json(const std::string& input, const std::string& error) {
  return line_of({{"input", input}, {"error", error}});
}

std::string stickers_json(const std::string& input, const std::string& stickers) {
  return line_of({{"input", input}, {"stickers", stickers}});
}

std::string scramble_json(const std::string& scramble, const std::optional<std::string>& stickers) {
  Json json{{"scramble", scramble}};
  if (stickers) json["stickers"] = *stickers;
  return line_of(json);
}

}  // namespace cubetab::cli
