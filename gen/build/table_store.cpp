#include "gen/build/table_store.hpp"

#include "core/system/atomic_file.hpp"
#include "core/units.hpp"

namespace cubetab {
namespace {

namespace fs = std::filesystem;

}  // namespace

fs::path checkpoint_stem(fs::path table) {
  if (table.extension() == kTableExtension) table.replace_extension();
  return table;
}

fs::path TableStore::histogram_stem(const NamedTable& table) const {
  return checkpoint_stem(path_of(table.problem.name, table.variant())) += ".hist";
}

Table TableStore::open(const NamedTable& table, BuildOptions options, TableFile::Lifetime lifetime) const {
  if (!lacks(table)) return read(table);
  const fs::path path = claim_path(table);
  options.search.max_depth = table.max_depth;
  const TableBuilder builder(table.problem, options);
  if (const Footprint needs = builder.footprint(DistanceKind::kExact);
      needs.reliable && needs.file_bytes > kSmallTableBytes) {
    // It would be no help to say how to make a table that cannot be made.
    builder.check(DistanceKind::kExact);
    throw TableMissing(path.string() + " is missing. It takes " + in_bytes(needs.memory_bytes) +
                           " of memory to make, and " + in_bytes(needs.file_bytes) + " once expanded",
                       {.name = table.problem.name, .variant = table.variant(), .folder = folder()});
  }
  if (lifetime == TableFile::Lifetime::kScratch) return builder.scratch_table(scratch_folder(options));
  if (options.on_missing_table) options.on_missing_table(path);
  static_cast<void>(builder.generate(path, {}));
  return read(table);
}

fs::path TableStore::scratch_folder(const BuildOptions& options) const {
  try {
    require_writable(unique_name(folder()));
    return folder();
  } catch (const Error& error) {
    fs::path temporary = fs::temp_directory_path();
    options.note(std::string(error.what()) + "; using " + temporary.string() + " for now");
    return temporary;
  }
}

}  // namespace cubetab
