#include "api/job.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <thread>

#include "core/builtin/registry.hpp"
#include "core/describe/description.hpp"
#include "gen/parallel.hpp"
#include "solver/limits.hpp"
#include "tables/puzzle_files.hpp"

namespace cubetab::api {
namespace {

NamedTable table_described_by(const v2::Description& words) {
  if (words.puzzle.empty() && !describes_table(words)) throw InputError("name a table, or describe one");
  if (words.exact_moves && !words.metric.empty())
    throw InputError("moves that are taken as given have no other metric");
  const Puzzle puzzle = puzzle_of(words);
  return described_table(puzzle,
                         {.name = checked_table_name(words.name),
                          .metric = words.exact_moves ? kMovesAsGiven : metric_of(words),
                          .moves = words.moves,
                          .pieces = words.pieces,
                          .orient = words.orient,
                          .home = words.home,
                          .among = words.among,
                          .orient_anywhere = words.orient_anywhere,
                          .alike = words.alike,
                          .faces = words.faces,
                          .patterns = load_goals(puzzle, {words.goal_files.begin(), words.goal_files.end()}),
                          .targets = words.targets,
                          .goal_group = words.goal_group,
                          .any_face = words.any_face},
                         words.max_depth);
}

TableVariant variant_of(const v2::Description& words) {
  if (!words.puzzle.empty() || describes_table(words))
    throw InputError("give the name of a table (" + words.table + ") or a description, not both");
  return {.metric = metric_of(words), .max_depth = words.max_depth};
}

void check_variant(const NamedTable& table, const v2::Description& words) {
  if (!words.metric.empty() && table.problem.metric != metric_of(words))
    throw InputError(words.table + " is not in the metric " + words.metric);
  if (words.max_depth && !table.ends_at(*words.max_depth))
    throw InputError(words.table + " does not end at depth " + std::to_string(*words.max_depth));
}

}  // namespace

bool describes_table(const v2::Description& words) {
  return !words.name.empty() || !words.moves.empty() || words.exact_moves || !words.pieces.empty() ||
         !words.orient.empty() || !words.home.empty() || !words.among.empty() ||
         !words.orient_anywhere.empty() || !words.alike.empty() || !words.faces.empty() ||
         !words.goal_files.empty() || !words.targets.empty() || !words.goal_group.empty() || words.any_face;
}

Metric metric_of(const v2::Description& words) {
  return words.metric.empty() ? kMetrics.front() : metric_named(words.metric);
}

Puzzle puzzle_of(const v2::Description& words) {
  return load_puzzle(words.puzzle.empty() ? std::string(builtin_puzzles().front().name) : words.puzzle);
}

NamedChain tables_of(const v2::Description& words, const TableFolder& folder) {
  if (words.table.empty()) return chain_named({}, {table_described_by(words)});
  std::vector<NamedTable> tables = folder.resolve(words.table, variant_of(words));
  for (const NamedTable& table : tables) check_variant(table, words);
  return chain_named(words.table, std::move(tables));
}

NamedTable table_of(const v2::Description& words, const TableFolder& folder) {
  if (words.table.empty()) return table_described_by(words);
  NamedTable table = folder.resolve_one(words.table, variant_of(words));
  check_variant(table, words);
  return table;
}

Job::Job(const v2::BuildOptions& options)
    : options_(options),
      store_(options.folder.empty() ? default_table_folder() : options.folder),
      forward_stop_(options.stop, [this] { stop_.request_stop(); }) {}

unsigned Job::thread_count() const {
  // OpenMP ends the process if it cannot start a thread.
  return std::min(available_cores(), options_.threads == 0 ? default_threads() : options_.threads);
}

BuildOptions Job::machine_options() {
  BuildOptions build = whole_machine();
  build.search.threads = thread_count();
  if (options_.memory != 0) build.memory = options_.memory;
  build.search.isa = choose_isa(options_.isa);
  constexpr std::array kPolicies{NumaPolicy::kPartition, NumaPolicy::kInterleave, NumaPolicy::kOff};
  build.search.numa = kPolicies.at(static_cast<std::size_t>(options_.numa));
  build.symmetry = options_.symmetry;
  build.stopping.token = stop_.get_token();
  build.on_note = options_.on_note;
  if (!options_.on_progress) return build;
  build.on_status = [this](const SearchStatus& status) {
    if (status.counts.empty()) return;
    report({.counts = status.counts,
            .share = status.level_done.value_or(0),
            .found = status.found,
            .seconds_left = status.seconds_left});
  };
  return build;
}

BuildOptions Job::build_options(const NamedTable& table, const std::filesystem::path& checkpoint_stem) {
  constexpr std::array kSearches{SearchKind::kAuto, SearchKind::kIndexed, SearchKind::kSorted,
                                 SearchKind::kRanked};
  BuildOptions build = machine_options();
  build.search.max_depth = table.max_depth;
  build.spill = options_.spill;
  build.search_kind = kSearches.at(static_cast<std::size_t>(options_.search));
  build.checkpoints = {.stem = checkpoint_stem, .seconds = options_.checkpoint_every};
  return build;
}

BuildOptions Job::counting_options(const NamedTable& table) {
  const bool has_checkpoints = store_.has_folder() || options_.checkpoint_every;
  return build_options(table, has_checkpoints ? store_.histogram_stem(table) : "");
}

std::shared_ptr<const StoreSource> Job::table_source() {
  return std::make_shared<StoreSource>(store_,
                                       [this](const std::string& /*name*/) { return machine_options(); });
}

ForEach Job::threads() {
  return [this, for_each = parallel_for_each(thread_count())](std::size_t count,
                                                              const std::function<void(std::size_t)>& body) {
    constexpr std::size_t kMostReports = 1000;
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<std::size_t> done = 0;
    std::size_t reported = 0;
    for_each(count, [&](std::size_t number) {
      stop_if_requested();
      body(number);
      const std::size_t so_far = ++done;
      if (!options_.on_progress || std::this_thread::get_id() != caller ||
          so_far < reported + count / kMostReports)
        return;
      reported = so_far;
      report({.counts = {}, .share = static_cast<double>(so_far) / static_cast<double>(count)});
    });
  };
}

void Job::stop_if_requested() const {
  cubetab::stop_if_requested(stop_.get_token());
}

void Job::note_no_search(const NamedTable& table) const {
  const bool has_settings = options_.memory != 0 || !options_.symmetry || options_.isa != "auto" ||
                            options_.search != v2::BuildOptions::Search::kAuto || options_.checkpoint_every ||
                            !options_.spill.empty() || options_.numa != v2::BuildOptions::Numa::kAuto;
  if (has_settings && options_.on_note)
    options_.on_note("the options of a search are ignored: " + table.problem.name + " is on disk");
}

void Job::report(const v2::Progress& progress) {
  try {
    if (!thrown_) options_.on_progress(progress);
  } catch (...) {
    thrown_ = std::current_exception();
    stop_.request_stop();
  }
}

}  // namespace cubetab::api
