#include "gen/coset/subgroup.hpp"
#include "gen/coset/tracer.hpp"

namespace cubetab {
namespace {

class PlainTracer final : public Tracer {
 public:
  explicit PlainTracer(const Tracing& tracing)
      : tracing_(tracing), whole_(tracing.subgroup.whole()), words_(whole_.moves.size()) {}

  void start(const Permutation& state) override { levels_ = {{state}}; }

  void advance(std::size_t depth, std::span<const Descent::Node> nodes) override {
    levels_.resize(depth);
    std::vector<Permutation> states;
    for (const Descent::Node& node : nodes)
      states.push_back(compose(levels_.back()[node.parent], whole_.moves[node.move].permutation));
    levels_.push_back(std::move(states));
  }

  void locate(std::size_t depth, std::span<const Leaf> leaves, Address* addresses) override {
    for (const Leaf& leaf : leaves) {
      Permutation state = levels_[depth][leaf.node];
      for (const Word word : leaf.words) state = whole_.after(state, words_.moves_of(word));
      *addresses++ = tracing_.index.locate(tracing_.board.restrict(state).value()).value();
    }
  }

 private:
  Tracing tracing_;
  const Problem& whole_;
  Words words_;
  std::vector<std::vector<Permutation>> levels_;
};

}  // namespace

MakeTracer plain_tracers(const Tracing& tracing) {
  return [tracing] { return std::make_unique<PlainTracer>(tracing); };
}

}  // namespace cubetab
