#include "slot_table.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace boggle {
namespace {

// A longer face is a chain: it is entered at its first slot, and only its last can end a word or be left.
// Calls `join(place, next_place, next_symbol)` for each link of each chain.
template <class Join>
void for_each_link(const Grid& grid, Join join) {
  u32 next = grid.cells();
  for (const Tail& tail : grid.tails) {
    u32 place = tail.cell;
    for (const Symbol symbol : grid.symbols_of(tail)) {
      join(place, next, symbol);
      place = next++;
    }
  }
}

// Fills unions[n] with the union of the sets that the bits of n choose. The top bit chooses sets[0].
// Each bit doubles the table, in a loop of a known length that a compiler can turn into vectors.
template <int Bits, class Set>
void fill_unions(const Set* sets, Set* unions) {
  if constexpr (Bits == 0) {
    unions[0] = 0;
  } else {
    fill_unions<Bits - 1>(sets + 1, unions);
    constexpr u32 kHalf = 1 << (Bits - 1);
    const Set added = sets[0];
    BOGGLE_UNROLL(8)
    for (u32 n = 0; n < kHalf; ++n) unions[kHalf + n] = unions[n] | added;
  }
}

}  // namespace

void Linker::link(const Grid& grid, u32 first_slot, u32 places) {
  if (grid.rows != rows_ || grid.cols != cols_) reshape(grid.rows, grid.cols);
  write_wanted(grid, first_slot);
  if (layout_ == Layout::kExits)
    write_exits(grid, first_slot);
  else if (places == kNarrowPlaces)
    write_sets(grid, first_slot, table_.narrow_sets);
  else
    write_sets(grid, first_slot, table_.wide_sets);
}

// Two copies of four items take the rows above and below. The cells to each side replace the two items too many.
inline void Linker::copy_neighbours(const Framed& from, std::size_t centre, u32* lanes) const {
  const std::size_t width = cols_ + 2;
  std::memcpy(lanes, &from[centre - width - 1], 4 * sizeof(u32));
  std::memcpy(lanes + 4, &from[centre + width - 2], 4 * sizeof(u32));
  lanes[3] = from[centre - 1];
  lanes[4] = from[centre + 1];
}

void Linker::reshape(u32 rows, u32 cols) {
  rows_ = rows;
  cols_ = cols;
  symbols_.fill(kNoSymbol);
  symbol_bits_.fill(0);
  for (u32 cell = 0; cell < rows * cols; ++cell) {
    framed_cell_[cell] = (cell / cols + 1) * (cols + 2) + cell % cols + 1;
    places_[framed_cell_[cell]] = cell;
    near_[cell] = cells_near(rows, cols, cell);
  }
}

void Linker::write_wanted(const Grid& grid, u32 first_slot) {
  const std::size_t cells = grid.cells(), width = cols_ + 2;
  Node* const wanted = table_.wanted + first_slot;
  for (std::size_t cell = 0; cell < cells; ++cell) symbol_bits_[framed_cell_[cell]] = bit_of(grid.heads[cell]);
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const u32* const centre = &symbol_bits_[framed_cell_[cell]];
    const u32* const above = centre - width;
    const u32* const below = centre + width;
    const u32 around = above[-1] | above[0] | above[1] | centre[-1] | centre[1] | below[-1] | below[0] | below[1];
    wanted[cell] = {kWordEnds | around, ~0u};
  }
  for_each_link(grid, [&](u32 place, u32 next, Symbol symbol) {
    wanted[next] = wanted[place];
    wanted[place].follows = bit_of(symbol);
  });
}

void Linker::write_exits(const Grid& grid, u32 first_slot) {
  const std::size_t cells = grid.cells();
  Exits* const exits = table_.exits + first_slot;
  for (u32 cell = 0; cell < cells; ++cell) {
    const u32 centre = framed_cell_[cell];
    const Symbol symbol = grid.heads[cell];
    symbols_[centre] = symbol;
    moves_[centre] = move_to(first_slot + cell, symbol);
  }
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const std::size_t centre = framed_cell_[cell];
    copy_neighbours(symbols_, centre, exits[cell].symbols);
    copy_neighbours(places_, centre, exits[cell].places);
    copy_neighbours(moves_, centre, exits[cell].moves);
  }
  for_each_link(grid, [&](u32 place, u32 next, Symbol symbol) {
    exits[next] = exits[place];
    std::fill_n(exits[place].symbols, kLanes, kNoSymbol);
    exits[place].symbols[0] = symbol;
    exits[place].places[0] = next;
    exits[place].moves[0] = move_to(first_slot + next, symbol);
  });
}

template <class Set>
void Linker::write_sets(const Grid& grid, u32 first_slot, PlaceSets<Set>& sets) {
  auto& board = sets.boards[first_slot / sets.kPlaces];
  auto* const slots = sets.slots + first_slot;
  Set with_symbol[kSymbolCount] = {};
  const auto add_slot = [&](u32 place, Symbol symbol, Set near) {
    slots[place] = {&board, Set{1} << place, near};
    board.moves[place] = move_to(first_slot + place, symbol);
    with_symbol[symbol] |= Set{1} << place;
  };
  for (u32 cell = 0, cells = grid.cells(); cell < cells; ++cell) add_slot(cell, grid.heads[cell], Set(near_[cell]));
  for_each_link(grid, [&](u32 place, u32 next, Symbol symbol) {
    add_slot(next, symbol, slots[place].near);
    slots[place].near = slots[next].place;
  });
  for (u32 byte = 0; byte < 4; ++byte) {
    const u32 first_symbol = 8 * (std::endian::native == std::endian::big ? byte : 3 - byte);
    fill_unions<8>(with_symbol + first_symbol, board.showing[byte]);
  }
}

}  // namespace boggle
