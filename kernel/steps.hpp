// The inner loops of the level-by-level search, and the arrays that they work on.
#pragma once

#include <array>
#include <utility>

#include "trie.hpp"

namespace boggle {

constexpr u32 kLanes = 8;    // a cell's neighbours, and the 32-bit lanes of an AVX2 vector
constexpr u32 kBlock = 256;  // states sifted at a time, so that the scratch arrays stay in L1

// A *position* is `node << slot_bits | slot`. A slot's low bits number it within its board,
// and its high bits say which board of the batch that is.
constexpr u32 kMaxSlotBits = 8;
constexpr u32 kMaxSlots = 1 << kMaxSlotBits;

// For each set of lanes, the permutation that moves them to the front.
alignas(32) inline constexpr auto kPackOrder = [] {
  std::array<std::array<u8, kLanes>, 256> orders{};
  for (u32 keep = 0; keep < 256; ++keep)
    for (u32 lane = 0, out = 0; lane < kLanes; ++lane)
      if (keep >> lane & 1) orders[keep][out++] = lane;
  return orders;
}();

// The boards of one batch.
struct SlotTable {
  // `symbol << slot_bits | slot` for each slot that a path can move on to.
  // Adding a node's `base << slot_bits` to that gives the next position.
  alignas(32) u32 moves[kMaxSlots][kLanes];
  // The symbols of those moves, and kWordEnds if the slot is the last of its face.
  u32 wanted[kMaxSlots];
  u32 slot_bits;
  // Only for a path that `tests_bits`: the bit of each move's symbol, and of its slot within a 32-bit word.
  alignas(32) u32 symbol_bits[kMaxSlots][kLanes];
  alignas(32) u32 slot_bit[kMaxSlots][kLanes];
};

// Paths of one length. `used` is the set of slots before the last one, in one or two 32-bit words.
struct States {
  u32* position;
  u32* used[2];
};

// What is left of a block after sifting. Vector stores may run kLanes past the last item.
struct Sifted {
  alignas(32) Node fetched[kBlock + kLanes];
  alignas(32) u32 follows[kBlock + kLanes];  // of the live states, as are the next two
  alignas(32) u32 family[kBlock + kLanes];   // base << slot_bits | slot
  alignas(32) u32 used[2][kBlock + kLanes];  // the last slot included
  alignas(32) u32 hits[kBlock + kLanes];     // positions at which a word ends
  u32 live_count, hit_count;
};

// For each node, the stamp of the last board that had its word. A word always lies on the same
// level, and a level meets its boards in order, so one stamp is enough for a whole batch.
struct Stamps {
  u8* seen;
  u32 first;  // the stamp of the batch's first board
  bool list_nodes;
};

// The words of a block that are new to their boards.
struct NewWords {
  u32 by_end_of[kMaxSlots / 32];  // a running count, or 0 for a board that has no hit here
  u32 nodes[kBlock];              // if asked for
};

// Each path compiles this for itself, with the instructions that it has.
template <int Words>
[[gnu::always_inline]] inline u32 stamp_hits(const SlotTable& table, const Sifted& block, Stamps stamps,
                                             NewWords& out) {
  const u32 slot_bits = table.slot_bits, slot_mask = (1u << slot_bits) - 1;
  std::size_t found = 0;
#pragma GCC unroll 4
  for (u32 i = 0, count = block.hit_count; i < count; ++i) {
    const u32 node = block.hits[i] >> slot_bits, board = (block.hits[i] & slot_mask) / (32 * Words);
    const u8 stamp = u8(stamps.first + board);
    if (stamps.list_nodes) out.nodes[found] = node;
    found += std::exchange(stamps.seen[node], stamp) != stamp;
    out.by_end_of[board] = found;
  }
  return found;
}

struct Steps {
  // Looks up the node of each state in the first block of `waiting`, notes the words, and keeps the states that may go
  // on.
  void (*sift)(const Node* nodes, const SlotTable& table, States states, u32 waiting, Sifted& out);
  // Stamps the block's words as seen, and returns how many were new.
  u32 (*stamp)(const SlotTable& table, const Sifted& block, Stamps stamps, NewWords& out);
  // Writes the children of the live states, in order, and returns how many there are.
  u32 (*expand)(const SlotTable& table, const Sifted& live, States children);
};

// One set of loops for each width of `used`.
struct CpuPath {
  Steps narrow, wide;
  bool tests_bits;
};

const CpuPath& portable_path();
const CpuPath* avx2_path();  // null where this CPU or compiler has none

}  // namespace boggle
