// Progress on stderr for work that takes more than a second: one line that is rewritten on a terminal, and
// plain lines in a log.
#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "core/for_each.hpp"

namespace cubetab::cli {

/// Such as ", about 3 min left"; empty for less than a second.
std::string time_left(double seconds);

class Progress {
 public:
  Progress(std::string name, bool quiet);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  /// Is called only when its line is due.
  using Text = std::function<std::string()>;

  // Any threads may call these at once.
  void update(const Text& text);
  /// `done` of `total` equal parts of `stage` are finished.
  void update(const std::string& stage, std::size_t done, std::size_t total);
  /// So many `things` are done, of a number that is not known.
  void count(const std::string& things, std::uint64_t done);
  /// Ends a stage. A log gets such lines more often.
  void finish(const Text& result);
  /// Wipes the line from a terminal.
  void clear();

  /// `for_each`, reporting the share of its calls that are done. This object must outlive the result.
  ForEach watch(ForEach for_each, const std::string& stage);

 private:
  using Clock = std::chrono::steady_clock;
  [[nodiscard]] double seconds_in_stage() const;
  void show(const std::string& text, std::chrono::milliseconds pause);

  std::string name_;
  bool quiet_;
  bool terminal_;
  bool showing_ = false;
  std::mutex mutex_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point stage_start_ = start_;
  Clock::time_point next_ = start_ + std::chrono::seconds(1);
};

}  // namespace cubetab::cli
