#include "tables/verify/verify.hpp"

#include "core/error.hpp"
#include "core/units.hpp"
#include "tables/probe/entries.hpp"
#include "tables/verify/board_goals.hpp"
#include "tables/verify/paged_proof.hpp"
#include "tables/verify/ranked_proof.hpp"
#include "tables/verify/sorted_proof.hpp"

namespace cubetab {
namespace {

/// A rotation changes no distance if it is a goal and keeps the moves.
void check_holding(const Table& table, const Paging& paging) {
  if (!paging.holding) return;
  const BoardGoals is_goal(table);
  for (const Permutation& rotation : paging.holding->undo) {
    if (table.problem().goal_group.empty() || !is_goal(rotation) || !action_on(table.moves(), rotation))
      throw Error("its rotations do not keep its distances");
  }
}

}  // namespace

void require_memory_for_proof(const Table& table, unsigned threads, std::uint64_t limit) {
  const std::uint64_t bytes =
      table.file().size() +
      std::visit([&](const auto& entries) { return proof_bytes(table, entries, threads); },
                 table.entries().kind);
  if (bytes <= limit) return;
  throw Error(table.file().path().string() + ": its proof needs " + in_bytes(static_cast<double>(bytes)) +
                  " of memory, but the limit is " + in_bytes(static_cast<double>(limit)),
              Remedy::kMoreMemory);
}

void verify_distances(const Table& table, const ForEach& for_each) {
  table.require_distances();
  // A damaged frame names the file itself. Once all are read, no error of the proof does.
  const Container& file = table.file();
  for_each(file.frames(),
           [&](std::size_t frame) { static_cast<void>(file.byte(frame * file.frame_size())); });
  file.blaming_it([&] {
    if (table.addressed() != nullptr) check_holding(table, table.addressed()->page_index().paging());
    std::visit([&](const auto& entries) { prove(table, entries, for_each); }, table.entries().kind);
  });
}

}  // namespace cubetab
