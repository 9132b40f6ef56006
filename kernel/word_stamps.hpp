// Tells a board's first path to a word from its later ones.
#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "pages.hpp"
#include "steps.hpp"

namespace boggle {

// Each node holds the stamp of the last board that had its word. A word always lies on the same
// level, and a level meets its boards in order, so one stamp a node is enough for a whole batch.
class WordStamps {
 public:
  static constexpr u32 kMaxBoards = kMaxSlots / kNarrowPlaces;

  explicit WordStamps(std::size_t nodes) : seen_(nodes) {}

  // Gives new stamps to boards that take `places` slots each.
  void start_batch(u32 boards, u32 places) {
    first_ += boards_;
    boards_ = boards;
    // One-byte stamps must be wiped every 250 boards, but take so little of the cache that they still beat wider ones.
    if (first_ + boards > std::numeric_limits<u8>::max()) {
      std::fill_n(seen_.data(), seen_.size(), u8{0});
      first_ = 1;
    }
    for (u32 slot = 0; slot < boards * places; slot += kNarrowPlaces)
      std::fill_n(stamp_of_slot_ + slot, kNarrowPlaces, u8(first_ + slot / places));
  }

  // Stamps the block's hits, and calls `take(board, nodes)` with each board's new words.
  // Unless `ListNodes`, only the size of `nodes` means anything.
  template <bool ListNodes, class Take>
  void sort_out(const Block& block, Take take) {
    const u32 first_stamp = stamp_of_slot_[block.hits[0] & kSlotMask];
    const u32 last_stamp = stamp_of_slot_[block.hits[block.hit_count - 1] & kSlotMask];
    std::fill_n(found_by_end_of_ + first_, kMaxBoards, 0);
    stamp<ListNodes>(block);
    for (u32 stamp = first_stamp, before = 0; stamp <= last_stamp; ++stamp) {
      const u32 by_end = std::max(found_by_end_of_[stamp], before);
      take(stamp - first_, std::span<const u32>(new_nodes_ + before, by_end - before));
      before = by_end;
    }
  }

 private:
  template <bool ListNodes>
  BOGGLE_NOINLINE void stamp(const Block& block) {
    u8* const seen = seen_.data();
    const std::size_t count = block.hit_count;
    std::size_t found = 0;
    BOGGLE_UNROLL(4)
    for (std::size_t i = 0; i < count; ++i) {
      const u32 node = block.hits[i] >> kSlotBits;
      const u8 stamp = stamp_of_slot_[block.hits[i] & kSlotMask];
      if (ListNodes) new_nodes_[found] = node;
      found += std::exchange(seen[node], stamp) < stamp;
      found_by_end_of_[stamp] = u32(found);
    }
  }

  ZeroedArray<u8> seen_;
  u32 first_ = 1, boards_ = 0;  // the batch's stamps
  u8 stamp_of_slot_[kMaxSlots];
  u32 found_by_end_of_[256 + kMaxBoards];  // by stamp: a running count, or 0 for a board with no hit in the block
  u32 new_nodes_[kBlock];
};

}  // namespace boggle
