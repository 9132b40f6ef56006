// The loops for any CPU. Each one writes an item and then decides whether to count it, so nothing branches.
#include <algorithm>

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
u32 expand(const SlotTable& table, const Sifted& live, States children) {
  const u32 slot_bits = table.slot_bits, slot_mask = (1u << slot_bits) - 1, count = live.live_count;
  std::size_t out = 0;
  for (u32 i = 0; i < count; ++i) {
    const u32 family = live.family[i] & ~slot_mask;
    const u64 follows = u64{live.follows[i]} << 32;
    const u64 unused = ~(u64{live.used[0][i]} << 32 | (Words == 2 ? live.used[1][i] : live.used[0][i]));
    for (const u32 move : table.moves[live.family[i] & slot_mask]) {
      children.position[out] = family + move;
      children.used[0][out] = ~unused >> 32;
      if (Words == 2) children.used[1][out] = ~unused;
      out += (follows << (move >> slot_bits) & unused << (move & 63)) >> 63;
    }
  }
  return out;
}

}  // namespace

const CpuPath& portable_path() {
  static constexpr CpuPath path{{sift<1>, expand<1>}, {sift<2>, expand<2>}};
  return path;
}

}  // namespace boggle
