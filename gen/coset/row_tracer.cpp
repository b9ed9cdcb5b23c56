#include <map>
#include <set>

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
  explicit RowTracer(std::shared_ptr<const RowTables> tables) : tables_(std::move(tables)), levels_(1) {}

  void start(const Permutation& state) override { levels_.front().assign(1, tables_->places.row(state)); }

  void advance(std::size_t depth, std::span<const Descent::Node> nodes) override {
    levels_.resize(std::max(levels_.size(), depth + 1));
    products_.resize(nodes.size());
    RowProduct* next = products_.data();
    for (const Descent::Node& node : nodes)
      *next++ = {.first = &levels_[depth - 1][node.parent], .second = &tables_->words[node.move + 1]};
    multiply(levels_[depth]);
  }

  // Leaves that differ only in their last word share the products of the others.
  void locate(std::size_t depth, std::span<const Leaf> leaves, Address* addresses) override {
    const Row* const words = tables_->words.data();
    products_.resize(leaves.size() + 1);
    seconds_.resize(leaves.size() + 1);
    queries_.resize(leaves.size());
    after_both_.resize(leaves.size());
    std::size_t stems = 0;
    std::uint64_t last_stem = ~std::uint64_t{0};
    RowQuery* query = queries_.data();
    for (const Leaf& leaf : leaves) {
      const std::uint64_t stem = std::uint64_t{leaf.node} << 32U | unsigned{leaf.words[0]} << 16U | leaf.words[1];
      products_[stems] = {.first = &levels_[depth][leaf.node], .second = words + leaf.words[0]};
      seconds_[stems] = words + leaf.words[1];
      stems += static_cast<std::size_t>(std::exchange(last_stem, stem) != stem);
      *query++ = {.state = {.first = &after_both_[stems - 1], .second = words + leaf.words[2]},
                  .frame = &tables_->frame.rows()};
    }
    products_.resize(stems);
    multiply(after_first_);
    for (std::size_t stem = 0; stem < stems; ++stem)
      products_[stem] = {.first = &after_first_[stem], .second = seconds_[stem]};
    multiply(after_both_);

    numbers_.resize(leaves.size());
    tables_->ranker->entries_of(tables_->kernels, tables_->places.size(), queries_, numbers_.data());
    std::ranges::transform(numbers_, addresses, RowRanker::address_of);
  }

 private:
  /// It never moves `rows` that are long enough.
  void multiply(UnsetVector<Row>& rows) const {
    rows.resize(products_.size());
    tables_->kernels.multiply(
        {.out = rows.data(), .in = products_.data(), .count = products_.size(), .points = tables_->places.size()});
  }

  std::shared_ptr<const RowTables> tables_;
  std::vector<UnsetVector<Row>> levels_;
  UnsetVector<RowProduct> products_;
  UnsetVector<const Row*> seconds_;
  UnsetVector<Row> after_first_;
  UnsetVector<Row> after_both_;
  UnsetVector<RowQuery> queries_;
  UnsetVector<std::uint64_t> numbers_;
};

}  // namespace

MakeTracer row_tracers(const Tracing& tracing, const Kernels& kernels) {
  Places places(tracing);
  if (places.size() > kRowPoints) return {};
  std::unique_ptr<const RowRanker> ranker = RowRanker::compile(
      tracing.index, tracing.board.restrict_all(tracing.subgroup.sweep_moves()), RowRanker::Numbers::kAddresses);
  if (!ranker) return {};
  return [tables = std::make_shared<const RowTables>(tracing, std::move(places), std::move(ranker), kernels)] {
    return std::make_unique<RowTracer>(tables);
  };
}

}  // namespace cubetab
