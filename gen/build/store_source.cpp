#include "gen/build/store_source.hpp"

#include "gen/plan/growth.hpp"
#include "tables/catalogue.hpp"
#include "tables/solver_tables.hpp"

namespace cubetab {
namespace {

constexpr double kNanosecondsToWriteAByte = 4;
constexpr double kNanosecondsToLoadAByte = 2;

/// The prefix lets a user tell them from the tables that were asked for.
NamedTable pruning_named(Problem problem) {
  problem.name = "prune-" + generated_name(problem);
  return {.problem = std::move(problem)};
}

/// A table that the user has generated may have any encoding and search.
bool takes_rows(const Table& table) {
  return table.paged() != nullptr && table.header().encoding.kind == DistanceKind::kExact;
}

}  // namespace

BuildOptions StoreSource::options_to(Depth depth, const std::string& name) const {
  BuildOptions options = options_for_(name);
  options.search.max_depth = depth;
  // Only sorted lists make a partial table smaller than the whole.
  options.search_kind = depth ? SearchKind::kSorted : SearchKind::kAuto;
  return options;
}

bool StoreSource::is_small(const Problem& problem, Depth depth) const {
  const TableBuilder builder(problem, options_to(depth, problem.name));
  return builder.footprint(DistanceKind::kExact).file_bytes <= kSmallTableBytes;
}

Table StoreSource::scratch_table(const Problem& problem, Depth depth) const {
  const BuildOptions options = options_to(depth, problem.name);
  return TableBuilder(problem, options).scratch_table(store_.scratch_folder(options));
}

std::vector<Table> StoreSource::usual_tables(const Puzzle& puzzle) const {
  std::vector<Table> tables;
  if (const UsualTables* usual = usual_tables_of(puzzle)) {
    for (const NamedTable& table : store_.resolve(usual->solving, {})) tables.push_back(open(table));
  }
  return tables;
}

Table StoreSource::open(const NamedTable& table) const {
  return store_.open(table, options_to(kWhole, table.problem.name));
}

std::optional<TwoPhaseTables> StoreSource::two_phase_tables(const Puzzle& puzzle,
                                                            const Metric& metric) const {
  const std::optional<TwoPhaseNames> names = two_phase_names(puzzle, metric);
  if (!names) return std::nullopt;
  TwoPhaseTables tables{.first = open(names->first), .second = {}};
  if (!store_.lacks(names->whole_second)) {
    const Table whole = store_.read(names->whole_second);
    if (takes_rows(whole) &&
        static_cast<double>(whole.file().size() + tables.first.file().size()) <= memory())
      tables.second = {whole};
  }
  if (!tables.second.empty()) return tables;
  for (const NamedTable& table : names->second) tables.second.push_back(open(table));
  return tables;
}

Table StoreSource::ladder_table(const Puzzle& puzzle, const Metric& metric) const {
  const std::vector<LadderRung> ladder = pruning_ladder(puzzle, metric);
  for (std::size_t rung = ladder.size() - 1; rung > 0; --rung) {
    const Description& words = ladder[rung].description;
    if (!exists(store_.path_of(words.name, {.metric = metric}))) continue;
    Table table = store_.read(described_table(puzzle, words, std::nullopt));
    if (!PruningTable::fault_of(table) && static_cast<double>(table.file().size()) <= memory()) return table;
  }
  return open(described_table(puzzle, ladder.front().description, std::nullopt));
}

std::optional<TableSource::Estimate> StoreSource::estimate_pruning(const Problem& problem) const {
  // A bound is a byte, and the number of levels only a guess.
  constexpr double kMostLevels = 200;
  const NamedTable table = pruning_named(problem);
  if (!store_.lacks(table)) {
    const Table kept = store_.read(table);
    if (PruningTable::fault_of(kept)) return std::nullopt;
    const auto bytes = static_cast<double>(kept.file().size());
    return Estimate{.states = make_space(problem).states.approximate(),
                    .bytes = bytes,
                    .making_bytes = 0,
                    .nanoseconds = kNanosecondsToLoadAByte * bytes};
  }
  BuildOptions options = options_to(kWhole, table.problem.name);
  options.on_status = nullptr;
  const TableBuilder builder(table.problem, options);
  const std::optional<double> searching = builder.nanoseconds();
  if (!searching || likely_levels(builder.space()) > kMostLevels) return std::nullopt;
  const Footprint needs = builder.footprint(DistanceKind::kExact);
  return Estimate{
      .states = builder.space().states.approximate(),
      .bytes = needs.file_bytes,
      .making_bytes = needs.memory_bytes,
      .nanoseconds = *searching + (kNanosecondsToWriteAByte + kNanosecondsToLoadAByte) * needs.file_bytes};
}

Table StoreSource::pruning_table(const Problem& problem, const std::stop_token& stop) const {
  const NamedTable table = pruning_named(problem);
  if (store_.lacks(table)) {
    BuildOptions options = options_to(kWhole, table.problem.name);
    if (stop.stop_possible()) options.stopping.token = stop;
    const std::filesystem::path path = store_.claim_path(table);
    if (options.on_missing_table) options.on_missing_table(path);
    static_cast<void>(TableBuilder(table.problem, options).generate(path, {}));
  }
  return store_.read(table);
}

Hardware StoreSource::hardware() const {
  const SearchOptions options = options_for_({}).search;
  return {.threads = options.threads, .kernels = &kernels_for(options.isa)};
}

}  // namespace cubetab
