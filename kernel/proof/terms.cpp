#include "terms.hpp"

#include <map>

#include "../radix.hpp"

namespace boggle::proof {
namespace {

constexpr std::size_t kTermsAWalk = 6;    // of room
constexpr std::size_t kPlacesATerm = 16;  // in the hash table, so that a collision is too rare to mispredict often
constexpr std::size_t kWalksAStep = 16;   // of the pacer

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
    : problem_(problem), pacer_(pacer), walks_(most_terms / kTermsAWalk), terms_(most_terms), scratch_(most_terms) {}

std::span<const Term> TermFinder::find(const BoardClass& boards, const TermFormat& format) {
  kinds_ = kinds_in(boards);
  digit_for_ = {};
  for (u32 level = 0; level < format.levels(); ++level)
    for (u32 digit = 1; digit <= format.face_count(level); ++digit)
      digit_for_[format.face(level, digit)][format.cell(level)] = format.with_digit(level, digit);
  has_fixed_cells_ = format.levels() < boards.size();
  term_count_ = all_points_ = 0;
  walks_[0] = {.cells = {}, .used = 0, .next = ~Cells{0}};
  prefixes_[0] = {Prefix()};
  extend(0, {walks_.data(), 1});
  sort(format.digit_bits());
  return terms();
}

std::vector<TermFinder::Kind> TermFinder::kinds_in(const BoardClass& boards) {
  std::array<Cells, kSymbolCount> cells_with{};
  for (u32 cell = 0; cell < boards.size(); ++cell)
    for_each_face(boards[cell], [&](Symbol symbol) { cells_with[symbol] |= 1u << cell; });
  std::map<Cells, Faces> faces_on;
  for (u32 symbol = 0; symbol < kSymbolCount; ++symbol)
    if (cells_with[symbol]) faces_on[cells_with[symbol]] |= bit_of(symbol);
  std::vector<Kind> kinds;
  for (const auto& [cells, faces] : faces_on) kinds.push_back({faces, cells});
  return kinds;
}

// Takes the words of every longer shape that starts with the current one.
void TermFinder::extend(u32 depth, std::span<Walk> walks) {
  Faces follows = 0;
  for (const Prefix& prefix : prefixes_[depth]) follows |= problem_.trie[prefix.node].follows;
  for (const Kind kind : kinds_) {
    if (!(follows & kind.faces)) continue;
    pacer_.count(1 + (prefixes_[depth].size() + walks.size()) / kWalksAStep);
    const std::span<Walk> longer_walks = steps_to(kind.cells, depth, walks);
    if (longer_walks.empty()) continue;
    lengthen_prefixes(kind.faces, depth);
    for (const Prefix& prefix : prefixes_[depth + 1])
      if (problem_.trie[prefix.node].follows & kWordEnds) take_word(prefix, depth + 1, longer_walks);
    extend(depth + 1, longer_walks);
  }
}

// The walks that go one step further, on to one of those cells. They are put just after these.
std::span<TermFinder::Walk> TermFinder::steps_to(Cells able, u32 depth, std::span<Walk> walks) {
  const Cells* const neighbours = problem_.neighbours.data();
  const Walk* const last_with_room = walks_.data() + walks_.size() - kMaxCells;
  Walk* const first = walks.data() + walks.size();
  Walk* next = first;
  for (const Walk walk : walks) {
    if (next > last_with_room) throw TooLarge();
    for (Cells cells = walk.next & able; cells; cells &= cells - 1) {
      const u32 cell = lowest_bit(cells);
      const Cells used = walk.used | 1u << cell;
      *next = {walk.cells, used, neighbours[cell] & ~used};
      next++->cells[depth] = u8(cell);
    }
  }
  return {first, next};
}

// Those of the next depth become the ones that go on from this depth's by one of those faces.
void TermFinder::lengthen_prefixes(Faces faces, u32 depth) {
  prefixes_[depth + 1].clear();
  for (const Prefix& prefix : prefixes_[depth]) {
    const Node node = problem_.trie[prefix.node];
    for_each_face(node.follows & faces, [&](Symbol symbol) {
      Prefix& longer = prefixes_[depth + 1].emplace_back(prefix);
      longer.node = node.base + symbol;
      longer.length += problem_.letters[symbol];
      longer.value += problem_.values[symbol];
      longer.faces |= bit_of(symbol);
      longer.symbols[depth] = symbol;
    });
  }
}

void TermFinder::take_word(const Prefix& word, u32 depth, std::span<const Walk> walks) {
  const u32 points = problem_.points[word.length] + word.value;
  if (!points) return;
  if (term_count_ + walks.size() > terms_.size()) throw TooLarge();
  pacer_.count(walks.size() / kWalksAStep);
  all_points_ += points;
  const std::span<Term> terms(terms_.data() + term_count_, walks.size());
  std::fill(terms.begin(), terms.end(), points);
  // Four faces at a time. Past the word's end is the symbol 0, which has no digits.
  for (u32 place = 0; place < depth; place += 4) {
    const auto &a = digit_for_[word.symbols[place]], &b = digit_for_[word.symbols[place + 1]];
    const auto &c = digit_for_[word.symbols[place + 2]], &d = digit_for_[word.symbols[place + 3]];
    for (std::size_t i = 0; i < walks.size(); ++i) {
      const u8* const cells = &walks[i].cells[place];
      terms[i] |= a[cells[0]] | b[cells[1]] | c[cells[2]] | d[cells[3]];
    }
  }
  if (has_fixed_cells_ && std::find(terms.begin(), terms.end(), points) != terms.end()) {
    terms_[term_count_++] = points;
    return;
  }
  // With neither, no two paths have the same digits.
  const bool repeats_a_face = u32(std::popcount(word.faces)) < depth;
  term_count_ += repeats_a_face || has_fixed_cells_ ? keep_distinct(terms) : terms.size();
}

// Moves one of each to the front, and gives their number. A hash table holds those so far, with 0 in an empty place.
std::size_t TermFinder::keep_distinct(std::span<Term> terms) {
  const std::size_t places = std::bit_floor(std::min(kPlacesATerm * terms.size(), scratch_.size()));
  const int shift = 64 - std::countr_zero(places);
  Term* const table = scratch_.data();
  std::fill_n(table, places, 0);
  std::size_t kept = 0;
  for (const Term term : terms) {
    // The digits are at the top, where multiplying would not mix them.
    std::size_t place = (term ^ term >> 32) * 0x9E37'79B9'7F4A'7C15 >> shift;
    // One branch asks whether the place is neither empty nor this term's, and none asks which.
    while (std::min(table[place], table[place] ^ term)) place = (place + 1) & (places - 1);
    terms[kept] = term;
    kept += !table[place];
    table[place] = term;
  }
  return kept;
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
