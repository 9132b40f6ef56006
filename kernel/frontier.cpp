#include "frontier.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <utility>

namespace boggle {

// Staggered, so that the arrays of a level do not compete for the same cache sets.
constexpr u32 kStagger = 80;

Frontier::Frontier(const Trie& trie, const Scoring& scoring, const CpuPath& cpu)
    : trie_(trie),
      scoring_(scoring),
      cpu_(cpu),
      levels_(new u32[(kMaxLength + 2) * 3 * (kLevelSize + kStagger)]),
      seen_(trie.size()) {
  // A very large trie leaves fewer bits for the slot, so fewer boards go in a batch.
  table_.slot_bits = std::min<u32>(kMaxSlotBits, std::countl_zero(trie.size()));
}

bool Frontier::suits(const Grid& grid) const {
  return grid.slots() <= kMaxLength && !grid.has_escape && board_bits_for(grid) <= table_.slot_bits;
}

bool Frontier::has_room_for(const Grid& grid) const {
  return boards_ == 0 || (board_bits_for(grid) <= board_bits_ && boards_ << board_bits_ < 1u << table_.slot_bits);
}

void Frontier::add(const Grid& grid) {
  if (boards_ == 0) board_bits_ = board_bits_for(grid);
  const u32 first_slot = boards_++ << board_bits_;
  link_cells(grid, first_slot);
  link_tails(grid, first_slot);
  if (cpu_.tests_bits) spell_out_bits(first_slot, grid.slots());
  start_paths(grid, first_slot);
}

States Frontier::level(u32 length, u32 offset) const {
  constexpr u32 stride = kLevelSize + kStagger;
  u32* const start = levels_.get() + length * 3 * stride + offset;
  return {start, {start + stride, start + 2 * stride}};
}

// With an empty border round the board, every cell has the same eight neighbours.
void Frontier::link_cells(const Grid& grid, u32 first_slot) {
  constexpr u32 kLargestFramed = 3 * (kMaxLength + 2) + 8;
  u32 move[kLargestFramed], symbol_bit[kLargestFramed];
  const u32 rows = grid.rows, cols = grid.cols, width = cols + 2, slot_bits = table_.slot_bits;
  std::fill_n(move, (rows + 2) * width + 1, kNoSymbol << slot_bits);
  std::fill_n(symbol_bit, (rows + 2) * width, 0);
  for (u32 row = 0, cell = 0; row < rows; ++row)
    for (u32 at = (row + 1) * width + 1, end = at + cols; at < end; ++at, ++cell) {
      move[at] = grid.heads[cell] << slot_bits | (first_slot + cell);
      symbol_bit[at] = bit_of(grid.heads[cell]);
    }
  for (u32 row = 0, slot = first_slot; row < rows; ++row)
    for (u32 col = 0; col < cols; ++col, ++slot) {
      const u32 above = row * width + col, beside = above + width, below = beside + width;
      u32* const moves = table_.moves[slot];
      std::memcpy(moves, move + above, 4 * sizeof(u32));
      std::memcpy(moves + 3, move + below, 4 * sizeof(u32));
      moves[6] = move[beside];
      moves[7] = move[beside + 2];
      table_.wanted[slot] = kWordEnds | symbol_bit[above] | symbol_bit[above + 1] | symbol_bit[above + 2] |
                            symbol_bit[beside] | symbol_bit[beside + 2] | symbol_bit[below] | symbol_bit[below + 1] |
                            symbol_bit[below + 2];
    }
}

// A longer face is a chain: it is entered at its first slot, and only its last can end a word or be left.
void Frontier::link_tails(const Grid& grid, u32 first_slot) {
  u32 next = first_slot + grid.cells();
  for (const Tail& tail : grid.tails) {
    u32 slot = first_slot + tail.cell;
    for (const Symbol symbol : grid.symbols_of(tail)) {
      std::copy_n(table_.moves[slot], kLanes, table_.moves[next]);
      table_.wanted[next] = table_.wanted[slot];
      std::fill_n(table_.moves[slot], kLanes, kNoSymbol << table_.slot_bits);
      table_.moves[slot][0] = symbol << table_.slot_bits | next;
      table_.wanted[slot] = bit_of(symbol);
      slot = next++;
    }
  }
}

void Frontier::spell_out_bits(u32 first_slot, u32 count) {
  static constexpr auto kBits = [] {
    std::array<u32, kSymbolCount> bits{};
    for (u32 member = 0; member < bits.size(); ++member) bits[member] = bit_of(member);
    return bits;
  }();
  const u32 slot_bits = table_.slot_bits;
  for (u32 slot = first_slot; slot < first_slot + count; ++slot)
    for (u32 lane = 0; lane < kLanes; ++lane) {
      table_.symbol_bits[slot][lane] = kBits[table_.moves[slot][lane] >> slot_bits];
      table_.slot_bit[slot][lane] = kBits[table_.moves[slot][lane] % 32];
    }
}

void Frontier::start_paths(const Grid& grid, u32 first_slot) {
  const Node root = trie_[0];
  u32* const position = level(1).position;
  u32 starts = starts_;
  for (u32 cell = 0, cells = grid.cells(), slot_bits = table_.slot_bits; cell < cells; ++cell) {
    position[starts] = (root.base + grid.heads[cell]) << slot_bits | (first_slot + cell);
    starts += (root.follows & bit_of(grid.heads[cell])) != 0;
  }
  starts_ = starts;
}

const Frontier::Totals* Frontier::run(u64 budget, NodeList* word_nodes) {
  word_nodes_ = word_nodes;
  const std::size_t listed_before = word_nodes ? word_nodes->size() : 0;
  if (first_stamp_ + kMaxBoards > std::numeric_limits<u8>::max()) {
    std::fill_n(seen_.data(), seen_.size(), 0);
    first_stamp_ = 1;
  }
  totals_.fill({});
  for (u32* used : level(1).used) std::fill_n(used, starts_, 0);
  give_up_at_ = states_visited_ + budget;
  const bool finished = search(1, starts_);
  first_stamp_ += boards_;
  clear();
  if (!finished && word_nodes) word_nodes->resize(listed_before);
  return finished ? &totals_ : nullptr;
}

// When the next level fills up, it is searched at once and then refilled, so memory is fixed.
bool Frontier::search(u32 length, u32 count) {
  if ((states_visited_ += count) > give_up_at_) return false;
  const Steps& steps = board_bits_ == 5 ? cpu_.narrow : cpu_.wide;
  u32 children = 0;
  for (u32 done = 0; done < count; done += kBlock) {
    steps.sift(trie_.nodes(), table_, level(length, done), count - done, sifted_);
    if (length >= scoring_.min_length) count_new_words(steps, length);
    children += steps.expand(table_, sifted_, level(length + 1, children));
    if (children + kBlock * kLanes > kLevelSize && !search(length + 1, std::exchange(children, 0))) return false;
  }
  return children == 0 || search(length + 1, children);
}

void Frontier::count_new_words(const Steps& steps, u32 length) {
  if (sifted_.hit_count == 0) return;
  std::fill_n(new_words_.by_end_of, kMaxBoards, 0);
  const u32 found = steps.stamp(table_, sifted_, {seen_.data(), first_stamp_, word_nodes_ != nullptr}, new_words_);
  if (word_nodes_) word_nodes_->insert(word_nodes_->end(), new_words_.nodes, new_words_.nodes + found);
  const u64 points = scoring_.points[length];
  for (u32 board = 0, before = 0; board < boards_; ++board) {
    const u32 words = std::max(new_words_.by_end_of[board], before) - before;
    totals_[board].words += words;
    totals_[board].score += words * points;
    before += words;
  }
}

}  // namespace boggle
