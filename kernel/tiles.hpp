// A board with special faces, or with neighbours of its own. Python writes its text (see solver/tile_text.py).
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grid.hpp"

namespace boggle {

// One way to use a face.
struct Option {
  std::string symbols;  // none for a blank
  u32 letters = 0;
  u64 value = 0;  // with the face's letter bonus
  bool at_start = false, at_end = false;
};

struct Tile {
  std::vector<Option> options;
  u32 word_bonus = 1;
  u32 heads = 0;  // the set of symbols with which an option can begin
};

struct Tiles {
  std::vector<Tile> by_cell;
  std::vector<std::vector<u32>> neighbours;  // by cell; empty unless the board has its own
};

// The text is items with a space after each. For each cell: its word bonus, its number of options, and for each
// option its symbols or ?, its letters, its value, and 0 or 1 for `at_start` and for `at_end`. Then, if the board has
// its own, for each cell: its number of neighbours, and those. Throws std::invalid_argument if it does not fit the
// shape.
Grid tiled_grid_of(u32 rows, u32 cols, std::string_view text);

}  // namespace boggle
