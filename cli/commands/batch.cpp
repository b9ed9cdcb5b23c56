#include "cli/commands/batch.hpp"

#include <algorithm>

#include <fmt/format.h>
#include "cli/options/command.hpp"
#include "cli/output/advice.hpp"
#include "cli/output/json.hpp"
#include "cli/output/progress.hpp"
#include "cli/output/streams.hpp"
#include "core/input/cube_file.hpp"
#include "core/system/input_stream.hpp"
#include "core/system/pipeline.hpp"
#include "gen/parallel.hpp"

namespace cubetab::cli {
namespace {

using Effort = Solver::Effort;

/// Enough lines to hide the cost of a turn in the pipeline.
constexpr std::size_t kLinesPerBatch = 256;
/// Enough that a slow batch does not leave the other threads waiting.
constexpr std::size_t kBatchesPerThread = 4;

using Batch = std::vector<CubeEntry>;

struct Answers {
  std::size_t cubes = 0;
  std::string text;
  /// One for each bad cube.
  std::vector<std::string> faults;
  int exit_code = 0;
};

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

Answers answer_batch(const Batch& batch, const CubeReader& reader, std::optional<Format> format,
                     const Answer& answer) {
  Answers answers{.cubes = batch.size(), .text = {}, .faults = {}};
  for (const CubeEntry& entry : batch) {
    const auto fail = [&](const std::string& fault, int exit_code) {
      const std::string& message = answers.faults.emplace_back(entry.place() + ": " + fault);
      answers.exit_code = std::max(answers.exit_code, exit_code);
      if (format == Format::kJson) answers.text += bad_cube_json(std::string(trimmed(entry.text)), message);
      if (format == Format::kTable) answers.text += "error: " + printable(message) + "\n";
    };
    if (!entry.fault.empty()) {
      fail(entry.fault, kBadInput);
      continue;
    }
    try {
      answer(trimmed(entry.text), entry.cube ? *entry.cube : reader.read(entry.text), answers.text);
    } catch (const InputError& error) {
      fail(message_of(error), kBadInput);
    } catch (const GaveUp& error) {
      fail(message_of(error), kFailure);
    }
  }
  return answers;
}

int answer_file(const std::string& path, const CubeReader& reader, const BatchOptions& options,
                const Answer& answer) {
  InputStream file(path);
  CubeFile cubes([&] { return file.read(); }, file.name(), reader, options.quiet ? nullptr : note);
  const bool one_at_a_time = options.effort == Effort::kAllThreads;
  Progress progress(file.name(), options.quiet || shows_on_terminal() || one_at_a_time);
  std::uint64_t answered = 0;
  int status = 0;
  const unsigned threads = one_at_a_time ? 1 : std::min(options.threads, available_cores());
  std::vector<Batch> batches(kBatchesPerThread * threads);
  std::vector<Answers> results(batches.size());

  const auto read = [&](std::size_t slot) {
    batches[slot] = cubes.next(options.effort == Effort::kMicroseconds ? kLinesPerBatch : 1);
    return !batches[slot].empty();
  };
  const auto work = [&](std::size_t slot) {
    results[slot] = answer_batch(batches[slot], reader, options.format, answer);
  };
  const auto write = [&](std::size_t slot) {
    const Answers& answers = results[slot];
    for (const std::string& fault : answers.faults) note(fmt::format("{}, {}", file.name(), fault));
    print(answers.text);
    status = std::max(status, answers.exit_code);
    answered += answers.cubes;
    progress.count("cubes", answered);
  };
  run_pipeline({.threads = threads, .slots = batches.size(), .start = read, .work = work, .finish = write});
  if (answered == 0 && !options.quiet) note(file.name() + " holds no cube");
  return status;
}

}  // namespace

int answer_cubes(const Cubes& cubes, const Puzzle& puzzle, const BatchOptions& options,
                 const Answer& answer) {
  const CubeReader reader(puzzle, cubes.options);
  if (cubes.file) return answer_file(*cubes.file, reader, options, answer);
  std::string output;
  answer(cubes.text, reader.read(cubes.text), output);
  print(output);
  return 0;
}

}  // namespace cubetab::cli
