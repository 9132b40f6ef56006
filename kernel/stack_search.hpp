// The fastest search, for boards of up to 32 symbols. A stack holds paths, each with the places that it can still go
// to. A step follows one place of each of the top few, so every vector lane does work, whatever the number of children.
#pragma once

#include <array>
#include <functional>
#include <optional>

#include "adjacency.hpp"
#include "grid.hpp"
#include "scoring.hpp"
#include "stack_steps.hpp"
#include "stamps.hpp"

namespace boggle {

class StackSearch {
 public:
  struct Job {
    const Node* nodes;
    u64 budget;  // of states, for the few boards of a group
    bool lists_words;
    // Is called for each board, in no set order. There is no total if its group passed the budget.
    std::function<void(u32 index, std::optional<Total> total, Nodes nodes)> on_board;
  };

  StackSearch(const Trie& trie, const Scoring& scoring, const Adjacency& adjacency, const StackSteps& steps);

  static bool is_small_enough(const Grid& grid) { return grid.slots() <= Group::kPlaces; }

  // Drops whatever the last job left unfinished.
  void begin(Job job);
  // The board's result comes during this call, a later one, or `finish`.
  void add(u32 index, const Grid& grid);
  void finish();

  u64 states_visited() const { return states_visited_; }

 private:
  Group& filling() { return *groups_[running_]; }
  bool has_shortcut(const Grid& grid, const Tail& tail) const;
  u32 places_for(const Grid& grid) const;
  void place_cells(Group& group, const Grid& grid);
  void place_tails(Group& group, const Grid& grid) const;
  void launch();
  void run_until_one_ends();
  void report(Group& group);
  Total take_words(const Group& group, u32 board);

  const Trie& trie_;
  const Scoring& scoring_;
  NearSets near_;
  const StackSteps& steps_;
  Job job_;

  std::vector<Group> storage_;
  std::array<Group*, kMaxGroups> groups_;  // the running ones, and then the one that is being filled
  u32 running_ = 0;

  Stamps stamps_;
  const std::array<u32, Group::kPlaces> points_;
  std::unique_ptr<u32[]> words_;
  std::unique_ptr<u8[]> scratch_;
  u64 states_visited_ = 0;
};

}  // namespace boggle
