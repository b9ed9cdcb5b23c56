// Lists the sequences of one length that take a state into the subgroup, but for those that a sweep finds,
// and says where each lands. Of sequences that make the same permutation it may list only one.
//
// A sequence is a stem, the moves of a descent, and a tail. The stem has just what the other two cannot hold.
#pragma once

#include "gen/coset/tails.hpp"
#include "gen/coset/tracer.hpp"

namespace cubetab {

class Lister {
 public:
  /// It is called on all threads at once.
  using Sink = std::function<void(std::size_t thread, Landings landings)>;
  /// As in Descent::Job.
  using GoesOn = std::function<bool(double share_done)>;

  /// All arguments must outlive it.
  Lister(const Subgroup& subgroup, const CosetGraph& graph, const TwinMoves& twins,
         const MakeTracer& make_tracer, std::size_t longest_tail, const Team& team);

  /// Returns false if it did not go on to the end.
  bool list(const Permutation& state, std::size_t length, const Sink& sink, const GoesOn& goes_on);

 private:
  struct Worker {
    std::unique_ptr<Tracer> tracer;
    /// Whether the tracer has the stems in hand.
    bool is_started = false;
    UnsetVector<RowChain> nodes{};
    Tails::Found tails{};
    UnsetVector<Address> addresses{};
  };
  /// Some stems, with their states on the whole puzzle.
  struct Stems {
    std::vector<Descent::Root> roots;
    std::vector<Permutation> states;
  };

  bool descend(const Stems& stems, std::size_t length, std::size_t tail_length, const Sink& sink,
               const GoesOn& goes_on);
  void finish(std::size_t thread, const PageNodes& nodes, bool has_tails, const Sink& sink) const;

  const Subgroup& subgroup_;
  const CosetGraph& graph_;
  const MakeTracer& make_tracer_;
  const Team& team_;
  Tails tails_;
  /// Each is made by its own thread, and so on its node.
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace cubetab
