#include "cli/setup.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "cli/job/machine_memory.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/run.hpp"
#include "core/error.hpp"
#include "core/units.hpp"
#include "gen/parallel.hpp"

namespace cubetab::cli {
namespace {

std::filesystem::path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::filesystem::path table_folder(const Arguments& arguments) {
  if (!arguments.dir.empty()) return arguments.dir;
  if (std::filesystem::path folder = from_environment("CUBETAB_DIR"); !folder.empty()) return folder;
  if (const auto cache = from_environment("XDG_CACHE_HOME"); cache.is_absolute()) return cache / "cubetab";
  if (const auto home = from_environment("HOME"); !home.empty()) return home / ".cache" / "cubetab";
  throw InputError("there is no table folder: give --dir, or set CUBETAB_DIR or HOME");
}

/// Beside the table. Empty if there is no table folder, unless checkpoints were asked for.
std::filesystem::path checkpoint_path(const Arguments& arguments, const Problem& problem, bool writes_table) {
  try {
    std::filesystem::path path =
        arguments.output.empty() ? table_path(arguments, problem) : std::filesystem::path(arguments.output);
    if (path.extension() == ".ctab") path.replace_extension();
    return path += writes_table ? ".checkpoint" : ".hist.checkpoint";
  } catch (const InputError&) {
    if (arguments.checkpoint_seconds) throw;
    return {};
  }
}

void report_progress(SearchOptions& options, const std::string& name) {
  const auto progress = std::make_shared<Progress>(name, false);
  options.on_level = [progress](const Histogram& histogram) {
    progress->finish(
        fmt::format("depth {} has {} states", histogram.depth(), with_commas(histogram.counts.back())));
    progress->clear();
  };
  options.on_progress = [progress](std::size_t depth, double done, double total) {
    progress->update("depth " + std::to_string(depth), done, total, "states");
  };
}

}  // namespace

unsigned thread_count(const Arguments& arguments) {
  return arguments.threads != 0 ? arguments.threads : available_threads();
}

JobOptions job_options(const Arguments& arguments, const std::string& name) {
  JobOptions options;
  options.search.threads = thread_count(arguments);
  options.search.isa = choose_isa(arguments.isa);
  if (!arguments.quiet) report_progress(options.search, name);
  options.search.team = arguments.team;
  options.search.max_depth = arguments.max_depth;
  options.symmetry = arguments.symmetry == "auto";
  if (arguments.search != "auto") options.indexed = arguments.search == "indexed";
  options.memory = arguments.memory.empty() ? available_memory() : parse_bytes(arguments.memory);
  return options;
}

std::vector<Job> plan_jobs(const Arguments& arguments, std::vector<Problem> problems,
                           std::optional<Contract> contract) {
  std::vector<Job> jobs;
  for (Problem& problem : problems) {
    JobOptions options = job_options(arguments, problem.name);
    options.checkpoints = {checkpoint_path(arguments, problem, contract.has_value()),
                           arguments.checkpoint_seconds, &stop_state(),
                           [](const std::string& text) { note(text); }};
    jobs.emplace_back(std::move(problem), std::move(options));
    if (!arguments.dry_run && problems.size() > 1) jobs.back().check(contract);
  }
  return jobs;
}

std::filesystem::path table_path(const Arguments& arguments, const Problem& problem) {
  const std::string depth = arguments.max_depth ? "-depth" + std::to_string(*arguments.max_depth) : "";
  return table_folder(arguments) / (problem.name + (problem.metric == "qtm" ? "-qtm" : "") + depth + ".ctab");
}

}  // namespace cubetab::cli
