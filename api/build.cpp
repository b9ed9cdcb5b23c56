#include "cubetab/build.hpp"

#include "api/conversions.hpp"
#include "api/job.hpp"

namespace cubetab::v2 {
namespace {

DistanceKind kind_of(const FileOptions& file) {
  return file.encoding == FileOptions::Encoding::kExact ? DistanceKind::kExact : DistanceKind::kMod3;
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

Table generate(const Description& description, const FileOptions& file, const BuildOptions& options) {
  return api::publicly([&] {
    api::Job job(options);
    const NamedTable table = api::table_of(description, job.store());
    const std::filesystem::path path = file.output.empty() ? job.store().claim_path(table) : file.output;
    const TableBuilder builder(table.problem, job.build_options(table, checkpoint_stem(path)));
    const Codec codec = file.codec == FileOptions::Codec::kZstd ? Codec::kZstd : Codec::kNone;
    job.run([&] { return builder.generate(path, {.kind = kind_of(file), .codec = codec}); });
    return open_file(path);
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
    const NamedTable table = api::table_of(description, job.store());
    const TableBuilder builder(table.problem, job.build_options(table));
    const Footprint needs = builder.footprint(kind_of(file));
    return Estimate{.states = builder.space().states.approximate(),
                    .memory_bytes = needs.memory_bytes,
                    .file_bytes = needs.file_bytes};
  });
}

}  // namespace cubetab::v2
