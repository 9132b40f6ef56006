// The inner loops of the level-by-level search, and the arrays that they work on.
#pragma once

#include "trie.hpp"

namespace boggle {

constexpr u32 kLanes = 8;    // a cell's neighbours, and the 32-bit lanes of an AVX2 vector
constexpr u32 kBlock = 256;  // states sifted at a time, so that the scratch arrays stay in L1

// A *position* is `node << slot_bits | slot`. A slot's low bits number it within its board,
// and its high bits say which board of the batch that is.
constexpr u32 kMaxSlotBits = 8;
constexpr u32 kMaxSlots = 1 << kMaxSlotBits;

// The boards of one batch.
struct SlotTable {
  // `symbol << slot_bits | slot` for each slot that a path can move on to.
  // Adding a node's `base << slot_bits` to that gives the next position.
  alignas(32) u32 moves[kMaxSlots][kLanes];
  // The symbols of those moves, and kWordEnds if the slot is the last of its face.
  u32 wanted[kMaxSlots];
  u32 slot_bits;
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

struct Steps {
  // Looks up the node of each state in the first block of `waiting`, notes the words, and keeps the states that may go
  // on.
  void (*sift)(const Node* nodes, const SlotTable& table, States states, u32 waiting, Sifted& out);
  // Writes the children of the live states, in order, and returns how many there are.
  u32 (*expand)(const SlotTable& table, const Sifted& live, States children);
};

// One set of loops for each width of `used`.
struct CpuPath {
  Steps narrow, wide;
};

const CpuPath& portable_path();
const CpuPath* avx2_path();  // null where this CPU or compiler has none

}  // namespace boggle
