// A table folder that makes the small tables which it lacks.
#pragma once

#include "gen/build/table_builder.hpp"
#include "tables/table_folder.hpp"

namespace cubetab {

/// A table up to this size takes a second or two, and is made without being asked for.
constexpr double kSmallTableBytes = 256 << 20U;

/// For CheckpointOptions, beside the file of a table.
std::filesystem::path checkpoint_stem(std::filesystem::path table);

class TableStore : public TableFolder {
 public:
  using TableFolder::TableFolder;

  /// Makes it first if it is missing and small; throws TableMissing if it is large.
  [[nodiscard]] Table open(const NamedTable& table, BuildOptions options,
                           TableFile::Lifetime lifetime = TableFile::Lifetime::kKept) const;

  /// The same as checkpoint_stem, for a search that writes no table.
  [[nodiscard]] std::filesystem::path histogram_stem(const NamedTable& table) const;
  /// For tables that are not kept: this folder, since the temporary one may be memory. That serves only where
  /// this cannot be written, and `options` are then told.
  [[nodiscard]] std::filesystem::path scratch_folder(const BuildOptions& options) const;
};

}  // namespace cubetab
