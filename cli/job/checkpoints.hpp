// Saves a search to a file now and then, and goes on from it. The file is replaced atomically, so it is
// always the last whole checkpoint.
#pragma once

#include <atomic>
#include <chrono>

#include "core/error.hpp"
#include "gen/distances.hpp"
#include "tables/checkpoint.hpp"
#include "tables/container/container.hpp"

namespace cubetab {

/// The search was asked to stop, and all members of its team have.
class Stopped : public Error {
 public:
  using Error::Error;
};

/// A search sets it to kListening while it can stop cleanly. A signal handler may then set it to kRequested.
enum class StopState : std::uint8_t { kDeaf, kListening, kRequested };

struct CheckpointOptions {
  /// Empty for no checkpoints.
  std::filesystem::path path;
  /// By default they take under 5% of the time, and a run of less than a minute has none.
  std::optional<std::size_t> seconds;
  std::atomic<StopState>* stop = nullptr;
  std::function<void(const std::string&)> on_note;
};

class Checkpoints final : public Keeper {
 public:
  /// Looks for a whole checkpoint of `job`, whose index is null, and says why if one cannot be used.
  Checkpoints(const CheckpointOptions& options, const SearchOptions& search, CheckpointHeader job);
  ~Checkpoints() override { listen(StopState::kDeaf); }

  /// The index of that checkpoint, in which the search must go on; or null.
  [[nodiscard]] std::shared_ptr<const Index> found_index() const {
    return found_ ? header_.table.index : nullptr;
  }
  /// `distances` is null for a histogram.
  void begin(std::shared_ptr<const Index> index, Distances* distances);
  /// The search is over. Throws Stopped if a stop was requested too late for it.
  void end();
  /// The result is safe, so the checkpoint goes.
  void discard() const;

  std::optional<Histogram> restore(const Load& load) override;
  [[nodiscard]] bool stop_requested() const override {
    return options_.stop != nullptr && *options_.stop == StopState::kRequested;
  }
  void offer(const Histogram& histogram, const BlockSource& levels, bool stopping) override;

 private:
  using Clock = std::chrono::steady_clock;
  using Visit = std::function<void(std::size_t block, const Line* bitmaps)>;

  void open();
  void read_own_blocks(const Container& file, const CheckpointHeader& header, const Visit& visit) const;
  [[nodiscard]] bool due(bool stopping) const;
  void save(const BlockSource& levels);
  void copy_out(const BlockSource& levels, std::uint64_t offset, std::span<std::uint8_t> out) const;
  void listen(StopState state) const;
  void note(const std::string& text) const;

  const CheckpointOptions& options_;
  const Team& team_;
  unsigned threads_;
  CheckpointHeader header_;
  std::optional<Container> found_;
  Distances* distances_ = nullptr;
  std::optional<std::size_t> saved_depth_;
  Clock::time_point last_ = Clock::now();
  /// How long the last one took to write.
  std::optional<double> cost_;
};

}  // namespace cubetab
