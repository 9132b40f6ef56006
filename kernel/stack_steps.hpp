// The inner loops of the stack search, and the arrays that they work on.
#pragma once

#include <cstring>
#include <memory>
#include <span>
#include <utility>

#include "grid.hpp"
#include "showing.hpp"
#include "trie.hpp"

namespace boggle {

// A *position* is `node << kTagBits | tag`, and a *family* is the same with the node's base. Adding a place's *move*
// to a family gives the position of the child at that place, with its tag brought up to date.
constexpr u32 kTagBits = 8;
constexpr u32 kTagMask = (1 << kTagBits) - 1;

// A few boards that share the bits of one word, and their search. A *place* is one of those bits, counted from the
// lowest. It holds a face, or one symbol of a longer face.
struct alignas(64) Group {
  static constexpr u32 kPlaces = 32;

  // A tag is the path's length less one, plus these.
  static constexpr u32 kMidFace = kPlaces;        // if it has stopped inside a longer face, and so is no word
  static constexpr u32 kNextBoard = 2 * kPlaces;  // for each board before its own
  static constexpr u32 kMaxBoards = (kTagMask + 1) / kNextBoard;

  static constexpr u32 kWidestStep = 32;
  static constexpr u32 kOverrun = 5 * kWidestStep;  // room past a limit, for the steps under way and a vector
  static constexpr u32 kMaxHeight = 1024;           // rolled boards need about 100
  static constexpr u32 kStackSize = kWidestStep + kMaxHeight + kOverrun;

  // Any move takes this family to one of the trie's empty nodes.
  static constexpr u32 kIdleFamily = 1 << kTagBits | kNextBoard;

  u32 moves[kPlaces];
  u32 near[kPlaces];          // the places that can follow each
  u32 showing[kSymbolCount];  // for each symbol, the places that have it

  // The same, in the form that a CPU path's `prepare` makes for it.
  union alignas(64) {
    struct {
      u8 showing[4][8][16], near[4][kPlaces], moves[2][kPlaces];
    } planes;
    u8 showing_matrices[4][64];
    ShowingByBytes<u32> showing_by_bytes;
  } tables;

  // The stack of paths that can go on: each one's family, the places that it has used, and those that are still open
  // to it. Below them lies a step's worth of idle entries, which have no open place.
  u32 families[kStackSize], useds[kStackSize], opens[kStackSize];
  u32 top;

  u32 states, budget;
  u32 hit_count;
  std::unique_ptr<u32[]> hits;  // the positions at which a word ends, with room for the budget and the overrun

  u32 boards, places_taken;
  u32 indexes[kMaxBoards];  // the caller's numbers for the boards

  u32 height() const { return top - kWidestStep; }
  bool goes_on() const { return height() > 0 && height() <= kMaxHeight && states <= budget; }

  // Takes so many entries off the stack, or as many as it has, and gives that number. Each will make one state.
  u32 pop(u32 most) {
    const u32 count = top - std::max(top - most, kWidestStep);
    top -= count;
    states += count;
    return count;
  }
};

// The nodes at two positions, which are one load. Vector code runs only on little-endian CPUs.
inline std::pair<const Node*, const Node*> two_nodes(const Node* nodes, const u32* positions) {
  u64 two;
  std::memcpy(&two, positions, sizeof two);
  return {nodes + (u32(two) >> kTagBits), nodes + (two >> (32 + kTagBits))};
}

// The loads are independent, so their cache misses overlap. A gather is slower on both AMD's and Intel's CPUs.
template <int Count>
inline void fetch_nodes(const Node* nodes, const u32* positions, u64* fetched) {
  BOGGLE_UNROLL(16)
  for (int i = 0; i < Count; i += 2) {
    const auto [one, other] = two_nodes(nodes, positions + i);
    u64 first = std::bit_cast<u64>(*one), second = std::bit_cast<u64>(*other);
    BOGGLE_KEEP_SCALAR(first);
    BOGGLE_KEEP_SCALAR(second);
    fetched[i] = first;
    fetched[i + 1] = second;
  }
}

template <int Count>
inline void prefetch_nodes(const Node* nodes, const u32* positions) {
  BOGGLE_UNROLL(16)
  for (int i = 0; i < Count; i += 2) {
    const auto [one, other] = two_nodes(nodes, positions + i);
    BOGGLE_PREFETCH(one);
    BOGGLE_PREFETCH(other);
  }
}

constexpr u32 kMaxGroups = 10;

// What it takes to tell a board's new words from its repeats, and to score them.
struct Tally {
  u8* stamps;  // by node
  u8 stamp;
  const u32* points;  // by the lowest five bits of a tag
  u8* scratch;        // as many bytes as there is room for hits
  bool lists_words;
};

Total take_new_singly(std::span<u32> hits, const Tally& tally);

struct StackSteps {
  u32 groups;  // to search side by side, so that each one's waits are filled with the others' work
  void (*prepare)(Group& group);
  // Takes steps in groups that all go on, and returns soon after one does not. A step pops some entries and follows one
  // open place of each. It pushes back those that have more, pushes the new paths that have any, and notes the hits.
  void (*advance)(std::span<Group* const> groups, const Node* nodes);
  // Copies the hits whose tags are at least `first_tag` and less than `end_tag`, and gives their number.
  // It may write a vector past the end of either array.
  u32 (*select)(std::span<u32> hits, u32 first_tag, u32 end_tag, u32* selected);
  // Stamps one board's hits, and totals those whose words are new. If the tally lists words, their nodes replace the
  // first hits. It may write a vector past the end.
  Total (*take_new)(std::span<u32> hits, const Tally& tally) = take_new_singly;
};

}  // namespace boggle
