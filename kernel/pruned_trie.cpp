#include "pruned_trie.hpp"

#include <bit>

namespace boggle {

void PrunedTrie::drop(u32 node, u32 symbols) {
  if (!symbols) return;
  if (!dropped_[node]) touched_.push_back(node);
  dropped_[node] |= symbols;
}

void PrunedTrie::drop_word(std::span<const Prefix> spelling) {
  drop(spelling.back().node, kWordEnds);
  for (std::size_t depth = spelling.size() - 1; depth > 0 && !follows(spelling[depth].node); --depth)
    drop(spelling[depth - 1].node, bit_of(spelling[depth].symbol));
}

// Walks only the prefixes that the supply allows, with its own stack because words can be very long.
void PrunedTrie::drop_words_beyond(Supply supply) {
  struct Visit {
    Prefix prefix;
    u32 untried;
  };
  std::vector<Visit> stack{{{0, 0}, follows(0) & ~kWordEnds}};
  while (true) {
    auto& [prefix, untried] = stack.back();
    if (!untried) {
      const Prefix done = prefix;
      stack.pop_back();
      if (stack.empty()) return;
      ++supply.stock[done.symbol];
      if (!follows(done.node)) drop(stack.back().prefix.node, bit_of(done.symbol));
      continue;
    }
    const Symbol symbol = std::countl_zero(untried);
    untried ^= bit_of(symbol);
    if (supply.stock[symbol] == 0) {
      drop(prefix.node, bit_of(symbol));
      continue;
    }
    --supply.stock[symbol];
    const u32 next = child(prefix.node, symbol);
    drop(next, follows(next) & ~supply.follows[symbol]);
    stack.push_back({{next, symbol}, follows(next) & ~kWordEnds});
  }
}

void PrunedTrie::restore() {
  for (const u32 node : touched_) dropped_[node] = 0;
  touched_.clear();
}

}  // namespace boggle
