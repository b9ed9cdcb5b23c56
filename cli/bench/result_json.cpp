// Results and comparisons as JSON: the benchmark's only use of nlohmann/json, which is slow to compile.

// Makes the library's errors name the key.
#define JSON_DIAGNOSTICS 1

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/bench/compare.hpp"
#include "cli/bench/stress.hpp"
#include "core/error.hpp"
#include "core/text/decoder.hpp"
#include "gen/search_options.hpp"

namespace cubetab::bench {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Machine, cpu, sockets, cores, hardware_threads, numa_nodes, memory_bytes,
                                   caches, cache_bytes, isas, huge_pages, pinning, topology, is_synthetic,
                                   kernel, governor, compiler, flags)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Measurement, workload, isa, threads, runs, states, digest, setup_seconds,
                                   seconds, states_per_second, speedup, spread, pulled_bytes_per_second,
                                   read_bytes_per_second, bandwidth_share, moved_bytes_per_second,
                                   moved_share, remote_share, checked_by)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NodeResult, number, threads, memory_bytes, read_bytes_per_second,
                                   resident_bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BenchResult, version, machine, bandwidth_buffer_bytes, measurements, label,
                                   numa, nodes, ladder, rung, score, score_spread, score_threads, caveats)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Change, workload, setting, old_states_per_second, new_states_per_second,
                                   ratio, within_spread, result, file)

namespace {

using nlohmann::json;

constexpr const char* kFormatKey = "cubetab_bench";
constexpr int kFormat = 1;

std::string line_of(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace) + "\n";
}

/// Names from a file are printed as they are, in tables and in CSV.
bool is_name(std::string_view text) {
  return !text.empty() &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

bool is_sound(const Measurement& row) {
  return is_name(row.workload) && is_name(row.isa) && row.threads > 0 && row.threads <= kMaxThreads &&
         row.states_per_second >= 1e-3 && row.states_per_second < 1e30 && row.spread >= 0;
}

template <class T>
json or_null(const std::optional<T>& value) {
  return value ? json(*value) : json();
}

/// Gives `saved` the `keys` that release 1.0 did not write, as they are in `defaults`.
void add_later_keys(json& saved, const json& defaults, std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    if (saved[key].is_null()) saved[key] = defaults.at(key);
  }
}

}  // namespace

std::string result_json(const BenchResult& result) {
  json value = result;
  value[kFormatKey] = kFormat;
  value["score_unit"] = kScoreUnit;
  if (result.rung == 0) {
    for (const char* key : {"rung", "score", "score_spread", "score_threads"}) value[key] = nullptr;
  }
  return line_of(value);
}

std::string comparison_json(const Comparison& comparison) {
  json results = json::array();
  for (const auto& [file, result] : comparison.results) {
    const bool has_score = result.rung != 0;
    results.push_back({{"file", file},
                       {"label", result.label},
                       {"cpu", result.machine.cpu},
                       {"version", result.version},
                       {"ladder", has_score ? json(result.ladder) : json()},
                       {"rung", has_score ? json(result.rung) : json()},
                       {"score", has_score ? json(result.score) : json()},
                       {"score_ratio", or_null(comparison.score_ratio(result))}});
  }
  return line_of({{"changes", comparison.changes}, {"results", results}, {"warnings", comparison.warnings}});
}

std::string stress_json(const StressResult& result) {
  json mismatch;
  if (const std::optional<Mismatch>& found = result.mismatch) {
    mismatch = {{"search", found->search},
                {"depth", found->depth},
                {"was_right", found->was_right},
                {"page", found->page},
                {"line", found->line},
                {"bit", found->bit},
                {"value", static_cast<int>(found->value)},
                {"address", found->address},
                {"physical_address", or_null(found->physical_address)},
                {"node", or_null(found->node)}};
  }
  return line_of({{"workload", result.workload},
                  {"threads", result.threads},
                  {"searches", result.searches},
                  {"bytes", result.bytes},
                  {"finished_searches", result.finished_searches},
                  {"seconds", result.seconds},
                  {"fault", result.fault.empty() ? json() : json(result.fault)},
                  {"mismatch", mismatch}});
}

BenchResult parse_result(std::string_view bytes, const std::string& name) {
  const auto refusal = [&](const std::string& reason) {
    return InputError(name + " is not a result of `cubetab bench --format json`: " + reason);
  };
  try {
    json value = json::parse(decode_text(bytes));
    if (!value.contains(kFormatKey)) throw InputError(std::string("it has no key ") + kFormatKey);
    if (value.at(kFormatKey).get<int>() != kFormat) throw InputError("its format is that of another version");
    add_later_keys(
        value, BenchResult(),
        {"label", "numa", "nodes", "ladder", "rung", "score", "score_spread", "score_threads", "caveats"});
    add_later_keys(value.at("machine"), Machine(),
                   {"topology", "is_synthetic", "kernel", "governor", "compiler", "flags"});
    for (json& row : value.at("measurements"))
      add_later_keys(row, Measurement(),
                     {"moved_bytes_per_second", "moved_share", "remote_share", "checked_by"});
    auto result = value.get<BenchResult>();
    if (!std::ranges::all_of(result.measurements, is_sound)) throw InputError("a measurement is impossible");
    if (result.rung != 0 && result.score <= 0) throw InputError("its score is impossible");
    return result;
  } catch (const InputError& error) {
    throw refusal(error.what());
  } catch (const json::parse_error& error) {
    throw refusal("it is not JSON, from about byte " + std::to_string(error.byte));
  } catch (const json::exception& error) {
    const std::string message = error.what();
    throw refusal(message.substr(message.find(' ') + 1));  // Without the library's error code.
  }
}

}  // namespace cubetab::bench
