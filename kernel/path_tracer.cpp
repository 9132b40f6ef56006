#include "path_tracer.hpp"

#include <algorithm>

#include "compiler.hpp"

namespace boggle {
namespace {

constexpr u64 kRetreatsForEachWord = 100;  // on average; an ordinary board needs under one

char byte_at(std::string_view text, std::size_t at) { return at < text.size() ? text[at] : '\n'; }

bool starts_with(std::string_view bytes, std::span<const Symbol> symbols) {
  const auto same = [](Symbol symbol, char byte) { return symbol == symbol_of(byte); };
  return symbols.size() <= bytes.size() && std::equal(symbols.begin(), symbols.end(), bytes.begin(), same);
}

}  // namespace

PathTracer::PathTracer(const Found& found, const WordTable& table, NearSets& near)
    : words_(table.parts().in_symbols), retreats_left_(kRetreatsForEachWord * found.ranks.size()), grid_(found.grid) {
  // Asking for all the words first lets their cache misses overlap.
  for (const u32 rank : found.ranks) BOGGLE_PREFETCH(words_.from(rank).data());
  for (const Tail& tail : grid_.tails) {
    tails_[tail.cell] = &tail;
    with_tail_ |= u64{1} << tail.cell;
  }
  std::copy_n(near.of(grid_.rows, grid_.cols), grid_.cells(), near_.begin());
  for (u32 cell = 0; cell < grid_.cells(); ++cell) {
    with_head_[grid_.heads[cell]] |= u64{1} << cell;
    before_[grid_.heads[cell]] |= near_[cell];
  }
  for (u64& cells : before_) cells |= with_tail_;
}

// A look at the symbol after this one spares most retreats, each of which is a branch that goes wrong.
inline u64 PathTracer::cells_for(std::string_view text, std::size_t at) const {
  const char after = byte_at(text, at + 1);
  return with_head_[symbol_in_word(text[at])] & (before_[symbol_in_word(after)] | (0 - u64{after == '\n'}));
}

std::span<const u32> PathTracer::path_of(u32 rank) {
  const std::string_view text = words_.from(rank);
  struct Choice {
    u64 cells_left;
    std::size_t at;  // in the text
  } choices[NearSets::kMostCells];
  Choice choice{cells_for(text, 0), 0};
  u64 used = 0;
  for (std::size_t depth = 0;;) {
    if (!choice.cells_left) [[unlikely]] {
      if (depth == 0 || retreats_left_ == 0) return {};
      --retreats_left_;
      choice = choices[--depth];
      used ^= u64{1} << path_[depth];
      continue;
    }
    const u32 cell = lowest_bit(choice.cells_left);
    choice.cells_left &= choice.cells_left - 1;
    std::size_t next = choice.at + 1;
    if (with_tail_ >> cell & 1) [[unlikely]] {
      const std::span<const Symbol> tail = grid_.symbols_of(*tails_[cell]);
      if (!starts_with(text.substr(next), tail)) continue;
      next += tail.size();
    }
    path_[depth] = cell;
    if (byte_at(text, next) == '\n') return {path_.data(), depth + 1};
    choices[depth++] = choice;
    used |= u64{1} << cell;
    choice = {near_[cell] & ~used & cells_for(text, next), next};
  }
}

std::optional<Paths> trace_paths(const Found& found, const WordTable& table, const Adjacency& adjacency) {
  if (!PathTracer::is_small_enough(found.grid)) return std::nullopt;
  NearSets near(adjacency);
  PathTracer tracer(found, table, near);
  Paths paths;
  for (const u32 rank : found.ranks) {
    const std::span<const u32> path = tracer.path_of(rank);
    if (path.empty()) return std::nullopt;
    paths.add(path);
  }
  return paths;
}

}  // namespace boggle
