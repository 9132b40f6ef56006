// Branch and bound over a class of boards. It discards those that cannot reach the goal, and keeps the rest as
// candidates. A candidate may still fall short, since the terms count a word once for each place that has it.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "bound_tree.hpp"
#include "terms.hpp"

namespace boggle::proof {

// For one thread at a time.
class Prover {
 public:
  // It uses up to 64 bytes for each of `most_terms`, and a few for each word. A class with more terms is halved.
  // Throws std::invalid_argument if the problem's parts do not agree.
  Prover(Problem problem, std::size_t most_terms);

  // The number of boards that were discarded or made candidates, modulo 2^64, which should be all of the class's.
  // `stop_check` may take the candidates so far, and raise the goal.
  u64 search(const BoardClass& boards, u32 goal, const StopCheck& stop_check);
  void raise_goal(u32 goal) { goal_ = std::max(goal_, goal); }

  // Those since the last call, each with a symbol's byte for each cell. One may come more than once.
  std::vector<std::string> take_candidates() { return std::exchange(candidates_, {}); }

  // No board of the class scores more. It is where a search starts, or nothing if that must halve the class.
  std::optional<u32> bound(const BoardClass& boards, const StopCheck& stop_check);

 private:
  void check(const BoardClass& boards) const;
  u64 settle(const BoardClass& boards);
  u64 settle_whole(const BoardClass& boards);
  u64 branch(BoundTree& tree, const TermFormat& format, NodeId node, u32 level);
  std::vector<u32> order_of_cells(const BoardClass& boards) const;
  std::optional<u32> cell_to_halve(const BoardClass& boards) const;
  NodeId tree_of(std::span<const Term> terms, const TermFormat& format);
  bool is_flooded() const;
  void keep_candidate();

  const Problem problem_;
  Pacer pacer_;
  TermFinder terms_;
  NodeStore nodes_;

  // Of the current search.
  u32 goal_ = 0;
  u64 first_step_ = 0, candidate_count_ = 0;  // of the part that is being settled whole
  std::string board_;
  std::vector<std::string> candidates_;
};

}  // namespace boggle::proof
