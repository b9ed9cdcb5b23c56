// The searches that a benchmark times: the ladder that gives the score, and the tables of the catalogue.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gen/build/table_builder.hpp"

namespace cubetab::bench {

/// It changes with any rung's goal or moves, or with what the score counts. Scores of two versions are not
/// comparable, so the rungs are frozen: they name their own pieces, and no table of the catalogue.
constexpr unsigned kLadderVersion = 1;
constexpr unsigned kRungs = 7;

struct Workload {
  std::string name;
  Problem problem;
  std::uint64_t states = 0;
  bool symmetry = true;
  /// Of its right counts, where those are known.
  std::optional<std::uint64_t> digest{};
  /// 0 unless it is of the ladder.
  unsigned rung = 0;

  /// Such a search is over so soon that it also runs with the slower instruction sets.
  [[nodiscard]] bool is_small() const;
  /// Two bits for each state. That is all that a rung needs, within a few percent.
  [[nodiscard]] std::uint64_t bitmap_bytes() const { return states / 4; }
  [[nodiscard]] TableBuilder builder(SearchOptions search, std::uint64_t memory) const;
};

/// Counted from 1.
Workload rung_numbered(unsigned rung);
/// A table or a set of the catalogue, perhaps with "-plain" for no symmetry; or such as "rung-3". Throws
/// InputError.
std::vector<Workload> workloads_named(const std::string& name);
std::vector<std::string> workload_names();

/// A rung must have bitmaps of at least this size for its score to be one of memory, and not of these caches.
std::uint64_t well_beyond(std::uint64_t cache_bytes);
/// The first rung with bitmaps of at least `wanted_bytes`, or else the last within `memory`, or else the
/// first.
Workload choose_rung(std::uint64_t wanted_bytes, std::uint64_t memory);

}  // namespace cubetab::bench
