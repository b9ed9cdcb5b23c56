#include "tables/stats/joint.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/builtin/registry.hpp"
#include "core/error.hpp"
#include "core/space/symmetry.hpp"
#include "tables/probe/addressed_entries.hpp"
#include "tables/stats/sum_over_states.hpp"

namespace cubetab {
namespace {

constexpr std::size_t kMaxJointCells = 100'000;

std::size_t levels_of(const Table& table) {
  return table.header().histogram.counts.size();
}

/// Whether the states of `space` are among those of `other`, which has the same board.
bool has_no_other_states(const Space& space, const Space& other) {
  const Canonicalizer relabellings(other.tracked);
  const auto is_made = [&](const Permutation& move) { return !other.group || other.group->contains(move); };
  return space.tracked.colours == other.tracked.colours && std::ranges::all_of(space.moves, is_made) &&
         std::ranges::all_of(space.tracked.relabellings,
                             [&](const Permutation& each) { return relabellings.group().contains(each); });
}

/// The cells, row by row, from the entries of both at each address.
Counts join_by_address(const Table& rows, const Table& columns, const ForEach& for_each) {
  // A part takes a fraction of a millisecond, and the values of a run stay in the first cache.
  constexpr std::uint64_t kEntriesPerPart = 1 << 18U;
  constexpr std::size_t kEntriesPerRun = 2048;
  const PageIndex& index = rows.addressed()->page_index();
  const std::uint64_t per_page = index.entries() / index.stored_pages();
  const auto height = static_cast<std::uint32_t>(levels_of(rows));
  const auto width = static_cast<std::uint32_t>(levels_of(columns));
  // The last cell takes the entries that belong to no state.
  const std::uint32_t no_cell = height * width;
  Counts cells(no_cell + 1);
  for_each((index.entries() + kEntriesPerPart - 1) / kEntriesPerPart, [&](std::size_t part) {
    std::array<std::uint32_t, kEntriesPerRun> row;
    std::array<std::uint32_t, kEntriesPerRun> column;
    Counts sums(cells.size());
    const std::uint64_t end = std::min(index.entries(), (part + 1) * kEntriesPerPart);
    for (std::uint64_t first = part * kEntriesPerPart; first < end;) {
      const std::size_t count =
          std::min({std::uint64_t{kEntriesPerRun}, end - first, per_page - first % per_page});
      rows.addressed()->read_entries(first, std::span(row).first(count));
      columns.addressed()->read_entries(first, std::span(column).first(count));
      const std::size_t weight = index.class_size(first / per_page);
      for (std::size_t i = 0; i < count; ++i)
        sums[row[i] < height && column[i] < width ? row[i] * width + column[i] : no_cell] += weight;
      first += count;
    }
    add_atomically(sums, cells);
  });
  cells.pop_back();
  // So does the first, since a wasted bit of a line reads as 0.
  cells.front() = rows.header().histogram.counts.front() -
                  std::accumulate(cells.begin() + 1, cells.begin() + width, std::uint64_t{0});
  return cells;
}

/// Whether each stored state of `scanned` stands for states that are all at one distance in `probed`.
bool shares_symmetries(const Table& scanned, const Table& probed) {
  const Space space = make_space(scanned.problem());
  const Space other = make_space(probed.problem());
  const auto same_goal = [](const Goal& first, const Goal& second) {
    return first.colours == second.colours && first.target == second.target;
  };
  const auto keeps_moves = [&](const Permutation& symmetry) {
    return action_on(other.moves, symmetry).has_value();
  };
  const AddressedEntries* entries = scanned.addressed();
  const Paging* paging = entries == nullptr ? nullptr : &entries->page_index().paging();
  return std::ranges::equal(space.goals, other.goals, same_goal) &&
         (paging == nullptr || !paging->holding || std::ranges::all_of(paging->holding->undo, keeps_moves)) &&
         std::ranges::all_of(paging != nullptr ? paging->symmetries : SymmetryGroup(space).elements(),
                             keeps_moves);
}

Counts join_by_probes(const Table& rows, const Table& columns, const ForEach& for_each) {
  const bool rows_serve = shares_symmetries(rows, columns);
  const bool scans_rows = rows_serve || !shares_symmetries(columns, rows);
  const Table& probed = scans_rows ? columns : rows;
  const Scan scan = (scans_rows ? rows : columns)
                        .scan(scans_rows && !rows_serve ? Scan::States::kAll : Scan::States::kStored);
  const std::size_t width = levels_of(columns);
  return sum_over_states(
      scan, for_each, levels_of(rows) * width,
      [&](const Permutation& state, std::size_t distance, std::size_t weight, Counts& sums) {
        const std::optional<std::size_t> other = probed.probe(state);
        if (!other || *other >= levels_of(probed)) return;
        sums[scans_rows ? distance * width + *other : *other * width + distance] += weight;
      });
}

}  // namespace

void require_same_states(const Problem& rows, const Problem& columns) {
  if (!rows.puzzle.illegal.empty()) throw InputError("a joint table needs a puzzle without illegal states");
  const std::string both = rows.name + " and " + columns.name;
  if (rows.puzzle.sets != columns.puzzle.sets ||
      !(same_puzzle(rows.puzzle, columns.puzzle) || same_builtin(rows.puzzle, columns.puzzle)))
    throw InputError(both + " are tables of different puzzles");
  const Space first = make_space(rows);
  const Space second = make_space(columns);
  if (first.board.kept() == second.board.kept() && first.states == second.states &&
      has_no_other_states(first, second) && has_no_other_states(second, first))
    return;
  throw InputError("a joint table needs the same states in both, and " + both +
                   " differ in what their goals tell apart or their moves reach");
}

std::vector<Counts> count_joint(const Table& rows, const Table& columns, const ForEach& for_each) {
  require_same_states(rows.problem(), columns.problem());
  rows.require_exact();
  columns.require_exact();
  const std::size_t width = levels_of(columns);
  if (rows.header().histogram.partial || columns.header().histogram.partial ||
      levels_of(rows) * width > kMaxJointCells)
    throw InputError("a joint table needs whole searches, and at most 100,000 cells");
  if (rows.header().board.kept() != columns.header().board.kept())
    throw Error(columns.file().path().string() + ": generate both tables again to join them");

  const Counts cells = rows.addressed() != nullptr && same_addressing(rows.header(), columns.header())
                           ? join_by_address(rows, columns, for_each)
                           : join_by_probes(rows, columns, for_each);
  std::vector<Counts> joint;
  Counts row_sums;
  Counts column_sums(width);
  for (auto row = cells.begin(); row != cells.end(); row += static_cast<std::ptrdiff_t>(width)) {
    const Counts& counts = joint.emplace_back(row, row + static_cast<std::ptrdiff_t>(width));
    row_sums.push_back(Histogram{counts}.states());
    std::ranges::transform(column_sums, counts, column_sums.begin(), std::plus<>());
  }
  if (row_sums != rows.header().histogram.counts || column_sums != columns.header().histogram.counts)
    throw Error("the joint table of " + rows.problem().name + " does not add up to the two histograms");
  return joint;
}

}  // namespace cubetab
