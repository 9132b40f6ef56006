#include "word_table.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "lines.hpp"

namespace boggle {
namespace {

// Finds the nodes of a series of words. It starts each where it parts from the last, as most lists are sorted.
class Walker {
 public:
  explicit Walker(const Trie& trie) : trie_(trie), nodes_(trie.depth() + 1) {}

  // `readable` is as for shared_length. Throws std::invalid_argument if the trie lacks the word.
  u32 node_of(std::string_view word, std::size_t readable) {
    std::size_t depth = previous_.empty() ? 0 : shared_length(word, previous_, readable);
    u32 node = nodes_[depth];
    for (; depth < word.size() && trie_[node].follows & bit_of(symbol_of(word[depth])); ++depth)
      node = nodes_[depth + 1] = trie_[node].base + symbol_of(word[depth]);
    if (depth < word.size() || !(trie_[node].follows & kWordEnds)) throw std::invalid_argument("the trie lacks a word");
    previous_ = word;
    return node;
  }

 private:
  const Trie& trie_;
  std::string_view previous_;
  std::vector<u32> nodes_;  // along the previous word
};

}  // namespace

WordTable::WordTable(const Trie& trie, std::string_view words, std::string_view spellings, u32 escape_digits)
    : rank_of_node_(trie.size()) {
  if (spellings.size() >= ~u32{0}) throw std::length_error("the word list is too large");
  parts_.symbols = words;
  entries_.reserve(trie.word_count() + 1);
  text_.reserve(spellings.size() + 1);
  const bool has_escapes = words.find(byte_of(kEscape)) != words.npos;
  std::vector<bool> listed(trie.size());
  Walker walker(trie);
  std::string_view previous;
  bool sorted = true;
  for (std::string_view word = take_line(words); !word.empty(); word = take_line(words)) {
    const std::string_view spelling = take_line(spellings);
    const u32 node = walker.node_of(word, word.size() + words.size());
    if (listed[node]) continue;
    listed[node] = true;
    rank_of_node_[node] = u32(entries_.size());
    const u32 escapes = has_escapes ? u32(std::count(word.begin(), word.end(), byte_of(kEscape))) : 0;
    const u32 letters = letters_in(u32(word.size()), escapes, escape_digits);
    append(spelling, {0, letters, u32(word.data() - parts_.symbols.data()), u32(word.size())});
    sorted = sorted && previous < spelling;  // UTF-8 sorts as its characters do
    previous = spelling;
  }
  if (entries_.size() != trie.word_count()) throw std::invalid_argument("some words of the trie are missing");
  finish();
  if (!sorted) sort();
}

void WordTable::append(std::string_view spelling, Entry entry) {
  entry.start = u32(text_.size());
  entries_.push_back(entry);
  text_.append(spelling).push_back('\n');
}

void WordTable::finish() {
  entries_.push_back({u32(text_.size()), 0, 0, 0});
  parts_ = {{rank_of_node_.data(), rank_of_node_.size()}, entries_, text_, parts_.symbols};
}

void WordTable::sort() {
  std::vector<u32> old_ranks(size());
  std::iota(old_ranks.begin(), old_ranks.end(), 0);
  // A merge sort, which suits a list that is nearly sorted.
  std::stable_sort(old_ranks.begin(), old_ranks.end(), [&](u32 a, u32 b) { return spelling(a) < spelling(b); });

  const std::vector<Entry> old_entries = std::exchange(entries_, {});
  const std::string old_text = std::exchange(text_, {});
  const WordTable old({{}, old_entries, old_text, {}});
  entries_.reserve(old_entries.size());
  text_.reserve(old_text.size());
  std::vector<u32> new_ranks(old_ranks.size());
  for (const u32 old_rank : old_ranks) {
    new_ranks[old_rank] = u32(entries_.size());
    append(old.spelling(old_rank), old_entries[old_rank]);
  }
  for (u32& rank : std::span(rank_of_node_.data(), rank_of_node_.size())) rank = new_ranks[rank];
  finish();
}

}  // namespace boggle
