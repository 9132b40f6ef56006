// The general search: any size, any alphabet, with paths. It stops looking for a word once it has it.
#pragma once

#include <optional>
#include <vector>

#include "adjacency.hpp"
#include "grid.hpp"
#include "pruned_trie.hpp"
#include "scoring.hpp"
#include "stop_check.hpp"

namespace boggle {

constexpr u64 kStatesPerStopCheck = 1 << 21;

// Where a search puts its words, and a path for each. Any may be null.
// Of a word's paths, it is the one whose cell numbers come first.
struct Findings {
  NodeList* nodes = nullptr;
  Paths* paths = nullptr;
  Points* points = nullptr;  // filled only where they depend on the path
};

class DepthFirst {
 public:
  DepthFirst(const Trie& trie, const Scoring& scoring, const Adjacency& adjacency);

  // Gives nothing if it meets more than `budget` states.
  std::optional<Total> run(const Grid& grid, u64 budget, const StopCheck& stop_check, Findings findings);

 private:
  // From a cell to each of its neighbours. Those left over are 0, and so lead to a cell that is on the path.
  using Offsets = std::array<int, kMaxNeighbours>;

  // A cell is first, last or between in its row, and so in its column. All cells in one position have the same offsets.
  static constexpr u32 kPositions = 9;

  struct Cell {
    u32 near = 0;   // the first symbols of its neighbours
    u32 offer = 0;  // its own first symbol, as a set; empty while it is on the path
    u32 tail = 0;   // one more than its index in Grid::tails, if it has one
    Symbol head = kNoSymbol;
    u8 position = 0;
  };

  struct Step {
    u32 cell;
    u32 depth;    // of the spelling, with this cell's face
    u32 untried;  // a set of directions
  };

  void lay_out(const Grid& grid);
  Offsets offsets_from(u32 cell) const;
  Supply supply() const;
  bool search_from(u32 start);
  void enter(u32 cell, u32 depth);
  u32 open_directions(u32 cell, u32 wanted) const;
  std::span<const Symbol> tail_of(const Cell& cell) const;
  void take_word(u32 depth);
  bool prune_or_check();

  const Scoring& scoring_;
  const Adjacency& adjacency_;
  const u64 prune_after_;
  PrunedTrie words_;
  std::vector<Cell> cells_;
  std::array<Offsets, kPositions> offsets_{};
  std::vector<Step> path_;
  std::vector<Prefix> spelling_;

  // Of the current run.
  const Grid* grid_ = nullptr;
  const StopCheck* stop_check_ = nullptr;
  Findings findings_;
  Total total_;
  u64 states_ = 0, next_check_ = 0, budget_ = 0;
  bool pruned_ = false;
};

}  // namespace boggle
