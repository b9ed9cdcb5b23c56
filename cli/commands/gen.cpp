#include "cli/commands/commands.hpp"
#include "cli/options/job_options.hpp"
#include "cli/options/output_options.hpp"
#include "cli/options/search_options.hpp"
#include "cli/output/json.hpp"
#include "cli/output/streams.hpp"
#include "core/units.hpp"
#include "gen/build/several_tables.hpp"
#include "tables/catalogue.hpp"
#include "tables/solver_tables.hpp"

namespace cubetab::cli {
namespace {

template <class T>
Named<T> named_by(std::string_view (*name_of)(T), std::initializer_list<T> values) {
  Named<T> named;
  for (const T value : values) named.emplace_back(name_of(value), value);
  return named;
}

struct Generating {
  int operator()() const {
    std::vector<Report> reports(builders.size());
    const auto generate = [&](std::size_t number) {
      reports[number] = {.heading = heading_of(builders[number].problem()),
                         .histogram = builders[number].generate(paths[number], file)};
    };
    const auto announce = [&](std::size_t number) {
      const std::filesystem::path& path = paths[number];
      print(format == Format::kJson ? generated_json(reports[number], path)
                                    : report_text(reports, number, terminal_style()));
      if (!quiet)
        note("wrote " + path.string() + " (" + in_bytes(static_cast<double>(file_size(path))) + ")");
    };
    build_tables(builders.size(), check_tables(builders, file.kind, threads), generate, announce);
    return 0;
  }

  std::vector<TableBuilder> builders;
  std::vector<std::filesystem::path> paths;
  FileOptions file;
  Format format;
  unsigned threads;
  bool quiet;
};

class Gen final : public Command {
 public:
  Work prepare(const Invocation& invocation) override {
    tables_.refuse_files("gen takes the name of a table, and --output names its file");
    std::vector<NamedTable> tables = tables_.take(starter_tables());
    const DistanceKind kind = size_.given() ? take_rung(tables) : encoding_.take();
    if (tables.size() > 1) output_.refuse("it takes one table: use --dir for several");
    const bool dry_run = job_.take_dry_run();

    std::vector<TableRequest> requests;
    std::vector<std::filesystem::path> paths;
    for (const NamedTable& table : tables) {
      BuildOptions build = search_.take_build(invocation, table);
      build.spill = job_.take_spill();
      if (!dry_run) {
        paths.push_back(path_of(table));
        build.checkpoints = job_.take_checkpoints(checkpoint_stem(paths.back()));
      }
      requests.push_back({.problem = table.problem, .options = std::move(build)});
    }
    std::vector<TableBuilder> builders = plan_tables(std::move(requests), search_.take_threads());
    if (dry_run) return dry_runs(std::move(builders), kind, format_.take());
    job_.check_checkpoints(builders);
    return Generating{.builders = std::move(builders),
                      .paths = std::move(paths),
                      .file = {.kind = kind, .codec = codec_.take()},
                      .format = format_.take(),
                      .threads = search_.take_threads(),
                      .quiet = search_.take_quiet(invocation)};
  }

 private:
  /// Replaces the one table by the rung of its ladder, and returns the encoding of that.
  DistanceKind take_rung(std::vector<NamedTable>& tables) {
    if (tables.size() != 1 || !has_sizes(tables.front()))
      size_.refuse("only the table optimal comes in sizes");
    encoding_.refuse("each size has its own");
    const Problem problem = tables.front().problem;
    const LadderRung rung = rung_within(problem.puzzle, problem.metric, size_.take().value());
    tables = {described_table(problem.puzzle, rung.description, std::nullopt)};
    return rung.encoding;
  }

  std::filesystem::path path_of(const NamedTable& table) {
    if (const std::optional<std::string> output = output_.take()) return *output;
    return tables_.folder.take().claim_path(table);
  }

  TableOptions tables_{
      options(),
      {.names = {"names"}, .help = "Tables by name (default: pocket and Thistlethwaite's four)"},
      Option::Arity::kAnyWords};
  SearchOptionGroup search_{options()};
  JobOptions job_{options()};
  Value<std::string> output_{options(),
                             {.names = {"-o", "--output"},
                              .help = "Write this file, and not into the table folder",
                              .argument = kFileArgument,
                              .if_unread = in_a_dry_run()},
                             any_text};
  Value<std::uint64_t> size_{
      options(),
      {.names = {"--size"},
       .help = "For the table optimal: the strongest that takes at most this much memory",
       .argument = {"SIZE"}},
      a_size};
  Choice<Codec> codec_{options(),
                       {.names = {"--codec"},
                        .help = "Compress, or store so that it can be probed in place",
                        .if_unread = in_a_dry_run()},
                       named_by(codec_name, {Codec::kZstd, Codec::kNone})};
  Choice<DistanceKind> encoding_{
      options(),
      {.names = {"--encoding"},
       .help = "Store distances; or in two bits, distances modulo 3 or bounds for --prune"},
      named_by(distance_kind_name, {DistanceKind::kExact, DistanceKind::kMod3, DistanceKind::kBound})};
  Choice<Format> format_ = format_option(options());
};

}  // namespace

std::unique_ptr<Command> make_gen() {
  return std::make_unique<Gen>();
}

}  // namespace cubetab::cli
