// The loops for any CPU. Each one writes an item and then decides whether to count it, so nothing branches.
#include <algorithm>
#include <bit>

#include "steps.hpp"

namespace boggle {
namespace {

template <int Words>
void sift(const Node* nodes, const SlotTable& table, States states, u32 waiting, Sifted& out) {
  const u32 count = std::min(waiting, kBlock);
  const u32 slot_bits = table.slot_bits, slot_mask = (1u << slot_bits) - 1;
  for (u32 i = 0; i < count; ++i) {
    const u32 position = states.position[i];
    const Node node = nodes[position >> slot_bits];
    out.fetched[i] = {node.follows & table.wanted[position & slot_mask], node.base};
  }
  u32 kept[kBlock], live = 0, hits = 0;
  for (u32 i = 0; i < count; ++i) {
    const u32 follows = out.fetched[i].follows;
    out.hits[hits] = states.position[i];
    hits += follows >> 31;
    kept[live] = i;
    live += (follows & ~kWordEnds) != 0;
  }
  for (u32 i = 0; i < live; ++i) {
    const u32 from = kept[i], position = states.position[from];
    out.follows[i] = out.fetched[from].follows;
    out.family[i] = out.fetched[from].base << slot_bits | (position & slot_mask);
    for (int word = 0; word < Words; ++word)
      out.used[word][i] = states.used[word][from] | bit_of((position & (32 * Words - 1)) ^ 32 * word);
  }
  out.live_count = live;
  out.hit_count = hits;
}

template <int Words>
u32 stamp(const SlotTable& table, const Sifted& block, Stamps stamps, NewWords& out) {
  return stamp_hits<Words>(table, block, stamps, out);
}

constexpr auto kLaneCount = [] {
  std::array<u8, 256> counts{};
  for (u32 lanes = 0; lanes < 256; ++lanes) counts[lanes] = std::popcount(lanes);
  return counts;
}();

// Written so that a compiler can use whatever 128-bit vectors every CPU of its target has.
template <int Words>
u32 open_lanes(const SlotTable& table, u32 slot, u32 follows, u32 used_low, u32 used_high) {
  constexpr u32 kLaneBit[kLanes] = {1, 2, 4, 8, 16, 32, 64, 128};
  u32 open = 0;
#pragma GCC unroll 1
  for (u32 lane = 0; lane < kLanes; ++lane) {
    const u32 in_high = Words == 2 ? -(table.moves[slot][lane] / 32 % 2) : 0;
    const u32 used = (used_low & ~in_high) | (used_high & in_high);
    const u32 unwanted = -u32((follows & table.symbol_bits[slot][lane]) == 0);
    const u32 free = -u32((used & table.slot_bit[slot][lane]) == 0);
    open |= ~unwanted & free & kLaneBit[lane];
  }
  return open;
}

// `Sure` children are written whether or not they exist; only a state with more takes a branch.
template <int Words, u32 Sure>
u32 write_children(const SlotTable& table, const Sifted& live, const u8* open, States children) {
  const u32 slot_mask = (1u << table.slot_bits) - 1, count = live.live_count;
  std::size_t out = 0;
  for (u32 i = 0; i < count; ++i) {
    const u32 family = live.family[i] & ~slot_mask, *moves = table.moves[live.family[i] & slot_mask];
    const auto& lanes = kPackOrder[open[i]];
    const u32 born = kLaneCount[open[i]];
    for (int word = 0; word < Words; ++word) std::fill_n(children.used[word] + out, kLanes, u32{live.used[word][i]});
    for (u32 child = 0; child < Sure; ++child) children.position[out + child] = family + moves[lanes[child]];
    if (born > Sure)
      for (u32 child = Sure; child < kLanes; ++child) children.position[out + child] = family + moves[lanes[child]];
    out += born;
  }
  return out;
}

template <int Words>
u32 expand(const SlotTable& table, const Sifted& live, States children) {
  const u32 slot_mask = (1u << table.slot_bits) - 1, count = live.live_count;
  u8 open[kBlock];
  u32 born = 0;
  for (u32 i = 0; i < count; ++i) {
    open[i] =
        open_lanes<Words>(table, live.family[i] & slot_mask, live.follows[i], live.used[0][i], live.used[Words - 1][i]);
    born += kLaneCount[open[i]];
  }
  return born > 2 * count ? write_children<Words, kLanes>(table, live, open, children)
                          : write_children<Words, 3>(table, live, open, children);
}

}  // namespace

const CpuPath& portable_path() {
  static constexpr CpuPath path{{sift<1>, stamp<1>, expand<1>}, {sift<2>, stamp<2>, expand<2>}, true};
  return path;
}

}  // namespace boggle
