#include "tiles.hpp"

#include <stdexcept>

#include "lines.hpp"

namespace boggle {
namespace {

void require(bool is_sound) {
  if (!is_sound) throw std::invalid_argument("the tiles do not fit the board");
}

template <class Number = u32>
Number take_item(std::string_view& text) {
  require(!text.empty());
  return take_number<Number>(text);
}

Option take_option(std::string_view& text) {
  const std::size_t end = text.find(' ');
  require(end != text.npos && end > 0);
  Option option;
  if (text.substr(0, end) != "?") option.symbols = text.substr(0, end);
  text.remove_prefix(end + 1);
  option.letters = take_item(text);
  option.value = take_item<u64>(text);
  option.at_start = take_item(text);
  option.at_end = take_item(text);
  require(option.letters <= end);  // or a word could be longer than the table of points
  return option;
}

Tile take_tile(std::string_view& text) {
  Tile tile;
  tile.word_bonus = take_item(text);
  for (u32 left = take_item(text); left > 0; --left) {
    const Option& option = tile.options.emplace_back(take_option(text));
    tile.heads |= option.symbols.empty() ? ~kWordEnds : bit_of(symbol_of(option.symbols[0]));
  }
  return tile;
}

std::vector<u32> take_neighbours(std::string_view& text, u32 cells) {
  std::vector<u32> near;
  for (u32 left = take_item(text); left > 0; --left) require(near.emplace_back(take_item(text)) < cells);
  return near;
}

}  // namespace

Grid tiled_grid_of(u32 rows, u32 cols, std::string_view text) {
  require(rows > 0 && cols > 0 && u64{rows} * cols <= kMaxCells);
  Grid grid;
  grid.rows = rows;
  grid.cols = cols;
  Tiles tiles;
  while (tiles.by_cell.size() < grid.cells()) tiles.by_cell.push_back(take_tile(text));
  while (!text.empty()) tiles.neighbours.push_back(take_neighbours(text, grid.cells()));
  require(tiles.neighbours.empty() || tiles.neighbours.size() == grid.cells());
  grid.tiles = std::make_shared<const Tiles>(std::move(tiles));
  return grid;
}

}  // namespace boggle
