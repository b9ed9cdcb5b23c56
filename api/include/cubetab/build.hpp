// Searches tables and writes them, with all that the command line can say. Link cubetab::generate.
//
// A field means what the option of the same name does; docs/describing.md and docs/commands.md say more.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "cubetab/table.hpp"

namespace cubetab::v2 {

struct Description {
  /// A table of the catalogue or of the folder, or its file. Beside it only `metric` and `max_depth` may be
  /// set.
  std::string table{};
  /// By default htm, or that of `table`.
  std::string metric{};
  std::optional<std::size_t> max_depth{};

  /// A built-in puzzle, by default the 3x3x3, or the path of a definition file.
  std::string puzzle{};
  std::string name{};
  std::string moves{};
  bool exact_moves = false;
  std::vector<std::string> pieces{};
  std::vector<std::string> orient{};
  std::vector<std::string> home{};
  std::vector<std::string> among{};
  std::vector<std::string> orient_anywhere{};
  std::string alike{};
  std::vector<std::string> faces{};
  std::vector<std::filesystem::path> goal_files{};
  std::vector<std::string> targets{};
  std::string goal_group{};
  bool any_face = false;
};

struct Progress {
  /// The levels that are finished. It is valid only during the call.
  std::span<const std::uint64_t> counts;
  /// How much of the next one is done, from 0 to 1.
  double share = 0;
  /// The share of all states that those levels hold.
  double found = 0;
  /// An estimate for the whole search, once its levels are dense enough to tell.
  std::optional<double> seconds_left{};
};

/// None of these changes a count.
struct BuildOptions {
  enum class Search { kAuto, kIndexed, kSorted, kRanked };
  enum class Numa { kAuto, kInterleave, kOff };

  /// The table folder; by default that of the commands.
  std::filesystem::path folder{};
  /// The most to use; 0 for the default of the commands. There are never more than the cores that the process
  /// may use.
  unsigned threads = 0;
  /// In bytes; 0 for what is available. A search that needs more is refused before it starts, where that is
  /// known.
  std::uint64_t memory = 0;
  bool symmetry = true;
  Search search = Search::kAuto;
  std::string isa = "auto";
  /// In seconds. By default only long searches keep checkpoints.
  std::optional<std::size_t> checkpoint_every{};

  /// Is called on the calling thread, after each level and now and then within one. An exception from it
  /// stops the search, and is thrown again.
  std::function<void(const Progress&)> on_progress{};
  /// Is told what a user should hear of, such as that a search resumes. It may be called on any thread.
  std::function<void(const std::string&)> on_note{};
  /// A long search saves a checkpoint first, and the same call later resumes from it.
  std::stop_token stop{};

  /// A folder for bitmaps that do not fit `memory`. If it is empty, such a search is refused.
  std::filesystem::path spill{};
  /// Where the bitmaps go on a machine with several NUMA nodes.
  Numa numa = Numa::kAuto;
};

struct FileOptions {
  enum class Encoding { kExact, kMod3, kBound };
  enum class Codec { kZstd, kNone };

  /// By default the table's place in the folder.
  std::filesystem::path output{};
  Encoding encoding = Encoding::kExact;
  Codec codec = Codec::kZstd;
  /// For the table "optimal": the strongest of its sizes that takes at most this many bytes, in its own
  /// encoding.
  std::optional<std::uint64_t> size{};
};

/// What `generate` would take, as `cubetab gen --dry-run` prints it.
struct Estimate {
  /// Of the whole space, even with max_depth. Where some states are illegal, an upper bound.
  double states = 0;
  double memory_bytes = 0;
  /// Before compression.
  double file_bytes = 0;
};

/// Searches afresh and writes no table. A table of the user's own that is on disk is only read.
[[nodiscard]] Histogram histogram(const Description& description, const BuildOptions& options = {});

/// Replaces the file atomically, and returns its path.
std::filesystem::path generate_file(const Description& description, const FileOptions& file = {},
                                    const BuildOptions& options = {});
/// The same, and opens it. So it refuses to make a table of bounds, which only a Solver reads.
Table generate(const Description& description, const FileOptions& file = {},
               const BuildOptions& options = {});

/// Generates a missing table first if it has at most 256 MiB, as `cubetab solve` does. A larger one is
/// Error::Kind::kMissingTable.
[[nodiscard]] Table open_or_generate(const Description& description, const BuildOptions& options = {});

[[nodiscard]] Estimate estimate(const Description& description, const FileOptions& file = {},
                                const BuildOptions& options = {});

}  // namespace cubetab::v2
