// One call of the interfaces that search: its tables, and the options of their builds.
#pragma once

#include <exception>

#include "core/for_each.hpp"
#include "cubetab/build.hpp"
#include "gen/build/store_source.hpp"

namespace cubetab::api {

/// Whether `words` say anything of the moves or the goal, or give a name.
bool describes_table(const v2::Description& words);
/// What `words` name or describe: one table, or all of a set. Throws InputError.
NamedChain tables_of(const v2::Description& words, const TableFolder& folder);
/// The same, but a set is refused.
NamedTable table_of(const v2::Description& words, const TableFolder& folder);
Metric metric_of(const v2::Description& words);
Puzzle puzzle_of(const v2::Description& words);

/// The callbacks of its builds refer to this object.
class Job {
 public:
  /// `options` must outlive it.
  explicit Job(const v2::BuildOptions& options);

  [[nodiscard]] const TableStore& store() const { return store_; }
  /// `checkpoint_stem` is empty for no checkpoints.
  [[nodiscard]] BuildOptions build_options(const NamedTable& table,
                                           const std::filesystem::path& checkpoint_stem = {});
  /// The same for a search that keeps no table.
  [[nodiscard]] BuildOptions counting_options(const NamedTable& table);
  /// Makes the tables that a solver or a scrambler asks for.
  [[nodiscard]] std::shared_ptr<const StoreSource> table_source();
  [[nodiscard]] unsigned thread_count() const;
  /// For work after the searches. It reports its progress, and throws Stopped on request.
  [[nodiscard]] ForEach threads();
  void stop_if_requested() const;

  /// For a table that is on disk.
  void note_no_search(const NamedTable& table) const;

  /// The result of `work`, unless the caller's callback has thrown.
  template <class Work>
  auto run(Work work) {
    std::optional<decltype(work())> result;
    try {
      result.emplace(work());
    } catch (const Stopped&) {
      if (!thrown_) throw;
    }
    if (thrown_) std::rethrow_exception(thrown_);
    return std::move(*result);
  }

 private:
  [[nodiscard]] BuildOptions machine_options();
  /// It may be called within a parallel region, which no exception may leave.
  void report(const v2::Progress& progress);

  const v2::BuildOptions& options_;
  TableStore store_;
  std::stop_source stop_;
  std::stop_callback<std::function<void()>> forward_stop_;
  std::exception_ptr thrown_;
};

}  // namespace cubetab::api
