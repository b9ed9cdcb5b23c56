// One kind of search, taken from a space to a histogram or a file. A new kind of search is one more class
// with this interface; TableBuilder chooses among them once.
#pragma once

#include "core/index/summary.hpp"
#include "core/space/space.hpp"
#include "gen/build/build_options.hpp"
#include "gen/build/shared_writer.hpp"
#include "tables/format/checkpoint.hpp"

namespace cubetab {

struct Layout;

struct BuildTask {
  Problem problem;
  Space space;
  BuildOptions options;
  /// The planner's guess at the time of the search on one thread. Nothing for sorted lists.
  std::optional<double> nanoseconds;
};

/// What a build keeps in its spill folder.
struct Spilling {
  /// The memory that is left for its bitmaps. Nothing if those fit, and only planes of distances do not.
  std::optional<double> bitmap_memory{};
  /// At most: what the disk holds, and what one level writes and reads.
  double disk_bytes = 0;
  double level_bytes = 0;
  /// How often a level reads the states seen to find the next; 0 if those stay in memory.
  std::size_t rounds = 0;
  /// A guess.
  std::size_t levels = 0;

  [[nodiscard]] double moved_bytes() const { return level_bytes * static_cast<double>(levels); }
};

/// The memory and the disk that a build will need, worked out before it starts.
struct Footprint {
  /// The peak of one process.
  double memory_bytes = 0;
  /// Before compression; 0 for a histogram.
  double file_bytes = 0;
  /// Nothing for a search that has none.
  std::optional<IndexSummary> index{};
  /// How many planes of distances the memory limit has room for. Any more are kept on disk.
  std::size_t planes_in_memory = 0;
  /// Nothing if it keeps nothing in a spill folder.
  std::optional<Spilling> spilling{};
  /// The threads that may write a checkpoint.
  unsigned writers = 1;
  /// False where the size rests on a bound of the states, so that the build may well need far less.
  bool reliable = true;
};

struct Census {
  Histogram histogram;
  /// The classes of symmetric states at each distance, if the search comes by them.
  Counts classes{};
};

struct TableFile {
  enum class Lifetime : std::uint8_t {
    /// A request to stop that comes after the search lets the file be finished, which takes no longer than a
    /// checkpoint would.
    kKept,
    /// The file will not outlast the process, so the checkpoint must.
    kScratch,
  };

  std::filesystem::path path;
  FileOptions options;
  Lifetime lifetime;
};

class Build {
 public:
  explicit Build(BuildTask task) : task_(std::move(task)) {}
  Build(const Build&) = delete;
  Build& operator=(const Build&) = delete;
  virtual ~Build() = default;

  [[nodiscard]] const BuildTask& task() const { return task_; }
  /// Never kAuto.
  [[nodiscard]] virtual SearchKind search_kind() const = 0;
  /// Null for a search without lines.
  [[nodiscard]] virtual const Layout* layout() const { return nullptr; }
  /// Whether its census has the classes.
  [[nodiscard]] virtual bool counts_classes() const { return false; }
  /// About what its index adds to the description of a file.
  [[nodiscard]] virtual std::uint64_t index_bytes() const { return 0; }

  // `kind` is that of the file, if one is written.
  [[nodiscard]] virtual Footprint footprint(std::optional<DistanceKind> kind) const = 0;
  /// The same, or a quicker bound if that is well within the memory limit.
  [[nodiscard]] virtual Footprint quick_footprint(std::optional<DistanceKind> kind) const {
    return footprint(kind);
  }

  // `needs` is its footprint.
  [[nodiscard]] virtual Census count(const Footprint& needs) const = 0;
  [[nodiscard]] virtual Histogram write(const TableFile& file, const Footprint& needs) const = 0;

  /// What tells this job's checkpoints from all others. It has no index and no counts yet.
  [[nodiscard]] CheckpointHeader job_header(std::optional<DistanceKind> kind) const;

  /// Throws InputError in a cluster, which a search of this kind cannot use.
  void require_one_process(SearchKind kind) const;

 protected:
  [[nodiscard]] TableHeader header_of(const Histogram& histogram, DistanceKind kind,
                                      Addressing addressing) const;
  /// Throws Stopped if a stop is requested while a scratch file is written.
  void write_file(const TableFile& file, const TableHeader& header, const Fill& entries,
                  const Shares& shares = {}) const;

 private:
  BuildTask task_;
};

/// A guess of the last level that a table will have, or for a partial one the value past it.
std::size_t likely_depth(const Space& space, const SearchOptions& options);

/// The resident size of the program with nothing to do.
constexpr double kProcessBytes = 7 << 20U;

}  // namespace cubetab
