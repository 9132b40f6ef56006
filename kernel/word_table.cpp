#include "word_table.hpp"

#include <algorithm>
#include <stdexcept>

#include "merge_sort.hpp"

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
  if (std::max(words.size(), spellings.size()) > ~u32{0}) throw std::length_error("the word list is too large");
  spelling_starts_.reserve(trie.word_count());
  symbol_starts_.reserve(trie.word_count());
  std::vector<bool> listed(trie.size());
  Walker walker(trie);
  std::string_view words_left = words, spellings_left = spellings, previous;
  bool sorted = true;
  for (std::string_view word = take_line(words_left); !word.empty(); word = take_line(words_left)) {
    const std::string_view spelling = take_line(spellings_left);
    if (spelling.empty()) throw std::invalid_argument("a word has no spelling");
    const u32 node = walker.node_of(word, word.size() + words_left.size());
    if (listed[node]) continue;
    listed[node] = true;
    rank_of_node_[node] = u32(spelling_starts_.size());
    spelling_starts_.push_back(u32(spelling.data() - spellings.data()));
    symbol_starts_.push_back(u32(word.data() - words.data()));
    sorted = sorted && previous < spelling;  // UTF-8 sorts as its characters do
    previous = spelling;
  }
  if (spelling_starts_.size() != trie.word_count()) throw std::invalid_argument("some words of the trie are missing");
  parts_ = {{rank_of_node_.data(), trie.size()}, {spellings, spelling_starts_}, {words, symbol_starts_}, escape_digits};
  if (!sorted) sort();
}

u32 WordTable::letters(u32 rank) const {
  const std::string_view word = in_symbols(rank);
  const auto escapes = std::count(word.begin(), word.end(), byte_of(kEscape));
  return letters_in(u32(word.size()), u32(escapes), parts_.escape_digits);
}

// Until now, a word's rank has been its place in the list.
void WordTable::sort() {
  struct Word {
    std::string_view spelling;
    u32 symbol_start, old_rank;
  };
  std::vector<Word> words(size());
  for (u32 rank = 0; rank < size(); ++rank) words[rank] = {spelling(rank), symbol_starts_[rank], rank};
  sort_by_merging_runs(words, [](const Word& a, const Word& b) { return a.spelling < b.spelling; });

  std::vector<u32> new_ranks(size());
  for (u32 rank = 0; rank < size(); ++rank) {
    spelling_starts_[rank] = u32(words[rank].spelling.data() - parts_.spellings.text.data());
    symbol_starts_[rank] = words[rank].symbol_start;
    new_ranks[words[rank].old_rank] = rank;
  }
  for (u32& rank : std::span(rank_of_node_.data(), rank_of_node_.size())) rank = new_ranks[rank];
}

}  // namespace boggle
