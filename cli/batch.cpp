#include "cli/batch.hpp"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <vector>

#include "cli/input_file.hpp"
#include "cli/output.hpp"
#include "core/error.hpp"
#include "core/parse/text.hpp"

namespace cubetab::cli {
namespace {

/// Enough lines to hide the cost of a pipeline token.
constexpr std::size_t kLinesPerBatch = 256;
constexpr std::size_t kBatchesPerThread = 4;

struct Entry {
  std::size_t line_number;
  /// The line, and later its answer or what is wrong with it.
  std::string text;
  bool bad;
};

using Batch = std::vector<Entry>;

class BatchReader {
 public:
  explicit BatchReader(const std::string& path) : file_(path) {}

  /// Waits for input only while it has no line, so that a typed line is answered at once. Empty at the end.
  Batch next() {
    Batch batch;
    while (batch.size() < kLinesPerBatch) {
      if (take_line(batch)) continue;
      if (!batch.empty() || finished_) break;
      const std::string_view chunk = file_.read();
      finished_ = chunk.empty();
      finished_ ? decoder_.finish() : decoder_.feed(chunk);
    }
    return batch;
  }

  [[nodiscard]] const std::string& name() const { return file_.name(); }

 private:
  bool take_line(Batch& batch) {
    try {
      const std::optional<std::string_view> line = decoder_.next_line();
      if (line && line->find_first_not_of(" \t") != std::string_view::npos) {
        batch.push_back({decoder_.line_number(), std::string(*line), false});
      }
      return line.has_value();
    } catch (const InputError& error) {
      batch.push_back({decoder_.line_number(), error.what(), true});
      return true;
    }
  }

  InputFile file_;
  LineDecoder decoder_;
  bool finished_ = false;
};

}  // namespace

std::size_t answer_lines(const std::string& path, unsigned threads, const Answer& answer) {
  BatchReader reader(path);
  std::size_t bad_lines = 0;
  const auto read = [&](tbb::flow_control& control) {
    Batch batch = reader.next();
    if (batch.empty()) control.stop();
    return batch;
  };
  const auto work = [&](Batch batch) {
    for (Entry& entry : batch) {
      try {
        if (!entry.bad) entry.text = answer(entry.text);
      } catch (const InputError& error) {
        entry = {entry.line_number, error.what(), true};
      }
    }
    return batch;
  };
  const auto write = [&](const Batch& batch) {
    std::string text;
    for (const Entry& entry : batch) {
      if (!entry.bad) {
        text += entry.text;
        continue;
      }
      const std::string message = "line " + std::to_string(entry.line_number) + ": " + entry.text;
      note(reader.name() + ", " + message);
      text += "error: " + printable(message) + "\n";
      ++bad_lines;
    }
    print(text);
  };
  tbb::task_arena arena(std::min(static_cast<int>(threads), tbb::this_task_arena::max_concurrency()));
  arena.execute([&] {
    tbb::parallel_pipeline(kBatchesPerThread * threads,
                           tbb::make_filter<void, Batch>(tbb::filter_mode::serial_in_order, read) &
                               tbb::make_filter<Batch, Batch>(tbb::filter_mode::parallel, work) &
                               tbb::make_filter<Batch, void>(tbb::filter_mode::serial_in_order, write));
  });
  return bad_lines;
}

}  // namespace cubetab::cli
