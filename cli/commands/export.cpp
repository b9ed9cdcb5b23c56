#include <algorithm>
#include <utility>

#include "cli/commands/commands.hpp"
#include "cli/options/population_options.hpp"
#include "cli/options/search_options.hpp"
#include "cli/options/table_options.hpp"
#include "cli/output/patterns.hpp"
#include "cli/output/progress.hpp"
#include "cli/output/streams.hpp"
#include "core/builtin/cube.hpp"
#include "core/notation/move_notation.hpp"
#include "core/system/atomic_file.hpp"
#include "gen/parallel.hpp"
#include "solver/walk.hpp"
#include "tables/report/text_table.hpp"
#include "tables/stats/scan_meeting.hpp"

namespace cubetab::cli {
namespace {

/// The rows of this many parts wait in memory, so that threads with short parts find more to do.
constexpr std::size_t kPartsPerThread = 4;

class SolutionCells {
 public:
  explicit SolutionCells(const Problem& problem)
      : notation_(problem), is_plain_(std::ranges::all_of(problem.moves, [](const Move& move) {
          return csv_text(move.name) == move.name;
        })) {}

  void append(const Path& path, std::string& text) const {
    const std::string solution = notation_.text(notation_.turns_of(path));
    text += is_plain_ ? solution : csv_text(solution);
  }

 private:
  MoveNotation notation_;
  /// Whether no name of a move makes a cell need quotes.
  bool is_plain_;
};

struct Exporting {
  int operator()() const {
    const Table table = open();
    const Scan scan = condition ? scan_meeting(table, *condition) : table.scan(Scan::States::kAll);
    const Patterns patterns(table);
    const SolutionCells solutions(table.problem());
    if (key_file) write_file(*key_file, patterns.key());
    const ForEach for_each = parallel_for_each(threads);
    Progress progress(table.problem().name, quiet || shows_on_terminal());
    print(with_solutions ? "pattern,distance,solution\n" : "pattern,distance\n");
    std::vector<std::string> texts(kPartsPerThread * threads);
    for (std::size_t first = 0; first < scan.parts; first += texts.size()) {
      for_each(std::min(texts.size(), scan.parts - first), [&](std::size_t i) {
        // Neighbouring strings share a cache line, so each grows elsewhere.
        std::string text = std::move(texts[i]);
        scan.list(first + i, [&](const Permutation& state, std::size_t distance, std::size_t /*weight*/) {
          patterns.append(state, text);
          (text += ',') += std::to_string(distance);
          if (with_solutions) solutions.append(walk(table, state), text += ',');
          text += '\n';
        });
        texts[i] = std::move(text);
      });
      for (std::string& text : texts) {
        print(text);
        text.clear();
      }
      progress.update("exporting", first, scan.parts);
    }
    return 0;
  }

  std::function<Table()> open;
  std::optional<Problem> condition;
  bool with_solutions;
  std::optional<std::string> key_file;
  unsigned threads;
  bool quiet;
};

class Export final : public Command {
 public:
  Work prepare(const Invocation& invocation) override {
    const std::vector<NamedTable> tables = tables_.take();
    if (tables.size() != 1) throw InputError("export takes one table");
    tables_.description.name.ignore("the rows do not name their table, and no file is kept");
    const std::optional<std::string> key_file = key_.take();
    if (key_file == "-") key_.refuse("the rows go to standard output");
    if (key_file) {
      refuse_overwriting(key_, *key_file, tables);
      require_writable(*key_file);
    }
    return Exporting{.open = take_opener(tables.front(), invocation),
                     .condition = given_.take(tables.front().problem.puzzle, tables_.folder),
                     .with_solutions = !no_solutions_.take(),
                     .key_file = key_file,
                     .threads = search_.take_threads(),
                     .quiet = search_.take_quiet(invocation)};
  }

 private:
  std::function<Table()> take_opener(const NamedTable& table, const Invocation& invocation) {
    if (table.stored) return [stored = *table.stored] { return stored; };
    const BuildOptions build = search_.take_build(invocation, table);
    return [builder = TableBuilder(table.problem, build), store = tables_.folder.take()] {
      return builder.scratch_table(store.scratch_folder(builder.options()));
    };
  }

  TableOptions tables_{
      options(), {.names = {"table"}, .help = "A table, by name or file"}, Option::Arity::kOneWord};
  SearchOptionGroup search_{options()};
  GivenOptions given_{options()};
  Flag no_solutions_{options(), {.names = {"--no-solutions"}, .help = "Leave out the column of solutions"}};
  Value<std::string> key_{options(),
                          {.names = {"--key"},
                           .help = "Write what each place and number of a pattern means to this CSV file",
                           .argument = kFileArgument},
                          any_text};
};

}  // namespace

std::unique_ptr<Command> make_export() {
  return std::make_unique<Export>();
}

}  // namespace cubetab::cli
