#include "terms.hpp"

#include "../radix.hpp"

namespace boggle::proof {
namespace {

// The hash table of `take_distinct` has at most so many places for each walk, and has to fit in the scratch space.
constexpr std::size_t kPlacesAWalk = 4;
constexpr std::size_t kWalksAStep = 16;  // of the pacer

constexpr std::size_t kTooFewToDeal = 64;

// A radix sort of terms that agree above those bits.
void sort_by_bits(std::span<Term> terms, u32 shift, u32 bits, Term* scratch) {
  if (bits == 0) return;
  if (terms.size() < kTooFewToDeal) return std::sort(terms.begin(), terms.end());
  const u32 width = bits_a_pass(bits, kMostBitsAPass);
  Term *from = terms.data(), *to = scratch;
  for (u32 done = 0; done < bits; done += width) {
    PileEnds ends;
    deal({from, terms.size()}, shift + done, width, ends, to);
    std::swap(from, to);
  }
  if (from == scratch) std::copy_n(scratch, terms.size(), terms.data());
}

}  // namespace

TermFinder::TermFinder(const Problem& problem, std::size_t most_terms, Pacer& pacer)
    : problem_(problem), pacer_(pacer), walks_(most_terms / kPlacesAWalk), terms_(most_terms), scratch_(most_terms) {}

std::span<const Term> TermFinder::find(const BoardClass& boards, const TermFormat& format) {
  faces_ = 0;
  cells_with_ = {};
  for (u32 cell = 0; cell < boards.size(); ++cell) {
    faces_ |= boards[cell];
    for_each_face(boards[cell], [&](Symbol symbol) {
      cells_with_[symbol] |= 1u << cell;
      digit_for_[symbol][cell] = 0;
    });
  }
  for (u32 level = 0; level < format.levels(); ++level)
    for (u32 digit = 1; digit <= format.face_count(level); ++digit)
      digit_for_[format.face(level, digit)][format.cell(level)] = format.with_digit(level, digit);
  has_fixed_cells_ = format.levels() < boards.size();
  term_count_ = all_points_ = 0;
  walks_[0] = {.digits = 0, .used = 0, .next = ~Cells{0}};
  extend({}, {walks_.data(), 1});
  sort(format.digit_bits());
  return terms();
}

// All the paths that spell `start` go down the trie together, so each node is read once.
void TermFinder::extend(WordStart start, std::span<Walk> walks) {
  pacer_.count(1 + walks.size() / kWalksAStep);
  for_each_face(problem_.trie[start.node].follows & faces_, [&](Symbol symbol) {
    const std::span<Walk> longer_walks = steps_to(symbol, walks);
    if (longer_walks.empty()) return;
    const WordStart longer = start.then(symbol, problem_);
    take_word(longer, longer_walks);
    extend(longer, longer_walks);
  });
}

// The walks that go one step further, on to that face. They are put just after these.
std::span<TermFinder::Walk> TermFinder::steps_to(Symbol symbol, std::span<Walk> walks) {
  const Cells able = cells_with_[symbol];
  const Term* const digit_for = digit_for_[symbol].data();
  const Cells* const neighbours = problem_.neighbours.data();
  const Walk* const last_with_room = walks_.data() + walks_.size() - kMaxCells;
  Walk* const first = walks.data() + walks.size();
  Walk* next = first;
  for (const Walk walk : walks) {
    if (next > last_with_room) throw TooLarge();
    for (Cells cells = walk.next & able; cells; cells &= cells - 1) {
      const u32 cell = lowest_bit(cells);
      const Cells used = walk.used | 1u << cell;
      *next++ = {walk.digits | digit_for[cell], used, neighbours[cell] & ~used};
    }
  }
  return {first, next};
}

void TermFinder::take_word(WordStart word, std::span<const Walk> walks) {
  const u32 points = word.points(problem_);
  if (!points) return;
  if (term_count_ + walks.size() > terms_.size()) throw TooLarge();
  all_points_ += points;
  if (has_fixed_cells_ && std::any_of(walks.begin(), walks.end(), [](const Walk& walk) { return walk.digits == 0; })) {
    terms_[term_count_++] = points;
    return;
  }
  // With neither, no two paths have the same digits.
  if (word.repeats || has_fixed_cells_) return take_distinct(points, walks);
  Term* next = terms_.data() + term_count_;
  for (const Walk& walk : walks) *next++ = walk.digits | points;
  term_count_ += walks.size();
}

// Takes the first walk with each set of digits. A hash table holds those so far, in which 0 is an empty place.
void TermFinder::take_distinct(u32 points, std::span<const Walk> walks) {
  const std::size_t places = std::bit_floor(kPlacesAWalk * walks.size());
  const int shift = 64 - std::countr_zero(places);
  Term* const table = scratch_.data();
  std::fill_n(table, places, 0);
  Term* next = terms_.data() + term_count_;
  for (const Walk& walk : walks) {
    // The digits are at the top, where multiplying would not mix them.
    std::size_t place = (walk.digits ^ walk.digits >> 32) * 0x9E37'79B9'7F4A'7C15 >> shift;
    while (table[place] && table[place] != walk.digits) place = (place + 1) & (places - 1);
    if (!table[place]) *next++ = walk.digits | points;
    table[place] = walk.digits;
  }
  term_count_ = next - terms_.data();
}

// One pass deals the terms out by their top bits. Most of the piles then fit in the cache, and are sorted there.
void TermFinder::sort(u32 digit_bits) {
  if (digit_bits == 0) return;
  const u32 top_bits = std::min(digit_bits, kMostBitsAPass);
  PileEnds ends;
  deal(terms(), 64 - top_bits, top_bits, ends, scratch_.data());
  std::swap(terms_, scratch_);
  for (u32 begin = 0; const u32 end : std::span(ends).first(1u << top_bits)) {
    sort_by_bits({terms_.data() + begin, end - begin}, 64 - digit_bits, digit_bits - top_bits, scratch_.data());
    pacer_.count((end - begin) / kWalksAStep);
    begin = end;
  }
}

}  // namespace boggle::proof
