// The search for a board of tiles. There a word's paths score differently, so it walks them all and keeps the best.
#pragma once

#include <optional>
#include <vector>

#include "depth_first.hpp"
#include "tiles.hpp"

namespace boggle {

class BestPaths {
 public:
  BestPaths(const Trie& trie, const Scoring& scoring, const Adjacency& adjacency);

  // Of a word's best paths, it keeps the one whose cell numbers come first.
  // Gives nothing if it meets more than `budget` states. `grid` must have tiles.
  std::optional<Total> run(const Grid& grid, u64 budget, const StopCheck& stop_check, Findings findings);

 private:
  // A path that spells the start of a word. The cells before its last are the first `depth - 1` of `path_`.
  struct State {
    u32 cell = 0, depth = 0;
    u32 node = 0, letters = 0;
    u64 value = 0, word_bonus = 1;
    bool is_ended = false;  // by a face that must be a word's last
  };

  struct Word {
    u32 node;
    u64 points;
    std::vector<u32> path;
  };

  void lay_out(const Grid& grid);
  void visit(const State& state);
  void step(const State& from, u32 cell);
  void push_spelt(State state, std::string_view symbols);
  void push_any_letter(const State& state, u32 digits_left);
  void take_word(const State& state);
  Total hand_over(Findings findings) const;

  const Trie& trie_;
  const Scoring& scoring_;
  const Adjacency& adjacency_;
  ZeroedArray<u32> word_of_node_;  // one more than its index in `words_`, if it has been found

  // Of the current run.
  const Tiles* tiles_ = nullptr;
  std::vector<u32> near_, near_starts_;  // all the cells' neighbours, end to end
  std::vector<u32> offers_;              // each cell's heads; empty while it is on the path
  std::vector<u32> path_;
  std::vector<State> pending_;
  std::vector<Word> words_;
};

}  // namespace boggle
