// Paths for words that are known to be on a small board. Spelling each one out is far quicker than a second search.
#pragma once

#include <array>
#include <optional>

#include "adjacency.hpp"
#include "found.hpp"

namespace boggle {

// For one board's words.
class PathTracer {
 public:
  static bool is_small_enough(const Grid& grid) { return grid.cells() <= NearSets::kMostCells; }

  PathTracer(const Found& found, const WordTable& table, NearSets& near);

  // The word's path whose cell numbers come first, which is the one that the depth-first search gives. It lasts until
  // the next call. It is empty if the board proves so repetitive that the search would be quicker after all.
  std::span<const u32> path_of(u32 rank);

 private:
  u64 cells_for(std::string_view text, std::size_t at) const;

  const WordTable::Lines words_;
  u64 retreats_left_;
  // By symbol: the cells whose faces begin with it, and those that it might come after.
  std::array<u64, kSymbolCount> with_head_{}, before_{};
  u64 with_tail_ = 0;
  std::array<u64, NearSets::kMostCells> near_;
  std::array<const Tail*, NearSets::kMostCells> tails_;
  const Grid& grid_;
  std::array<u32, NearSets::kMostCells> path_;
};

// All of them. Returns nothing for a board that is too large or too repetitive.
std::optional<Paths> trace_paths(const Found& found, const WordTable& table, const Adjacency& adjacency);

}  // namespace boggle
