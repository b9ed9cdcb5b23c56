// Lists the sequences of one length that take a state into the subgroup, but for those that a sweep finds,
// and says where each lands. Of sequences that make the same permutation it may list only one.
#pragma once

#include "gen/coset/tracer.hpp"

namespace cubetab {

class Lister {
 public:
  /// It is called on all threads at once.
  using Sink = std::function<void(std::span<const Address> addresses)>;

  /// The first moves of some of the sequences. Threads take one at a time.
  struct Stem {
    Path moves;
    Descent::Node node;
  };
  struct Listing {
    Permutation state;
    std::size_t length;
    /// They do not depend on the threads.
    std::vector<Stem> stems;
  };

  /// `longest` is the likely length of the longest listing. All arguments must outlive it.
  Lister(const Subgroup& subgroup, const CosetGraph& graph, const MakeTracer& make_tracer, std::size_t longest,
         unsigned threads);

  [[nodiscard]] Listing prepare(const Permutation& state, std::size_t length) const;
  /// Lists what follows one stem. `thread` is below their number, and no two calls at once have the same.
  void list(const Listing& listing, const Stem& stem, std::size_t thread, const Sink& sink);

 private:
  struct Worker {
    Descent descent;
    std::unique_ptr<Tracer> tracer;
    UnsetVector<Leaf> leaves{};
    UnsetVector<Address> addresses{};
  };

  [[nodiscard]] std::size_t tail_length(std::size_t length) const {
    return length >= tails_.length() ? tails_.length() : 0;
  }

  const Subgroup& subgroup_;
  const CosetGraph& graph_;
  const MakeTracer& make_tracer_;
  Tails tails_;
  /// Each is made by its own thread, and so on its node.
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace cubetab
