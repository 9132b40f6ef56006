#include "depth_first.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace boggle {

// Pruning may visit the whole trie, so it waits until the search has done work of that order.
DepthFirst::DepthFirst(const Trie& trie, const Scoring& scoring, const Adjacency& adjacency)
    : scoring_(scoring),
      adjacency_(adjacency),
      prune_after_(trie.size() / 4 + 1000),
      words_(trie),
      spelling_(trie.depth() + 1) {}

std::optional<Total> DepthFirst::run(const Grid& grid, u64 budget, const StopCheck& stop_check, Findings findings) {
  grid_ = &grid;
  stop_check_ = &stop_check;
  findings_ = findings;
  total_ = {};
  states_ = 0;
  budget_ = budget;
  next_check_ = std::min({prune_after_, kStatesPerStopCheck, budget});
  pruned_ = false;
  path_.clear();
  words_.restore();
  lay_out(grid);
  // Within a band of cells, starts go by their first symbol, so one branch of the trie stays in the cache.
  constexpr u32 kBand = 8192;
  std::vector<u32> starts;
  for (u32 first = 0; first < cells_.size(); first += kBand) {
    starts.resize(std::min<std::size_t>(kBand, cells_.size() - first));
    std::iota(starts.begin(), starts.end(), first);
    std::stable_sort(starts.begin(), starts.end(), [&](u32 a, u32 b) { return cells_[a].head < cells_[b].head; });
    for (const u32 start : starts)
      if (!search_from(start)) return std::nullopt;
  }
  return total_;
}

void DepthFirst::lay_out(const Grid& grid) {
  const auto part_of = [](u32 index, u32 count) { return index == 0 ? 0 : index + 1 < count ? 1 : 2; };
  std::array<bool, kPositions> has_offsets{};
  cells_.assign(grid.cells(), {});
  for (u32 number = 0; number < grid.cells(); ++number) {
    Cell& cell = cells_[number];
    cell.head = grid.heads[number];
    cell.offer = bit_of(cell.head);
    cell.position = 3 * part_of(number / grid.cols, grid.rows) + part_of(number % grid.cols, grid.cols);
    if (!std::exchange(has_offsets[cell.position], true)) offsets_[cell.position] = offsets_from(number);
    for (const int offset : offsets_[cell.position])
      if (offset != 0) cell.near |= bit_of(grid.heads[number + offset]);
  }
  for (u32 number = 0; const Tail& tail : grid.tails) cells_[tail.cell].tail = ++number;
}

DepthFirst::Offsets DepthFirst::offsets_from(u32 cell) const {
  Offsets offsets{};
  for (u32 direction = 0; const u32 other : adjacency_.of(grid_->rows, grid_->cols, cell))
    offsets[direction++] = int(other) - int(cell);
  return offsets;
}

std::span<const Symbol> DepthFirst::tail_of(const Cell& cell) const {
  return cell.tail ? grid_->symbols_of(grid_->tails[cell.tail - 1]) : std::span<const Symbol>();
}

Supply DepthFirst::supply() const {
  Supply supply;
  for (const Cell& cell : cells_) {
    Symbol last = cell.head;
    ++supply.stock[last];
    for (const Symbol symbol : tail_of(cell)) {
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
    if (states_ > next_check_ && !prune_or_check()) return false;
    auto& [cell, depth, untried] = path_.back();
    if (!untried) {
      cells_[cell].offer = bit_of(cells_[cell].head);
      path_.pop_back();
      continue;
    }
    const u32 next = cell + offsets_[cells_[cell].position][std::countr_zero(untried)];
    untried &= untried - 1;
    // The words that way may have been dropped since the direction was noted.
    if (words_.follows(spelling_[depth].node) & cells_[next].offer) enter(next, depth);
  }
  return true;
}

u32 DepthFirst::open_directions(u32 cell, u32 wanted) const {
  const Offsets& offsets = offsets_[cells_[cell].position];
  u32 open = 0;
  for (u32 direction = 0; direction < kMaxNeighbours; ++direction)
    open |= u32((wanted & cells_[cell + offsets[direction]].offer) != 0) << direction;
  return open;
}

// Extends the path by a cell whose first symbol is wanted, if the rest of its face is too.
void DepthFirst::enter(u32 cell, u32 depth) {
  const auto spell = [&](Symbol symbol) {
    spelling_[depth + 1] = {words_.child(spelling_[depth].node, symbol), symbol};
    ++depth;
    ++states_;
  };
  spell(cells_[cell].head);
  for (const Symbol symbol : tail_of(cells_[cell])) {
    if (!(words_.follows(spelling_[depth].node) & bit_of(symbol))) return;
    spell(symbol);
  }
  const u32 follows = words_.follows(spelling_[depth].node);
  if (!(follows & (cells_[cell].near | kWordEnds))) return;
  cells_[cell].offer = 0;
  path_.push_back({cell, depth, open_directions(cell, follows)});
  if (follows & kWordEnds) take_word(depth);
}

void DepthFirst::take_word(u32 depth) {
  const std::span<const Prefix> spelling(spelling_.data(), depth + 1);
  words_.drop_word(spelling);
  const u32 escapes = std::count_if(spelling.begin(), spelling.end(), [](Prefix p) { return p.symbol == kEscape; });
  const u32 length = letters_in(depth, escapes, scoring_.escape_digits);
  if (length < scoring_.min_length) return;
  total_.score += scoring_.of_word(spelling.back().node, length);
  ++total_.words;
  if (findings_.nodes) findings_.nodes->push_back(spelling.back().node);
  if (!findings_.paths) return;
  for (const Step& step : path_) findings_.paths->cells.push_back(step.cell);
  findings_.paths->end_path();
}

// A repetitive board has exponentially many paths. They stop mattering once the words
// that it cannot hold are dropped, because the words that it does hold are dropped as they are found.
//
// Returns false if the budget is spent. Otherwise it prunes, once, when the search has gone on for long,
// and at other times lets the caller stop it.
bool DepthFirst::prune_or_check() {
  if (states_ > budget_) return false;
  if (states_ > prune_after_ && !std::exchange(pruned_, true))
    words_.drop_words_beyond(supply());
  else
    (*stop_check_)();
  next_check_ = std::min(states_ + kStatesPerStopCheck, budget_);
  return true;
}

}  // namespace boggle
