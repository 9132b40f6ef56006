// The steps for any CPU. Each writes an item and then decides whether to count it, so that little branches.
#include <algorithm>
#include <span>
#include <type_traits>

#include "steps.hpp"

namespace boggle {
namespace {

// Nine live states in ten have no more children than this.
constexpr u32 kChildrenAtOnce = 3;

template <int Words>
using Set = std::conditional_t<Words == 1, u32, u64>;

template <int Words>
const PlaceSets<Set<Words>>& sets_of(const SlotTable& table) {
  if constexpr (Words == 1)
    return table.narrow_sets;
  else
    return table.wide_sets;
}

void sift(Block& block) {
  const u32* const positions = block.states.position;
  const std::size_t count = block.count;
  std::size_t live = 0, hits = 0;
  BOGGLE_UNROLL(4)
  for (std::size_t i = 0; i < count; ++i) {
    const u32 follows = block.fetched[i].follows;
    block.hits[hits] = positions[i];
    hits += follows / kWordEnds;
    block.live_index[live] = u32(i);
    live += u32(follows << 1) != 0;
  }
  block.live_count = u32(live);
  block.hit_count = u32(hits);
}

// Reading the set a byte at a time from memory is cheaper than shifting it.
template <class Board>
auto places_showing(const Board& board, const u32& symbols) {
  const u8* const bytes = reinterpret_cast<const u8*>(&symbols);
  const auto& showing = board.showing;
  return showing[0][bytes[0]] | showing[1][bytes[1]] | showing[2][bytes[2]] | showing[3][bytes[3]];
}

// A live state, with all that its children are made from.
template <int Words>
struct Parent {
  Set<Words> open;  // the places where its children go
  Set<Words> used;
  u32 family;
  const u32* moves;
};

template <int Words>
void find_open_places(const SlotTable& table, const Block& block, Parent<Words>* parents) {
  const auto* const slots = sets_of<Words>(table).slots;
  const States states = block.states;
  for (const std::size_t i : std::span(block.live_index, block.live_count)) {
    const auto& slot = slots[states.position[i] & kSlotMask];
    const Node& node = block.fetched[i];
    Set<Words> used = slot.place;
    for (int word = 0; word < Words; ++word) used |= Set<Words>{states.used[word][i]} << 32 * word;
    const Set<Words> open = places_showing(*slot.board, node.follows) & slot.near & ~used;
    *parents++ = {open, used, node.base << kSlotBits, slot.board->moves};
  }
}

// The open places are found in a pass of their own, so that a branch that goes wrong here is put right at once.
template <int Words>
u32 expand(const SlotTable& table, const Block& block, States children) {
  // lowest_bit must always find one. A narrow set has spare bits to set once; a wide one borrows its last each time.
  constexpr u64 kSpareBits = Words == 1 ? ~u64{0} << 32 : 0;
  constexpr u64 kBorrowedBit = Words == 1 ? 0 : u64{1} << 63;

  Parent<Words> parents[kBlock];
  find_open_places(table, block, parents);
  std::size_t born = 0;
  for (const Parent<Words> parent : std::span(parents, block.live_count)) {
    u64 open = parent.open | kSpareBits;
    do {
      // Four copies are one store.
      for (int word = 0; word < Words; ++word)
        std::fill_n(children.used[word] + born, 4, u32(parent.used >> 32 * word));
      for (u32 child = 0; child < kChildrenAtOnce; ++child) {
        children.position[born] = parent.family + parent.moves[lowest_bit(open | kBorrowedBit)];
        born += Set<Words>(open) != 0;
        open &= open - 1;
      }
    } while (Set<Words>(open));
  }
  return u32(born);
}

}  // namespace

const CpuPath* portable_path() {
  static constexpr CpuPath path{"portable", Layout::kPlaceSets, {sift, expand<1>}, {sift, expand<2>}};
  return &path;
}

}  // namespace boggle
