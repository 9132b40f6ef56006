// Turns the nodes that a search finds into words. A word's *rank* is its place in the alphabetical order.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "trie.hpp"

namespace boggle {

class WordTable {
 public:
  struct Entry {
    u32 start;                        // of its spelling, in `text`
    u32 letters;                      // the length that scores
    u32 symbols_start, symbols_size;  // in `symbols`
  };

  struct Parts {
    std::span<const u32> rank_of_node;
    std::span<const Entry> entries;  // by rank, and one more where the text ends
    std::string_view text;           // the spellings by rank, each with a line end
    std::string_view symbols;        // the lines that made the trie
  };

  // `words` are the lines that made the trie, and `spellings` say how to show each of them, in UTF-8.
  // `words` must outlive the table. Of a word that is repeated, the first spelling is kept. Throws
  // std::invalid_argument if `words` are others.
  WordTable(const Trie& trie, std::string_view words, std::string_view spellings, u32 escape_digits);
  // A view of parts that were made earlier. They must outlive it.
  explicit WordTable(Parts parts) : parts_(parts) {}
  WordTable(const WordTable&) = delete;
  WordTable& operator=(const WordTable&) = delete;

  const Parts& parts() const { return parts_; }
  u32 size() const { return u32(parts_.entries.size() - 1); }
  u32 rank_of(u32 node) const { return parts_.rank_of_node[node]; }
  u32 letters(u32 rank) const { return parts_.entries[rank].letters; }

  std::string_view spelling(u32 rank) const {
    const u32 start = parts_.entries[rank].start;
    return parts_.text.substr(start, parts_.entries[rank + 1].start - start - 1);
  }

  std::string_view in_symbols(u32 rank) const {
    return parts_.symbols.substr(parts_.entries[rank].symbols_start, parts_.entries[rank].symbols_size);
  }

 private:
  void append(std::string_view spelling, Entry entry);
  void finish();
  void sort();

  Parts parts_;
  ZeroedArray<u32> rank_of_node_;
  std::vector<Entry> entries_;
  std::string text_;
};

}  // namespace boggle
