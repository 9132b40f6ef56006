// The fast search: all paths of one length, on several boards, before any longer path.
// No branch depends on the trie, and the cache misses of a whole level overlap.
#pragma once

#include <array>
#include <memory>

#include "grid.hpp"
#include "steps.hpp"

namespace boggle {

class Frontier {
 public:
  static constexpr u32 kMaxBoards = kMaxSlots / 32;
  using Totals = std::array<Total, kMaxBoards>;

  Frontier(const Trie& trie, const Scoring& scoring, const CpuPath& cpu);

  // Whether this search can take the board at all: 64 slots at most, and one symbol a letter.
  bool suits(const Grid& grid) const;
  // Whether a suitable board can join the batch now.
  bool has_room_for(const Grid& grid) const;
  void add(const Grid& grid);
  void clear() { boards_ = starts_ = 0; }

  // Searches and empties the batch. Gives null if it meets more than `budget` states.
  // Adds the node of each word of each board to `word_nodes`, unless that is null.
  const Totals* run(u64 budget, NodeList* word_nodes = nullptr);

  u64 states_visited() const { return states_visited_; }

 private:
  static constexpr u32 kMaxLength = 64;
  static constexpr u32 kLevelSize = 16384;

  static u32 board_bits_for(const Grid& grid) { return grid.slots() <= 32 ? 5 : 6; }

  States level(u32 length, u32 offset = 0) const;
  void link_cells(const Grid& grid, u32 first_slot);
  void link_tails(const Grid& grid, u32 first_slot);
  void spell_out_bits(u32 first_slot, u32 count);
  void start_paths(const Grid& grid, u32 first_slot);
  bool search(u32 length, u32 count);
  void count_new_words(const Steps& steps, u32 length);

  const Trie& trie_;
  const Scoring& scoring_;
  const CpuPath& cpu_;
  SlotTable table_;
  Sifted sifted_;
  NewWords new_words_;
  std::unique_ptr<u32[]> levels_;
  Totals totals_;
  NodeList* word_nodes_ = nullptr;
  u32 boards_ = 0, board_bits_ = 5, starts_ = 0;
  u64 states_visited_ = 0, give_up_at_ = 0;

  // One-byte stamps must be wiped every 250 boards, and still ran 7% faster than 16-bit ones.
  ZeroedArray<u8> seen_;
  u32 first_stamp_ = 1;
};

}  // namespace boggle
