#include "gen/build/table_builder.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "core/system/atomic_file.hpp"
#include "core/units.hpp"
#include "gen/build/checkpoint_store.hpp"
#include "gen/build/choose_build.hpp"
#include "gen/build/refusal.hpp"
#include "gen/build/spill_folder.hpp"
#include "gen/pinning.hpp"
#include "tables/container/writer.hpp"
#include "tables/format/problem_fields.hpp"

namespace cubetab {
namespace {

std::string excess(const std::string& part, double bytes, std::uint64_t limit) {
  return part + " would take " + in_bytes(bytes) + ", and a table file holds at most " +
         in_bytes(static_cast<double>(limit));
}

}  // namespace

TableBuilder::TableBuilder(Problem problem, BuildOptions options)
    : build_(choose_build(std::move(problem), std::move(options))) {}

std::optional<std::string> TableBuilder::beyond_format(const Footprint& needs) const {
  if (needs.reliable && needs.file_bytes > static_cast<double>(max_payload_bytes()))
    return excess("its entries", needs.file_bytes, max_payload_bytes());
  if (const std::uint64_t bytes = description_bytes(problem()) + build_->index_bytes();
      bytes > max_description_bytes())
    return excess("its description", static_cast<double>(bytes), max_description_bytes());
  return std::nullopt;
}

Footprint TableBuilder::check(std::optional<DistanceKind> kind) const {
  if (kind == DistanceKind::kMod3 && !problem().has_inverses())
    throw InputError("the mod3 encoding needs the inverse of each move to be a move");
  if (kind == DistanceKind::kBound && search_kind() == SearchKind::kSorted)
    throw InputError("the bound encoding needs a bitmap, and " + problem().name + " is a sorted list");
  if (search_kind() != SearchKind::kIndexed) build_->require_one_process(search_kind());
  const Footprint needs = build_->quick_footprint(kind);
  if (needs.reliable && needs.memory_bytes > static_cast<double>(options().memory))
    throw lack_of_memory(*build_, kind, needs);
  if (const std::optional<std::string> cause = kind ? beyond_format(needs) : std::nullopt)
    throw Error(problem().name + " cannot be stored: " + *cause);
  if (!options().spill.empty()) prepare_spill_folder(*build_, needs);
  return needs;
}

Census TableBuilder::census() const {
  stop_if_requested();
  const Footprint needs = check(std::nullopt);
  const Confinement everywhere(all_places());
  start_threads(options().search.threads);
  return build_->count(needs);
}

Histogram TableBuilder::generate(const std::filesystem::path& path, const FileOptions& file) const {
  return write({.path = path, .options = file, .lifetime = TableFile::Lifetime::kKept});
}

Table TableBuilder::scratch_table(const std::filesystem::path& folder) const {
  if (std::optional<Table> resumed = resume_table()) return std::move(*resumed);
  const auto start = std::chrono::steady_clock::now();
  const std::filesystem::path path = unique_name(folder);
  write({.path = path, .options = {}, .lifetime = TableFile::Lifetime::kScratch});
  Table table(path);

  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  if (!table_checkpoint().empty() &&
      (options().checkpoints.seconds || time.count() >= kSecondsWorthKeeping)) {
    std::error_code failure;
    std::filesystem::rename(path, table_checkpoint(), failure);
    if (!failure) std::filesystem::remove(levels_checkpoint(), failure);
  }
  std::filesystem::remove(path);
  stop_if_requested();
  return table;
}

void TableBuilder::discard_scratch_checkpoints() const {
  std::error_code ignored;
  std::filesystem::remove(levels_checkpoint(), ignored);
  std::filesystem::remove(table_checkpoint(), ignored);
}

std::filesystem::path TableBuilder::levels_checkpoint() const {
  return checkpoint_path(options().checkpoints, build_->job_header(DistanceKind::kExact));
}

std::filesystem::path TableBuilder::table_checkpoint() const {
  std::filesystem::path path = levels_checkpoint();
  return path.empty() ? path : path.replace_extension(".table.checkpoint");
}

std::optional<Table> TableBuilder::resume_table() const {
  if (std::error_code unknown; !exists(table_checkpoint(), unknown)) return std::nullopt;
  try {
    Table table(table_checkpoint());
    table.file().verify(options().search.threads);
    if (!same_table(table.problem(), problem())) table.file().damaged("it belongs to another job");
    options().note("resuming at depth " + std::to_string(table.header().histogram.depth()));
    return table;
  } catch (const Error& error) {
    options().note(std::string(error.what()) + "; starting afresh");
    return std::nullopt;
  }
}

void TableBuilder::stop_if_requested() const {
  if (options().members->any(options().stopping.token.stop_requested()))
    throw Stopped("stopped before " + problem().name);
}

Histogram TableBuilder::write(const TableFile& file) const {
  stop_if_requested();
  const Footprint needs = check(file.options.kind);
  // A folder that cannot be written is better found before the search than after it.
  require_writable(file.path);
  const Confinement everywhere(all_places());
  start_threads(options().search.threads);
  return build_->write(file, needs);
}

}  // namespace cubetab
