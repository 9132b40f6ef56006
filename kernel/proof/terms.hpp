// A class's score as a sum of terms.
//
// There is one for each word and each choice of faces that lays it on the board, by however many paths. A word that
// needs no choice has just one. A board that makes two such choices gets the word twice, so the sum is never too low.
#pragma once

#include <span>

#include "pacer.hpp"
#include "term_format.hpp"

namespace boggle::proof {

class TermFinder {
 public:
  TermFinder(const Problem& problem, std::size_t most_terms, Pacer& pacer);

  // The class's terms in the order of their digits, which last until the next call. Throws TooLarge.
  std::span<const Term> find(const BoardClass& boards, const TermFormat& format);

  // The points of all the words that it found, once each. No board of the class scores more.
  u64 all_points() const { return all_points_; }

 private:
  // A path that spells the start of a word.
  struct Walk {
    Term digits;
    Cells used, next;
  };

  void extend(WordStart start, std::span<Walk> walks);
  std::span<Walk> steps_to(Symbol symbol, std::span<Walk> walks);
  void take_word(WordStart word, std::span<const Walk> walks);
  void take_distinct(u32 points, std::span<const Walk> walks);
  void sort(u32 digit_bits);
  std::span<const Term> terms() const { return {terms_.data(), term_count_}; }

  const Problem& problem_;
  Pacer& pacer_;
  ZeroedArray<Walk> walks_;  // those of each start of the current word, end to end
  ZeroedArray<Term> terms_, scratch_;
  std::size_t term_count_ = 0;

  // Of the current class.
  u64 all_points_ = 0;
  bool has_fixed_cells_ = false;
  Faces faces_ = 0;
  std::array<Cells, kSymbolCount> cells_with_{};
  std::array<std::array<Term, kMaxCells>, kSymbolCount> digit_for_{};  // by symbol and cell
};

}  // namespace boggle::proof
