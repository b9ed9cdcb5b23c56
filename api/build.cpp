#include "cubetab/build.hpp"

#include <array>

#include "api/conversions.hpp"
#include "api/job.hpp"
#include "tables/solver_tables.hpp"

namespace cubetab::v2 {
namespace {

struct TableToWrite {
  NamedTable table;
  DistanceKind kind;
};

TableToWrite table_to_write(const Description& description, const FileOptions& file,
                            const TableFolder& folder) {
  constexpr std::array kKinds{DistanceKind::kExact, DistanceKind::kMod3, DistanceKind::kBound};
  NamedTable table = api::table_of(description, folder);
  if (!file.size)
    return {.table = std::move(table), .kind = kKinds.at(static_cast<std::size_t>(file.encoding))};
  if (!has_sizes(table)) throw InputError("only the table optimal comes in sizes");
  if (file.encoding != FileOptions::Encoding::kExact) throw InputError("each size has its own encoding");
  const LadderRung rung = rung_within(table.problem.puzzle, table.problem.metric, *file.size);
  return {.table = described_table(table.problem.puzzle, rung.description, std::nullopt),
          .kind = rung.encoding};
}

std::filesystem::path write(const TableToWrite& wanted, const FileOptions& file, api::Job& job) {
  const NamedTable& table = wanted.table;
  std::filesystem::path path = file.output.empty() ? job.store().claim_path(table) : file.output;
  const TableBuilder builder(table.problem, job.build_options(table, checkpoint_stem(path)));
  const Codec codec = file.codec == FileOptions::Codec::kZstd ? Codec::kZstd : Codec::kNone;
  job.run([&] { return builder.generate(path, {.kind = wanted.kind, .codec = codec}); });
  return path;
}

Table open_file(const std::filesystem::path& path) {
  return Table::open(std::filesystem::absolute(path));
}

}  // namespace

Histogram histogram(const Description& description, const BuildOptions& options) {
  return api::publicly([&] {
    api::Job job(options);
    const NamedTable table = api::table_of(description, job.store());
    if (table.stored) {
      job.note_no_search(table);
      return api::public_histogram(table.problem, table.stored->header().histogram);
    }
    cubetab::BuildOptions build = job.counting_options(table);
    build.counts_only = true;
    const TableBuilder builder(table.problem, std::move(build));
    return api::public_histogram(table.problem, job.run([&] { return builder.count(); }));
  });
}

std::filesystem::path generate_file(const Description& description, const FileOptions& file,
                                    const BuildOptions& options) {
  return api::publicly([&] {
    api::Job job(options);
    return write(table_to_write(description, file, job.store()), file, job);
  });
}

Table generate(const Description& description, const FileOptions& file, const BuildOptions& options) {
  return api::publicly([&] {
    api::Job job(options);
    const TableToWrite wanted = table_to_write(description, file, job.store());
    if (wanted.kind == DistanceKind::kBound)
      throw InputError("a table of bounds cannot be opened for its distances: generate its file alone");
    return open_file(write(wanted, file, job));
  });
}

Table open_or_generate(const Description& description, const BuildOptions& options) {
  return api::publicly([&] {
    api::Job job(options);
    const NamedTable table = api::table_of(description, job.store());
    if (!job.store().lacks(table)) {
      job.note_no_search(table);
      return open_file(job.store().read(table).file().path());
    }
    const cubetab::BuildOptions build =
        job.build_options(table, checkpoint_stem(job.store().claim_path(table)));
    return open_file(job.run([&] { return job.store().open(table, build); }).file().path());
  });
}

Estimate estimate(const Description& description, const FileOptions& file, const BuildOptions& options) {
  return api::publicly([&] {
    api::Job job(options);
    const TableToWrite wanted = table_to_write(description, file, job.store());
    const TableBuilder builder(wanted.table.problem, job.build_options(wanted.table));
    const Footprint needs = builder.footprint(wanted.kind);
    return Estimate{.states = builder.space().states.approximate(),
                    .memory_bytes = needs.memory_bytes,
                    .file_bytes = needs.file_bytes};
  });
}

}  // namespace cubetab::v2
