#include "gen/coset/coset_search.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/space/symmetry.hpp"
#include "core/units.hpp"
#include "gen/coset/seed_sorter.hpp"
#include "gen/coset/unseen.hpp"
#include "gen/parallel.hpp"
#include "gen/plan/cost.hpp"

namespace cubetab {
namespace {

/// For the tables of the solver, the steps of the table of cosets, and the program.
constexpr double kBytesBesideTables = 32 << 20U;

SearchOptions without_progress(SearchOptions options) {
  options.on_level = nullptr;
  options.on_progress = nullptr;
  return options;
}

MakeTracer quickest_tracers(const Tracing& tracing, const Kernels& kernels) {
  MakeTracer rows = row_tracers(tracing, kernels);
  return rows ? rows : plain_tracers(tracing);
}

}  // namespace

TableBuilder plan_sweep(const Subgroup& subgroup, BuildOptions options) {
  const auto memory = static_cast<double>(options.memory);
  const auto require_memory = [&](double bytes) {
    if (bytes <= memory) return;
    throw Error("the subgroup <" + subgroup.generators() + "> has " +
                    with_commas(subgroup.order().decimal()) + " elements and " +
                    with_commas(subgroup.index().decimal()) + " cosets, and needs at least " +
                    in_bytes(bytes) + " of memory, but the limit is " + in_bytes(memory),
                Remedy::kMoreMemory);
  };
  // Two bits for each element; and a nibble for each coset, with all the symmetry that a table can have.
  require_memory(subgroup.order().approximate() / 4 +
                 subgroup.index().approximate() / 2 / SymmetryGroup::kMaxOrder);

  options.members = &alone();
  options.on_status = nullptr;
  const Footprint cosets = TableBuilder(subgroup.cosets(), options).footprint(DistanceKind::kExact);
  // A coset has none of the subgroup's symmetry.
  options.symmetry = false;
  options.byte_lines = true;
  options.search_kind = SearchKind::kIndexed;
  options.spares_threads = false;
  TableBuilder builder(subgroup.sweep(), std::move(options));
  const std::size_t moves = subgroup.sweep_moves().size();
  const double sweep = estimated_bytes(*builder.layout(), moves) +
                       Batches::bytes(static_cast<double>(builder.layout()->pages() * moves)) +
                       SeedSorter::kBytesPerThread * builder.options().search.threads;
  require_memory(std::max(cosets.memory_bytes, sweep + cosets.file_bytes +
                                                   std::min(cosets.file_bytes, Tails::kMostBytes) +
                                                   Descent::kBytes + kBytesBesideTables));
  return builder;
}

CosetSearch::CosetSearch(const Subgroup& subgroup, const CosetGraph& graph, TableBuilder sweep,
                         std::size_t longest_tail, OnProgress on_progress)
    : subgroup_(subgroup),
      graph_(graph),
      builder_(std::move(sweep)),
      options_(without_progress(builder_.options().search)),
      order_(subgroup.order().narrow().value()),
      index_(*builder_.layout()),
      tables_(builder_.space(), index_, index_.all_pages(), options_, parallel_for_each(options_.threads)),
      search_(tables_, options_, {.way = IndexedSetting::Way::kNoLists}),
      twins_(subgroup),
      make_tracer_(quickest_tracers({subgroup, builder_.space().board, index_}, tables_.kernels)),
      lister_(subgroup, graph, twins_, make_tracer_, longest_tail, search_.homes()->team()),
      on_progress_(std::move(on_progress)) {}

std::size_t CosetSearch::sweep_length() {
  if (subgroup_.sweeps_by_moves()) return 1;
  if (sweep_length_) return *sweep_length_;
  const std::vector<Permutation> moves = builder_.space().board.restrict_all(subgroup_.sweep_moves());
  std::vector<Address> wanted;
  wanted.reserve(moves.size());
  for (const Permutation& move : moves) wanted.push_back(index_.locate(move).value());
  std::vector<std::atomic<bool>> is_found(wanted.size());
  const auto look = [&](std::size_t /*thread*/, Landings landings) {
    std::vector<Address> addresses;
    landings.spell_out(twins_, tables_.steps, addresses);
    for (std::size_t move = 0; move < wanted.size(); ++move) {
      if (std::ranges::count(addresses, wanted[move]) != 0) is_found[move] = true;
    }
  };
  std::size_t length = 0;
  while (!std::ranges::all_of(is_found, [](const std::atomic<bool>& found) { return found.load(); }))
    lister_.list(identity(subgroup_.whole().puzzle.points()), ++length, look, {});
  return sweep_length_.emplace(length);
}

CosetResult CosetSearch::run(const Permutation& state, const Plan& plan) {
  if (search_.count() != 0) search_.reset();
  constexpr std::size_t kNoLimit = ~std::size_t{0};
  const std::size_t last_listed =
      std::max(plan.exact_depth.value_or(kNoLimit), graph_.distance_of(graph_.cursor_of(state)));
  CosetResult result;
  bool lists = true;
  // No solution so far is longer.
  std::size_t longest = 0;
  for (std::size_t depth = 0; search_.count() < order_ && depth <= plan.max_depth.value_or(kNoLimit);
       ++depth) {
    const std::uint64_t before = search_.count();
    if (on_progress_) on_progress_(depth, 0, before);
    lists = lists && depth <= last_listed;
    const bool sweeps = subgroup_.sweeps_by_moves() || (!lists && depth == longest + sweep_length());
    if (sweeps && before != 0) sweep(/*must_find=*/!lists);
    if (sweeps || lists) longest = depth;
    if (lists) lists = list(state, depth, plan.enough ? plan.enough(depth) : HUGE_VAL);
    if (lists) result.exact_depth = depth;
    result.counts.push_back(search_.count() - before);
  }
  return result;
}

void CosetSearch::sweep(bool must_find) {
  const std::uint64_t found = search_.step({}).value();
  if (must_find && found == 0)
    throw Error("the sweep of a coset ended short of its order: this machine or this program is faulty");
}

bool CosetSearch::list(const Permutation& state, std::size_t depth, double enough) {
  const std::uint64_t before = search_.count();
  SeedSorter sorter(search_, tables_, twins_);
  const auto seed = [&](std::size_t thread, Landings landings) { sorter.add(thread, landings); };
  // What the sorter has set so far depends on the threads, and what it has been given does not.
  const auto goes_on = [&](double share) {
    if (sorter.is_crowded()) sorter.flush();
    if (on_progress_) on_progress_(depth, share, search_.count());
    if (search_.count() == order_) return false;
    if (before + sorter.seeds() == 0 || enough >= static_cast<double>(order_)) return true;
    const auto left = static_cast<double>(order_ - before);
    const double missed = std::exp(-static_cast<double>(sorter.seeds()) / static_cast<double>(order_));
    return static_cast<double>(order_) - left * missed < enough;
  };
  const bool is_whole = lister_.list(state, depth, seed, goes_on);
  sorter.flush();
  return is_whole || search_.count() == order_;
}

std::vector<Permutation> CosetSearch::unsolved(const Permutation& state, std::size_t most) const {
  const Board& board = builder_.space().board;
  std::vector<Permutation> cubes;
  for (const Permutation& landing : unseen_states(tables_, search_.bitmaps(), most))
    cubes.push_back(compose(inverse(board.extend(subgroup_.whole().puzzle, landing)), state));
  return cubes;
}

}  // namespace cubetab
