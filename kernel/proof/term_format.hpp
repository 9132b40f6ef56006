// A term in 64 bits. A term is some points, which a board gets if it has certain faces on certain cells.
#pragma once

#include <span>

#include "problem.hpp"

namespace boggle::proof {

using Term = u64;

// A term has a digit for each level of the search, with the first level's at the top, and its points at the bottom.
// A level is a cell that has a choice of faces. Its digit is 0 if the term does not use the cell, and otherwise counts
// from 1 through its faces. A cell with one face needs no digit, since every board of the class has that face.
// So terms sort into the order of the tree's leaves.
class TermFormat {
 public:
  // `order` has the cell of each level. Throws TooLarge.
  TermFormat(const BoardClass& boards, std::span<const u32> order, u32 most_points);

  u32 levels() const { return levels_; }
  u32 digit_bits() const { return digit_bits_; }
  u32 cell(u32 level) const { return cells_[level]; }
  u32 face_count(u32 level) const { return face_counts_[level]; }
  Symbol face(u32 level, u32 digit) const { return faces_[level][digit]; }

  Term with_digit(u32 level, u32 digit) const { return Term{digit} << shifts_[level]; }
  u32 digit(Term term, u32 level) const { return u32(term >> shifts_[level]) & masks_[level]; }
  u32 points(Term term) const { return u32(term & point_mask_); }
  Term digits_from(u32 level, Term term) const { return term & digits_from_[level]; }

  // The first level at which the digits differ, or `levels()` if they are the same.
  u32 parting(Term one, Term other) const { return level_of_bit_[std::countl_zero((one ^ other) | 1)]; }

 private:
  u32 levels_, digit_bits_ = 0;
  Term point_mask_ = 0;
  std::array<u32, kMaxCells> cells_{}, face_counts_{}, shifts_{}, masks_{};
  std::array<std::array<Symbol, kSymbolCount>, kMaxCells> faces_{};
  std::array<Term, kMaxCells + 1> digits_from_{};
  std::array<u8, 64> level_of_bit_{};  // from the top
};

}  // namespace boggle::proof
