// What a word scores. The figures are Python's (see rules/scoring.py).
#pragma once

#include <map>
#include <string>
#include <vector>

#include "grid.hpp"
#include "trie.hpp"

namespace boggle {

// Word bonuses can make a score of any size. One that reaches this stays at it or above, and Python refuses the board.
// Plain faces cannot come near it, so their searches make no check.
constexpr u64 kTooManyPoints = u64{1} << 53;

struct Scoring {
  u32 min_length = 1;
  std::vector<u64> points;                     // by length in letters, up to the trie's depth
  u32 escape_digits = 0;                       // the symbols after kEscape that belong to the same letter
  std::map<std::string, u32> letter_values{};  // by each letter's symbols
  Points points_by_node{};                     // empty until `value_words`, and always if there are no values

  // On plain faces a word scores the same by any path, so its points can wait at its node.
  void value_words(const Trie& trie);

  u64 of_word(u32 node, u32 length) const { return points_by_node.empty() ? points[length] : points_by_node[node]; }
  u64 of_path(u64 value, u64 word_bonus, u32 length) const {
    const bool may_wrap = (value | word_bonus) >> 31;  // this spares the usual word a division
    if (may_wrap && word_bonus && value > kTooManyPoints / word_bonus) return kTooManyPoints;
    return value * word_bonus + points[length];
  }
};

}  // namespace boggle
