#include "gen/coset/subgroup.hpp"
#include "gen/coset/tracer.hpp"

namespace cubetab {
namespace {

class PlainTracer final : public Tracer {
 public:
  explicit PlainTracer(const Tracing& tracing)
      : tracing_(tracing), whole_(tracing.subgroup.whole()), words_(whole_.moves.size()) {}

  void start(std::span<const Permutation> roots) override { roots_.assign(roots.begin(), roots.end()); }

  void locate(std::span<const RowChain> nodes, std::span<const RowChain> tails, Address* addresses) override {
    for (const RowChain& tail : tails) {
      const RowChain& node = nodes[tail.first];
      const Permutation state = whole_.after(whole_.after(roots_[node.first], words_.moves_of(node.factors)),
                                             words_.moves_of(tail.factors));
      *addresses++ = tracing_.index.locate(tracing_.board.restrict(state).value()).value();
    }
  }

 private:
  Tracing tracing_;
  const Problem& whole_;
  Words words_;
  std::vector<Permutation> roots_;
};

}  // namespace

MakeTracer plain_tracers(const Tracing& tracing) {
  return [tracing] { return std::make_unique<PlainTracer>(tracing); };
}

}  // namespace cubetab
