#include "best_paths.hpp"

#include <algorithm>
#include <bit>

namespace boggle {

BestPaths::BestPaths(const Trie& trie, const Scoring& scoring, const Adjacency& adjacency)
    : trie_(trie), scoring_(scoring), adjacency_(adjacency), word_of_node_(trie.size()) {}

std::optional<Total> BestPaths::run(const Grid& grid, u64 budget, const StopCheck& stop_check, Findings findings) {
  for (const Word& word : words_) word_of_node_[word.node] = 0;
  words_.clear();
  path_.clear();
  pending_.clear();
  lay_out(grid);
  u64 states = 0;
  for (u32 start = 0; start < grid.cells(); ++start) {
    step({}, start);
    while (!pending_.empty()) {
      if (++states > budget) return std::nullopt;
      if (states % kStatesPerStopCheck == 0) stop_check();
      const State state = pending_.back();
      pending_.pop_back();
      visit(state);
    }
  }
  return hand_over(findings);
}

void BestPaths::lay_out(const Grid& grid) {
  tiles_ = grid.tiles.get();
  near_.clear();
  near_starts_.assign(1, 0);
  offers_.clear();
  const auto add = [this](const auto& cells) { near_.insert(near_.end(), cells.begin(), cells.end()); };
  for (u32 cell = 0; cell < grid.cells(); ++cell) {
    if (tiles_->neighbours.empty())
      add(adjacency_.of(grid.rows, grid.cols, cell));
    else
      add(tiles_->neighbours[cell]);
    near_starts_.push_back(u32(near_.size()));
    offers_.push_back(tiles_->by_cell[cell].heads);
  }
}

void BestPaths::visit(const State& state) {
  for (; path_.size() >= state.depth; path_.pop_back()) offers_[path_.back()] = tiles_->by_cell[path_.back()].heads;
  path_.push_back(state.cell);
  offers_[state.cell] = 0;
  const u32 follows = trie_[state.node].follows;
  if (follows & kWordEnds && state.letters >= scoring_.min_length) take_word(state);
  if (state.is_ended || follows == kWordEnds) return;
  for (u32 index = near_starts_[state.cell]; index < near_starts_[state.cell + 1]; ++index)
    if (follows & offers_[near_[index]]) step(state, near_[index]);
}

// Notes each way in which the cell can carry the path on.
void BestPaths::step(const State& from, u32 cell) {
  const Tile& tile = tiles_->by_cell[cell];
  for (const Option& option : tile.options) {
    if (option.at_start && from.depth > 0) continue;
    const State next{.cell = cell,
                     .depth = from.depth + 1,
                     .node = from.node,
                     .letters = from.letters + option.letters,
                     .value = from.value + option.value,
                     .word_bonus = from.word_bonus * tile.word_bonus,
                     .is_ended = option.at_end};
    if (option.symbols.empty())
      push_any_letter(next, 0);
    else
      push_spelt(next, option.symbols);
  }
}

void BestPaths::push_spelt(State state, std::string_view symbols) {
  for (const char byte : symbols) {
    const Node node = trie_[state.node];
    if (!(node.follows & bit_of(symbol_of(byte)))) return;
    state.node = node.base + symbol_of(byte);
  }
  pending_.push_back(state);
}

// `digits_left` is 0 at the start of a letter, and otherwise counts the symbols that a rare letter still lacks.
void BestPaths::push_any_letter(const State& state, u32 digits_left) {
  const Node node = trie_[state.node];
  State next = state;
  for (u32 rest = node.follows & ~kWordEnds; rest; rest &= rest - 1) {
    const u32 symbol = 31 - std::countr_zero(rest);
    const u32 still_left = digits_left ? digits_left - 1 : symbol == kEscape ? scoring_.escape_digits : 0;
    next.node = node.base + symbol;
    if (still_left)
      push_any_letter(next, still_left);
    else
      pending_.push_back(next);
  }
}

void BestPaths::take_word(const State& state) {
  const u64 points = scoring_.of_path(state.value, state.word_bonus, state.letters);
  u32& number = word_of_node_[state.node];
  if (number == 0) {
    words_.push_back({state.node, points, path_});
    number = u32(words_.size());
    return;
  }
  Word& word = words_[number - 1];
  if (points > word.points || (points == word.points && path_ < word.path)) {
    word.points = points;
    word.path = path_;
  }
}

Total BestPaths::hand_over(Findings findings) const {
  Total total{0, u32(words_.size())};
  for (const Word& word : words_) {
    total.score = std::min(total.score + word.points, kTooManyPoints);
    if (findings.nodes) findings.nodes->push_back(word.node);
    if (findings.points) findings.points->push_back(word.points);
    if (findings.paths) findings.paths->add(word.path);
  }
  return total;
}

}  // namespace boggle
