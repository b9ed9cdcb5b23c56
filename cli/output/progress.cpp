#include "cli/output/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <utility>

#include "cli/output/streams.hpp"
#include "core/units.hpp"

namespace cubetab::cli {

using std::chrono::milliseconds;

std::string time_left(double seconds) {
  if (seconds < 1) return {};
  if (seconds < 100) return fmt::format(", about {:.0f} s left", seconds);
  if (seconds < 100 * 60) return fmt::format(", about {:.0f} min left", seconds / 60);
  return fmt::format(", about {:.1f} h left", seconds / 3600);
}

Progress::Progress(std::string name, bool quiet)
    : name_(std::move(name)), quiet_(quiet), terminal_(isatty(STDERR_FILENO) != 0) {}

void Progress::show(const std::string& text, milliseconds pause) {
  const std::string line = fmt::format("{}: {} ({:.1f} s)", name_, text,
                                       std::chrono::duration<double>(Clock::now() - start_).count());
  next_ = Clock::now() + (terminal_ ? milliseconds(200) : pause);
  showing_ = terminal_;
  if (!terminal_) return note(line);
  std::fputs(("\r" + printable(line.substr(0, terminal_width(STDERR_FILENO) - 1)) + "\x1b[K").c_str(),
             stderr);
}

double Progress::seconds_in_stage() const {
  return std::chrono::duration<double>(Clock::now() - stage_start_).count();
}

void Progress::update(const Text& text) {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (lock && !quiet_ && Clock::now() >= next_) show(text(), milliseconds(5000));
}

void Progress::update(const std::string& stage, std::size_t done, std::size_t total) {
  update([&] {
    const double share = static_cast<double>(done) / static_cast<double>(total);
    return fmt::format("{} {:.0f}%{}", stage, 100 * share,
                       done == 0 ? "" : time_left(seconds_in_stage() * (1 - share) / share));
  });
}

void Progress::count(const std::string& things, std::uint64_t done) {
  update([&] {
    const auto rate = static_cast<std::uint64_t>(static_cast<double>(done) / seconds_in_stage());
    return fmt::format("{0} {1}, {2} {0}/s", things, with_commas(done), with_commas(rate));
  });
}

void Progress::finish(const Text& result) {
  const std::scoped_lock lock(mutex_);
  if (!quiet_ && Clock::now() >= next_) show(result(), milliseconds(1000));
  clear();
}

void Progress::clear() {
  if (std::exchange(showing_, false)) std::fputs("\r\x1b[K", stderr);
}

ForEach Progress::watch(ForEach for_each, const std::string& stage) {
  return [this, for_each = std::move(for_each), stage](std::size_t count,
                                                       const std::function<void(std::size_t)>& body) {
    std::atomic<std::size_t> done = 0;
    stage_start_ = Clock::now();
    for_each(count, [&](std::size_t number) {
      body(number);
      update(stage, ++done, count);
    });
    clear();
  };
}

}  // namespace cubetab::cli
