// What a build is told beyond its problem.
#pragma once

#include <filesystem>

#include "core/index/encoding.hpp"
#include "gen/blocks/communicator.hpp"
#include "gen/build/outlook.hpp"
#include "gen/build/stopping.hpp"
#include "gen/search_kind.hpp"
#include "gen/search_options.hpp"
#include "tables/container/kind.hpp"

namespace cubetab {

struct CheckpointOptions {
  /// The file is STEM.MARK.checkpoint, with a mark of the job, so that no job can replace another's. Empty
  /// for no checkpoints.
  std::filesystem::path stem{};
  /// By default they take under 5% of the time, and a run of less than a minute has none.
  std::optional<std::size_t> seconds{};
};

/// A search that has taken fewer seconds has nothing worth a file, unless checkpoints were asked for.
constexpr double kSecondsWorthKeeping = 2;

struct BuildOptions {
  SearchOptions search{};
  /// Whether a small search takes fewer threads than `search` allows.
  bool spares_threads = false;
  bool symmetry = true;
  /// As in PlanRequest.
  bool byte_lines = false;
  SearchKind search_kind = SearchKind::kAuto;
  /// Whether no table is wanted but to count its states and their classes, which widens the choice of
  /// searches.
  bool counts_only = false;
  /// For each process.
  std::uint64_t memory = ~std::uint64_t{0};
  /// A folder for bitmaps that do not fit that memory. If it is empty, they are refused.
  std::filesystem::path spill{};
  CheckpointOptions checkpoints{};
  /// The processes that share the search. Never null.
  const Communicator* members = &alone();
  Stopping stopping{};
  /// Is told what a user should hear of, such as that a search resumes. It may be empty.
  std::function<void(const std::string&)> on_note{};

  /// Is told how far the search has come, whenever that would call on_level or on_progress. It may be empty.
  std::function<void(const SearchStatus&)> on_status{};
  /// Is told when a store makes a table that is missing. It may be empty.
  std::function<void(const std::filesystem::path&)> on_missing_table{};

  /// Once for a whole cluster.
  void note(const std::string& text) const {
    if (on_note && members->leads()) on_note(text);
  }
};

/// All of this machine: its cores, its fastest kernels and the memory that is available.
BuildOptions whole_machine();

struct FileOptions {
  DistanceKind kind = DistanceKind::kExact;
  Codec codec = Codec::kZstd;
};

}  // namespace cubetab
