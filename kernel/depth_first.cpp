#include "depth_first.hpp"

#include <algorithm>
#include <utility>

namespace boggle {

// Pruning may visit the whole trie, so it waits until the search has done work of that order.
DepthFirst::DepthFirst(const Trie& trie, const Scoring& scoring)
    : scoring_(scoring), prune_after_(trie.size() / 4 + 1000), words_(trie), spelling_(trie.depth() + 1) {}

std::optional<Total> DepthFirst::run(const Grid& grid, u64 budget, const Checkpoint& checkpoint, Findings findings) {
  grid_ = &grid;
  checkpoint_ = &checkpoint;
  findings_ = findings;
  total_ = {};
  states_ = 0;
  budget_ = budget;
  next_pause_ = std::min({prune_after_, kStatesPerCheckpoint, budget});
  pruned_ = false;
  path_.clear();
  words_.restore();
  lay_out(grid);
  for (u32 start = 0; start < cells_.size(); ++start)
    if (!search_from(start)) return std::nullopt;
  return total_;
}

void DepthFirst::lay_out(const Grid& grid) {
  const int width = int(grid.cols) + 2;
  const auto framed = [&](u32 cell) { return (cell / grid.cols + 1) * width + cell % grid.cols + 1; };
  offsets_ = {-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1};
  cells_.assign(std::size_t{grid.rows + 2} * width, {});
  for (u32 cell = 0; cell < grid.cells(); ++cell) {
    const u32 at = framed(cell);
    cells_[at].head = grid.heads[cell];
    for (const int offset : offsets_) cells_[at + offset].near |= bit_of(grid.heads[cell]);
  }
  for (const Tail& tail : grid.tails) cells_[framed(tail.cell)].tail = &tail;
}

Supply DepthFirst::supply() const {
  Supply supply;
  for (const Cell& cell : cells_) {
    Symbol last = cell.head;
    ++supply.stock[last];
    if (cell.tail)
      for (const Symbol symbol : grid_->symbols_of(*cell.tail)) {
        ++supply.stock[symbol];
        supply.follows[std::exchange(last, symbol)] |= bit_of(symbol);
      }
    supply.follows[last] |= cell.near | kWordEnds;
  }
  return supply;
}

bool DepthFirst::search_from(u32 start) {
  if (words_.follows(0) & bit_of(cells_[start].head)) enter(start, 0);
  while (!path_.empty()) {
    if (states_ > next_pause_ && !mind_the_work()) return false;
    auto& [cell, depth, direction] = path_.back();
    const u32 wanted = words_.follows(spelling_[depth].node) & cells_[cell].near;
    const auto is_open = [&](const Cell& next) { return (wanted & bit_of(next.head)) && !next.used; };
    if (!wanted) direction = 8;
    while (direction < 8 && !is_open(cells_[cell + offsets_[direction]])) ++direction;
    if (direction < 8) {
      enter(cell + offsets_[direction++], depth);
    } else {
      cells_[cell].used = false;
      path_.pop_back();
    }
  }
  return true;
}

// Extends the path by a cell whose first symbol is wanted, if the rest of its face is too.
void DepthFirst::enter(u32 cell, u32 depth) {
  const auto spell = [&](Symbol symbol) {
    spelling_[depth + 1] = {words_.child(spelling_[depth].node, symbol), symbol};
    ++depth;
    ++states_;
  };
  spell(cells_[cell].head);
  if (const Tail* tail = cells_[cell].tail)
    for (const Symbol symbol : grid_->symbols_of(*tail)) {
      if (!(words_.follows(spelling_[depth].node) & bit_of(symbol))) return;
      spell(symbol);
    }
  cells_[cell].used = true;
  path_.push_back({cell, depth, 0});
  if (words_.follows(spelling_[depth].node) & kWordEnds) take_word(depth);
}

void DepthFirst::take_word(u32 depth) {
  const std::span<const Prefix> spelling(spelling_.data(), depth + 1);
  words_.drop_word(spelling);
  const u32 escapes = std::count_if(spelling.begin(), spelling.end(), [](Prefix p) { return p.symbol == kEscape; });
  const u32 length = depth - std::min(depth, escapes * scoring_.escape_digits);
  if (length < scoring_.min_length) return;
  total_.score += scoring_.points[length];
  ++total_.words;
  if (findings_.nodes) findings_.nodes->push_back(spelling.back().node);
  if (!findings_.words) return;
  FoundWord& word = findings_.words->emplace_back();
  for (const Prefix prefix : spelling.subspan(1)) word.bytes += byte_of(prefix.symbol);
  const u32 width = grid_->cols + 2;
  for (const Step& step : path_) word.path.push_back((step.cell / width - 1) * grid_->cols + step.cell % width - 1);
}

// A repetitive board has exponentially many paths. They stop mattering once the words
// that it cannot hold are dropped, because the words that it does hold are dropped as they are found.
bool DepthFirst::mind_the_work() {
  if (states_ > budget_) return false;
  if (states_ > prune_after_ && !std::exchange(pruned_, true))
    words_.drop_words_beyond(supply());
  else
    (*checkpoint_)();
  next_pause_ = std::min(states_ + kStatesPerCheckpoint, budget_);
  return true;
}

}  // namespace boggle
