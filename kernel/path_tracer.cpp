#include "path_tracer.hpp"

#include <algorithm>
#include <array>

#include "compiler.hpp"

namespace boggle {
namespace {

constexpr u32 kMaxTracedCells = 64;
constexpr u64 kStepsForEachWord = 200;  // on average; an ordinary board needs under 10

class Tracer {
 public:
  Tracer(const Grid& grid, const Adjacency& adjacency, u64 steps, std::vector<u32>& path)
      : steps_left_(steps), path_(path) {
    for (u32 cell = 0; cell < grid.cells(); ++cell) {
      cells_with_head_[grid.heads[cell]] |= u64{1} << cell;
      near_[cell] = adjacency.set_of(grid.rows, grid.cols, cell);
    }
    for (const Tail& tail : grid.tails) tails_[tail.cell] = grid.symbols_of(tail);
  }

  // Adds cells to the path that spell `rest`, the first of them among `choices`. Returns false, having added none,
  // if there are no such cells or the steps run out.
  bool spell(std::string_view rest, u64 choices, u64 used) {
    for (u64 cells = choices & cells_with_head_[symbol_of(rest[0])]; cells && steps_left_; cells &= cells - 1) {
      --steps_left_;
      const u32 cell = lowest_bit(cells);
      if (!starts_with(rest.substr(1), tails_[cell])) continue;
      const std::string_view after = rest.substr(1 + tails_[cell].size());
      path_.push_back(cell);
      if (after.empty() || spell(after, near_[cell] & ~used, used | u64{1} << cell)) return true;
      path_.pop_back();
    }
    return false;
  }

 private:
  static bool starts_with(std::string_view bytes, std::span<const Symbol> symbols) {
    const auto same = [](Symbol symbol, char byte) { return symbol == symbol_of(byte); };
    return symbols.size() <= bytes.size() && std::equal(symbols.begin(), symbols.end(), bytes.begin(), same);
  }

  std::array<u64, kSymbolCount> cells_with_head_{};
  std::array<u64, kMaxTracedCells> near_{};
  std::array<std::span<const Symbol>, kMaxTracedCells> tails_{};
  u64 steps_left_;
  std::vector<u32>& path_;
};

}  // namespace

std::optional<Paths> trace_paths(const Found& found, const WordTable& table, const Adjacency& adjacency) {
  if (found.grid.cells() > kMaxTracedCells) return std::nullopt;
  // Asking for all the words first lets their cache misses overlap.
  for (const u32 rank : found.ranks) BOGGLE_PREFETCH(table.parts().in_symbols.start(rank));
  Paths paths;
  paths.ends.reserve(found.ranks.size());
  paths.cells.reserve(8 * found.ranks.size());
  Tracer tracer(found.grid, adjacency, kStepsForEachWord * found.ranks.size(), paths.cells);
  for (const u32 rank : found.ranks) {
    if (!tracer.spell(table.in_symbols(rank), ~u64{0}, 0)) return std::nullopt;
    paths.end_path();
  }
  return paths;
}

}  // namespace boggle
