// One table from its definition to its histogram or its file. It plans, and chooses a search, when it is
// made, and copies share that plan.
#pragma once

#include "gen/build/build.hpp"
#include "tables/probe/table.hpp"

namespace cubetab {

class TableBuilder {
 public:
  /// Throws InputError if the problem makes no sense.
  TableBuilder(Problem problem, BuildOptions options);

  [[nodiscard]] const Problem& problem() const { return build_->task().problem; }
  [[nodiscard]] const Space& space() const { return build_->task().space; }
  [[nodiscard]] const BuildOptions& options() const { return build_->task().options; }
  /// Never kAuto.
  [[nodiscard]] SearchKind search_kind() const { return build_->search_kind(); }
  /// The planner's guess at the time of the search on one thread. Nothing for sorted lists.
  [[nodiscard]] std::optional<double> nanoseconds() const { return build_->task().nanoseconds; }
  /// Null for a search without lines.
  [[nodiscard]] const Layout* layout() const { return build_->layout(); }
  /// Whether its checkpoints can hold an unfinished search.
  [[nodiscard]] bool saves_levels() const { return search_kind() != SearchKind::kSorted; }
  /// Whether its census has the classes, so that they need no table.
  [[nodiscard]] bool counts_classes() const { return build_->counts_classes(); }

  // `kind` is that of the file, if one is written.
  [[nodiscard]] Footprint footprint(std::optional<DistanceKind> kind) const {
    return build_->footprint(kind);
  }
  /// Why the file format cannot hold a table with these `needs`, if it cannot.
  [[nodiscard]] std::optional<std::string> beyond_format(const Footprint& needs) const;
  /// Throws if the table cannot be built, such as for lack of memory. Every way to build it starts with this.
  Footprint check(std::optional<DistanceKind> kind) const;

  [[nodiscard]] Census census() const;
  [[nodiscard]] Histogram count() const { return census().histogram; }
  /// Replaces `path` atomically.
  [[nodiscard]] Histogram generate(const std::filesystem::path& path, const FileOptions& file) const;
  /// An exact table, in a file of `folder` that nothing else can find. What the caller does with it may take
  /// longer than the search, so with checkpoints it stays as the last of them until they are discarded.
  [[nodiscard]] Table scratch_table(const std::filesystem::path& folder) const;
  void discard_scratch_checkpoints() const;

 private:
  /// The checkpoint of a scratch table's levels, and that of the finished table. Empty without checkpoints.
  [[nodiscard]] std::filesystem::path levels_checkpoint() const;
  [[nodiscard]] std::filesystem::path table_checkpoint() const;
  [[nodiscard]] std::optional<Table> resume_table() const;
  void stop_if_requested() const;
  Histogram write(const TableFile& file) const;

  std::shared_ptr<const Build> build_;
};

}  // namespace cubetab
