// The word list as a read-only double-array trie.
#pragma once

#include <string_view>
#include <vector>

#include "pages.hpp"
#include "symbols.hpp"

namespace boggle {

// Invariants:
// - The child of a node by `symbol` exists if `follows` has bit_of(symbol), and is node `base + symbol`.
//   Families interleave to fill each other's gaps, so a step costs one addition and no popcount.
// - Node 0 is the root, and no node's child.
// - Shallow nodes come first, so the levels that every board visits share few cache lines.
struct Node {
  u32 follows;  // the symbols that can come next, and kWordEnds
  u32 base;
};

class Trie {
 public:
  // `lines` holds a word a line, in any order. Repeats count once and blank lines are skipped.
  // Throws std::invalid_argument for a byte that is no symbol, std::length_error if too large.
  explicit Trie(std::string_view lines);

  const Node* nodes() const { return nodes_.data(); }
  const Node& operator[](u32 index) const { return nodes_[index]; }
  u32 size() const { return size_; }
  u32 word_count() const { return word_count_; }
  u32 depth() const { return depth_; }  // the symbols in the longest word
  std::vector<u32> word_nodes() const;  // in the order of the words' bytes

 private:
  ZeroedArray<Node> nodes_;
  u32 size_ = 0;
  u32 word_count_ = 0;
  u32 depth_ = 0;
};

}  // namespace boggle
