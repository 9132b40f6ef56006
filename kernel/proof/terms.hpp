// A class's score as a sum of terms.
//
// There is one for each word and each choice of faces that lays it on the board, by however many paths. A word that
// needs no choice has just one. A board that makes two such choices gets the word twice, so the sum is never too low.
//
// Words of one *shape*, such as consonant, vowel, consonant, have the same paths, so those are found once for them all.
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
  // Faces that the same cells may show. A shape is a run of kinds.
  struct Kind {
    Faces faces;
    Cells cells;
  };

  // The start of a word.
  struct Prefix {
    u32 node = 0, length = 0, value = 0;
    Faces faces = 0;
    std::array<Symbol, kMaxCells> symbols{};  // and then 0s
  };

  // A path that fits a shape.
  struct Walk {
    std::array<u8, kMaxCells> cells;
    Cells used, next;
  };

  static std::vector<Kind> kinds_in(const BoardClass& boards);
  void extend(u32 depth, std::span<Walk> walks);
  std::span<Walk> steps_to(Cells able, u32 depth, std::span<Walk> walks);
  void lengthen_prefixes(Faces faces, u32 depth);
  void take_word(const Prefix& word, u32 depth, std::span<const Walk> walks);
  std::size_t keep_distinct(std::span<Term> terms);
  void sort(u32 digit_bits);
  std::span<const Term> terms() const { return {terms_.data(), term_count_}; }

  const Problem& problem_;
  Pacer& pacer_;
  // Those of each start of the current shape: the prefixes by depth, and the walks end to end.
  std::array<std::vector<Prefix>, kMaxCells + 1> prefixes_;
  ZeroedArray<Walk> walks_;
  ZeroedArray<Term> terms_, scratch_;
  std::size_t term_count_ = 0;

  // Of the current class.
  u64 all_points_ = 0;
  bool has_fixed_cells_ = false;
  std::vector<Kind> kinds_;
  std::array<std::array<Term, kMaxCells>, kSymbolCount> digit_for_{};  // by symbol and cell; 0 for a fixed cell
};

}  // namespace boggle::proof
