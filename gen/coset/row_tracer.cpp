#include <map>
#include <set>

#include "core/unset_vector.hpp"
#include "gen/coset/subgroup.hpp"
#include "gen/coset/tracer.hpp"
#include "tables/probe/row_keys.hpp"
#include "tables/probe/row_ranker.hpp"

namespace cubetab {
namespace {

/// The place in a row of each point that the moves can bring onto the subgroup's board. Where that board has
/// one side of each slot, the subgroup twists nothing, and a place is a whole slot: 20 on the cube, not 48.
class Places {
 public:
  explicit Places(const Tracing& tracing) {
    const Problem& whole = tracing.subgroup.whole();
    const Puzzle& puzzle = whole.puzzle;
    const auto slot_of = [&](Point point) {
      const PieceSet& set = puzzle.set_of(point);
      return set.point((point - set.first_point) / set.orientations, 0);
    };
    const Colouring orbit = orbits(whole.move_permutations(), puzzle.points());
    std::set<Point> orbits_seen;
    std::set<Point> slots_seen;
    for (const Point point : tracing.board.kept()) {
      orbits_seen.insert(orbit[point]);
      slots_seen.insert(slot_of(point));
    }
    const bool by_slots = slots_seen.size() == tracing.board.size();
    std::map<Point, Point> known;
    for (const Point point : identity(puzzle.points())) {
      if (!orbits_seen.contains(orbit[point])) continue;
      const auto [found, is_new] = known.try_emplace(by_slots ? slot_of(point) : point, points_.size());
      if (is_new) points_.push_back(point);
      places_[point] = found->second;
    }
  }

  [[nodiscard]] std::size_t size() const { return points_.size(); }
  [[nodiscard]] Permutation of(std::span<const Point> points) const {
    Permutation places;
    for (const Point point : points) places.push_back(places_.at(point));
    return places;
  }
  [[nodiscard]] Row row(const Permutation& state) const { return row_of(of(compose(state, points_))); }

 private:
  /// One for each place.
  std::vector<Point> points_;
  std::map<Point, Point> places_;
};

/// What all threads share.
struct RowTables {
  RowTables(const Tracing& tracing, Places row_places, std::unique_ptr<const RowRanker> row_ranker,
            const Kernels& used_kernels)
      : places(std::move(row_places)),
        ranker(std::move(row_ranker)),
        frame(*ranker, places.of(tracing.board.kept())),
        kernels(used_kernels) {
    const Problem& whole = tracing.subgroup.whole();
    const Words all(whole.moves.size());
    for (std::size_t word = 0; word < all.size(); ++word)
      words.push_back(places.row(whole.after(identity(whole.puzzle.points()), all.moves_of(word))));
  }

  Places places;
  std::unique_ptr<const RowRanker> ranker;
  RowRanker::Frame frame;
  const Kernels& kernels;
  std::vector<Row> words;
};

class RowTracer final : public Tracer {
 public:
  explicit RowTracer(std::shared_ptr<const RowTables> tables) : tables_(std::move(tables)) {}

  void start(std::span<const Permutation> roots) override {
    roots_.clear();
    for (const Permutation& root : roots) roots_.push_back(tables_->places.row(root));
  }

  void locate(std::span<const RowChain> nodes, std::span<const RowChain> tails, Address* addresses) override {
    nodes_.resize(nodes.size());
    make(roots_, nodes, nodes_);
    while (!tails.empty()) {
      const std::size_t count = std::min(tails.size(), kLeavesPerBatch);
      make(nodes_, tails.first(count), leaves_);
      tables_->ranker->entries_of(tables_->kernels, tables_->places.size(), std::span(queries_).first(count),
                                  numbers_.data());
      addresses = std::transform(numbers_.data(), numbers_.data() + count, addresses, RowRanker::address_of);
      tails = tails.subspan(count);
    }
  }

 private:
  /// Their rows stay in L1.
  static constexpr std::size_t kLeavesPerBatch = 128;

  void make(std::span<const Row> firsts, std::span<const RowChain> chains, std::span<Row> rows) const {
    tables_->kernels.chain({.out = rows.data(),
                            .in = chains.data(),
                            .count = chains.size(),
                            .points = tables_->places.size(),
                            .firsts = firsts.data(),
                            .factors = tables_->words.data()});
  }

  /// The empty word is the identity.
  [[nodiscard]] std::vector<RowQuery> queries_of_leaves() const {
    std::vector<RowQuery> queries;
    for (const Row& leaf : leaves_)
      queries.push_back(
          {.state = {.first = &leaf, .second = tables_->words.data()}, .frame = &tables_->frame.rows()});
    return queries;
  }

  std::shared_ptr<const RowTables> tables_;
  std::vector<Row> roots_;
  UnsetVector<Row> nodes_;
  std::vector<Row> leaves_ = std::vector<Row>(kLeavesPerBatch);
  std::vector<RowQuery> queries_ = queries_of_leaves();
  std::array<std::uint64_t, kLeavesPerBatch> numbers_{};
};

}  // namespace

MakeTracer row_tracers(const Tracing& tracing, const Kernels& kernels) {
  Places places(tracing);
  if (places.size() > kRowPoints) return {};
  std::unique_ptr<const RowRanker> ranker =
      RowRanker::compile(tracing.index, tracing.board.restrict_all(tracing.subgroup.sweep_moves()),
                         RowRanker::Numbers::kAddresses);
  if (!ranker) return {};
  return
      [tables = std::make_shared<const RowTables>(tracing, std::move(places), std::move(ranker), kernels)] {
        return std::make_unique<RowTracer>(tables);
      };
}

}  // namespace cubetab
