// What a proof is about, and the classes of boards that it works on. docs/proofs.md describes the method, and
// workshop/proof/reference.py is the same in a page of Python.
#pragma once

#include <array>
#include <bit>
#include <vector>

#include "../compiler.hpp"
#include "../trie.hpp"

namespace boggle::proof {

constexpr u32 kMaxCells = 16;
constexpr u32 kMaxPoints = 1 << 30;  // for a length, and for a word's faces together

using Cells = u32;  // a set, with cell n at bit n
using Faces = u32;  // a set of symbols, as in `Node::follows`

// A face is one symbol here, even Qu, and the trie's words are spelt in those. Every one of them counts.
struct Problem {
  const Trie& trie;
  std::vector<Cells> neighbours;  // by cell
  std::vector<u32> points;        // by length in letters
  std::vector<u32> letters;       // by symbol: how many its face has
  std::vector<u32> values;        // by symbol: what its face adds to a word's points

  u32 cells() const { return u32(neighbours.size()); }

  static u32 largest(const std::vector<u32>& numbers) { return *std::max_element(numbers.begin(), numbers.end()); }

  // No word scores more.
  u32 most_points() const { return largest(points) + cells() * largest(values); }

  // Whether the tables are long enough, and the points small enough, for any word that the cells can hold.
  bool is_sound() const {
    if (cells() < 1 || cells() > kMaxCells || letters.size() != kSymbolCount || values.size() != kSymbolCount)
      return false;
    if (points.size() <= u64{cells()} * largest(letters)) return false;
    return largest(points) <= kMaxPoints && largest(values) <= kMaxPoints / kMaxCells;
  }
};

// Thrown when a class needs more memory or more bits than there are, or for another reason is better done in halves.
struct TooLarge {};

// For each cell, the faces that it may show. No set is empty.
using BoardClass = std::vector<Faces>;

// Calls `take` with each member of a set, in order.
template <class Take>
void for_each_face(Faces faces, Take take) {
  for (; faces; faces &= ~bit_of(std::countl_zero(faces))) take(Symbol(std::countl_zero(faces)));
}

}  // namespace boggle::proof
