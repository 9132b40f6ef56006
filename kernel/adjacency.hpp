// Which cells touch. The rule is Python's (see board/adjacency.py); this lays its steps on a board of any size.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>
#include <utility>
#include <vector>

#include "symbols.hpp"

namespace boggle {

constexpr u32 kMaxNeighbours = 8;

// In order, and once each.
struct Neighbours {
  std::array<u32, kMaxNeighbours> cells{};
  u32 count = 0;

  const u32* begin() const { return cells.data(); }
  const u32* end() const { return cells.data() + count; }
};

class Adjacency {
 public:
  using Step = std::pair<int, int>;  // rows down, and columns across

  // Throws std::invalid_argument unless there are at most eight steps, of at most one cell each way.
  Adjacency(std::vector<Step> steps, bool wraps) : steps_(std::move(steps)), wraps_(wraps) {
    bool sound = steps_.size() <= kMaxNeighbours;
    for (const auto& [down, across] : steps_) sound &= std::abs(down) <= 1 && std::abs(across) <= 1;
    if (!sound) throw std::invalid_argument("these steps do not lead to the cells around");
  }

  Neighbours of(u32 rows, u32 cols, u32 cell) const {
    Neighbours near;
    for_each(rows, cols, cell, [&](u32 other) {
      if (std::find(near.begin(), near.end(), other) != near.end()) return;
      u32 place = near.count++;
      for (; place > 0 && near.cells[place - 1] > other; --place) near.cells[place] = near.cells[place - 1];
      near.cells[place] = other;
    });
    return near;
  }

  // The same as a set, on a board of up to 64 cells.
  u64 set_of(u32 rows, u32 cols, u32 cell) const {
    u64 near = 0;
    for_each(rows, cols, cell, [&](u32 other) { near |= u64{1} << other; });
    return near;
  }

 private:
  // On a narrow board that wraps, a cell may come twice.
  template <class Take>
  void for_each(u32 rows, u32 cols, u32 cell, Take take) const {
    const u32 row = cell / cols, col = cell % cols;
    for (const auto& [down, across] : steps_) {
      u32 to_row = row + down, to_col = col + across;  // a step back from 0 gives a number past any board
      if (wraps_) {
        to_row = (to_row + rows) % rows;
        to_col = (to_col + cols) % cols;
      }
      const u32 other = to_row * cols + to_col;
      if (to_row < rows && to_col < cols && other != cell) take(other);
    }
  }

  std::vector<Step> steps_;
  bool wraps_;
};

// Each cell's neighbours as a set. They are kept from one board to the next of the same shape.
class NearSets {
 public:
  static constexpr u32 kMostCells = 64;

  explicit NearSets(Adjacency adjacency) : adjacency_(std::move(adjacency)) {}

  const u64* of(u32 rows, u32 cols) {
    if (rows != rows_ || cols != cols_) {
      rows_ = rows;
      cols_ = cols;
      for (u32 cell = 0; cell < rows * cols; ++cell) sets_[cell] = adjacency_.set_of(rows, cols, cell);
    }
    return sets_.data();
  }

 private:
  const Adjacency adjacency_;
  u32 rows_ = 0, cols_ = 0;
  std::array<u64, kMostCells> sets_{};
};

}  // namespace boggle
