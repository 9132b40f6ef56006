// The baseline: the fastest published technique. Depth-first search over a popcount trie,
// trying only the letters that stand next to the current cell. throughput.py compiles it for this very CPU.
// Scope: a-z words, square boards of up to 25 cells, the letter q standing for the face "qu".
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <string>
#include <vector>

using u32 = std::uint32_t;

// Children are adjacent and in letter order, so a child's index is a popcount away.
struct Node {
  u32 mask;   // bits 0-25: child letters; bits 28-31: points if a word ends here
  u32 first;  // index of the first child
  u32 points() const { return mask >> 28; }
  u32 child(u32 letter_bit) const { return first + std::popcount(mask & (letter_bit - 1)); }
};

static std::vector<std::string> read_tokens(const char* path) {
  std::ifstream in(path);
  std::vector<std::string> tokens;
  for (std::string token; in >> token;) tokens.push_back(token);
  return tokens;
}

static u32 points_for(int letters) {
  constexpr u32 table[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
  return table[std::min(letters, 8)];
}

static std::vector<Node> build_trie(const std::vector<std::string>& listed) {
  std::vector<std::string> words;
  for (const auto& word : listed) {
    std::string faces;
    bool playable = true;
    for (size_t i = 0; playable && i < word.size(); ++i) {
      faces += word[i];
      if (word[i] == 'q') playable = word[++i] == 'u';
    }
    if (playable) words.push_back(faces);
  }
  std::sort(words.begin(), words.end());
  words.erase(std::unique(words.begin(), words.end()), words.end());

  struct Span {
    size_t begin, end, depth;
    int letters;
  };
  std::vector<Span> spans{{0, words.size(), 0, 0}};
  std::vector<Node> nodes;
  for (size_t i = 0; i < spans.size(); ++i) {
    auto [begin, end, depth, letters] = spans[i];
    Node node{0, u32(spans.size())};
    if (words[begin].size() == depth) node.mask = points_for(letters) << 28, ++begin;
    while (begin < end) {
      char letter = words[begin][depth];
      size_t next = begin;
      while (next < end && words[next][depth] == letter) ++next;
      node.mask |= 1u << (letter - 'a');
      spans.push_back({begin, next, depth + 1, letters + 1 + (letter == 'q')});
      begin = next;
    }
    nodes.push_back(node);
  }
  return nodes;
}

static std::vector<std::vector<int>> neighbours_of(int side) {
  std::vector<std::vector<int>> neighbours(side * side);
  for (int a = 0; a < side * side; ++a)
    for (int b = 0; b < side * side; ++b)
      if (a != b && std::abs(a / side - b / side) < 2 && std::abs(a % side - b % side) < 2) neighbours[a].push_back(b);
  return neighbours;
}

class DepthFirst {
 public:
  DepthFirst(std::vector<Node> trie, int side)
      : trie_(std::move(trie)), seen_(trie_.size()), neighbours_(neighbours_of(side)), cells_(side * side) {
    for (int cell = 0; cell < cells_; ++cell)
      for (int other : neighbours_[cell]) cells_near_[cell] |= 1u << other;
  }

  int score(const char* board) {
    ++board_number_;
    score_ = 0;
    std::fill_n(cells_with_, 26, 0);
    for (int cell = 0; cell < cells_; ++cell) {
      cells_with_[board[cell] - 'a'] |= 1u << cell;
      u32 letters = 0;
      for (int other : neighbours_[cell]) letters |= 1u << (board[other] - 'a');
      letters_near_[cell] = letters;
    }
    for (int cell = 0; cell < cells_; ++cell)
      if (u32 bit = 1u << (board[cell] - 'a'); trie_[0].mask & bit) visit(trie_[0].child(bit), cell, 1u << cell);
    return score_;
  }

 private:
  void visit(u32 index, int cell, u32 used) {
    Node node = trie_[index];
    if (node.points() && seen_[index] != board_number_) seen_[index] = board_number_, score_ += node.points();
    for (u32 letters = node.mask & letters_near_[cell]; letters; letters &= letters - 1) {
      int letter = std::countr_zero(letters);
      for (u32 open = cells_with_[letter] & cells_near_[cell] & ~used; open; open &= open - 1)
        visit(node.child(1u << letter), std::countr_zero(open), used | (open & -open));
    }
  }

  std::vector<Node> trie_;
  std::vector<u32> seen_;
  std::vector<std::vector<int>> neighbours_;
  int cells_, score_ = 0;
  u32 board_number_ = 0, cells_near_[25]{}, letters_near_[25], cells_with_[26];
};

#define EXPORT extern "C" __attribute__((visibility("default")))

EXPORT DepthFirst* yardstick_new(const char* words_path, int side) {
  return new DepthFirst(build_trie(read_tokens(words_path)), side);
}

// `boards` holds `count` boards of `cells` letters, end to end.
EXPORT long yardstick_total(DepthFirst* scorer, const char* boards, int count, int cells) {
  long total = 0;
  for (int board = 0; board < count; ++board) total += scorer->score(boards + board * cells);
  return total;
}
