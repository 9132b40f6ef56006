// One search's view of the shared trie, less the words that it no longer needs to look for.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "trie.hpp"

namespace boggle {

// What a board could spell, judged by single symbols and pairs alone.
struct Supply {
  std::array<u32, kSymbolCount> stock{};    // how many of each symbol it has
  std::array<u32, kSymbolCount> follows{};  // the symbols that can come after each, and kWordEnds
};

// A node of the trie, and the symbol that led to it.
struct Prefix {
  u32 node;
  Symbol symbol;
};

class PrunedTrie {
 public:
  explicit PrunedTrie(const Trie& trie) : trie_(trie), dropped_(trie.size()) {}

  u32 follows(u32 node) const { return trie_[node].follows & ~dropped_[node]; }
  u32 child(u32 node, Symbol symbol) const { return trie_[node].base + symbol; }

  // Drops the word that `spelling` leads to from the root, and each prefix that has no other word left.
  void drop_word(std::span<const Prefix> spelling);
  void drop_words_beyond(Supply supply);
  void restore();

 private:
  void drop(u32 node, u32 symbols);

  const Trie& trie_;
  ZeroedArray<u32> dropped_;
  std::vector<u32> touched_;
};

}  // namespace boggle
