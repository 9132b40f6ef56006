// One board's words, in alphabetical order.
#pragma once

#include <optional>
#include <vector>

#include "grid.hpp"
#include "word_table.hpp"

namespace boggle {

struct Found {
  Grid grid;
  u64 score = 0;
  std::vector<u32> ranks;
  // The two fast searches know no paths. If another did the work, there is one for each rank.
  std::optional<Paths> paths;
  Points points;  // one for each rank, or none if they go by length alone
};

// Puts the words of a search in order. It keeps its scratch space from one board to the next.
class Ranker {
 public:
  explicit Ranker(const WordTable& table);

  // `paths`, unless null, and `points`, unless empty, have one for each of the nodes.
  void fill(Found& found, Nodes nodes, const Paths* paths, const Points& points);

 private:
  void sort_by_rank();

  const WordTable& table_;
  u32 rank_bits_;
  std::vector<u64> items_, spare_;  // `rank << 32 | index among the nodes`
};

}  // namespace boggle
