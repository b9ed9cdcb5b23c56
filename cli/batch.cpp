#include "cli/batch.hpp"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/cube_file.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/setup.hpp"
#include "core/error.hpp"

namespace cubetab::cli {
namespace {

/// Enough lines to hide the cost of a pipeline token.
constexpr std::size_t kLinesPerBatch = 256;
constexpr std::size_t kBatchesPerThread = 4;

using Batch = std::vector<CubeLine>;

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t");
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

int answer_file(const Arguments& arguments, const CubeReader& reader, Pace pace, const Answer& answer) {
  CubeFile file(arguments.input, reader, arguments.quiet);
  Progress progress(file.name(), arguments.quiet || shows_on_terminal() || pace == Pace::kAlone);
  double answered = 0;
  int status = 0;
  const auto read = [&](tbb::flow_control& control) {
    Batch batch = file.next(pace == Pace::kQuick ? kLinesPerBatch : 1);
    if (batch.empty()) control.stop();
    return batch;
  };
  const auto work = [&](Batch batch) {
    for (CubeLine& line : batch) {
      try {
        if (line.fault.empty()) line.text = answer(trimmed(line.text), reader.read(line.text));
      } catch (const InputError& error) {
        line.fault = error.what();
      } catch (const GaveUp& error) {
        line.fault = error.what();
        line.given_up = true;
      }
    }
    return batch;
  };
  const auto write = [&](const Batch& batch) {
    std::string text;
    for (const CubeLine& line : batch) {
      if (line.fault.empty()) {
        text += line.text;
        continue;
      }
      const std::string message = "line " + std::to_string(line.number) + ": " + line.fault;
      note(file.name() + ", " + message);
      status = std::max(status, line.given_up ? kFailure : kBadInput);
      // A report of the cubes has no line for each.
      if (arguments.command == run_hist) continue;
      text += arguments.format == "json"
                  ? JsonObject().text("input", trimmed(line.text)).text("error", message).line()
                  : "error: " + printable(message) + "\n";
    }
    print(text);
    progress.update("cubes", answered += static_cast<double>(batch.size()), 0, "cubes");
  };
  const unsigned threads = pace == Pace::kAlone ? 1 : thread_count(arguments);
  tbb::task_arena(std::min(static_cast<int>(threads), tbb::this_task_arena::max_concurrency())).execute([&] {
    tbb::parallel_pipeline(kBatchesPerThread * threads,
                           tbb::make_filter<void, Batch>(tbb::filter_mode::serial_in_order, read) &
                               tbb::make_filter<Batch, Batch>(tbb::filter_mode::parallel, work) &
                               tbb::make_filter<Batch, void>(tbb::filter_mode::serial_in_order, write));
  });
  return status;
}

}  // namespace

InputOptions input_options(const Arguments& arguments) {
  InputOptions options{
      Form::kAuto, {arguments.lower_case == "inverse"}, fixes_frame(arguments), arguments.frame};
  if (arguments.form == "moves") options.form = Form::kMoves;
  if (arguments.form == "stickers") options.form = Form::kStickers;
  if (arguments.form == "faces") options.form = Form::kFaces;
  if (arguments.form == "reid") options.form = Form::kReid;
  return options;
}

int answer_cubes(const Arguments& arguments, const Puzzle& puzzle, Pace pace, const Answer& answer) {
  const CubeReader reader(puzzle, input_options(arguments));
  if (!arguments.input.empty()) return answer_file(arguments, reader, pace, answer);
  std::string text;
  for (const std::string& word : arguments.cube) text += (text.empty() ? "" : " ") + word;
  print(answer(text, reader.read(text)));
  return 0;
}

}  // namespace cubetab::cli
