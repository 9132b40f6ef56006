// Rolls exactly the boards that DiceSet.roll does in Python. A test holds the two together.
#pragma once

#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

#include "grid.hpp"

namespace boggle {

// Dice whose faces are of any type: symbols for a search, or Python's own strings for printing.
template <class Face>
class DiceOf {
 public:
  using Die = std::vector<Face>;

  DiceOf(std::vector<Die> dice, u32 rows, u32 cols)
      : rows(rows), cols(cols), dice_(std::move(dice)), bag_(dice_.size()) {
    bool sound = !dice_.empty() && rows && cols && u64{rows} * cols <= kMaxCells;
    for (const Die& die : dice_) sound &= !die.empty();
    if (!sound) throw std::invalid_argument("these dice cannot be rolled");
  }

  u32 cells() const { return rows * cols; }

  // Calls `put(cell, face)` for each cell, in order, of board number `index` in the seed's series.
  template <class Put>
  void roll(u64 seed, u64 index, Put put) {
    u64 state = mix(mix(seed) + index * kGoldenGap), left = 0;
    // Locals, because a write to a byte makes the compiler load every member again.
    const Die* const dice = dice_.data();
    u32* const bag = bag_.data();
    for (u32 cell = 0, count = cells(); cell < count; ++cell) {
      if (left == 0) {
        std::iota(bag_.begin(), bag_.end(), 0);
        left = bag_.size();
      }
      const u64 draw = mix(state += kGoldenGap);
      u32& taken = bag[(draw >> 32) * left >> 32];
      const Die& die = dice[taken];
      taken = bag[--left];
      put(cell, die[(draw & 0xFFFF'FFFF) * die.size() >> 32]);
    }
  }

  const u32 rows, cols;

 private:
  // SplitMix64
  static constexpr u64 kGoldenGap = 0x9E37'79B9'7F4A'7C15;
  static constexpr u64 mix(u64 number) {
    number = (number ^ number >> 30) * 0xBF58'476D'1CE4'E5B9;
    number = (number ^ number >> 27) * 0x94D0'49BB'1331'11EB;
    return number ^ number >> 31;
  }

  std::vector<Die> dice_;
  std::vector<u32> bag_;
};

// Dice whose faces are spelt in symbols.
class Dice : public DiceOf<std::string> {
 public:
  Dice(const std::vector<Die>& dice, u32 rows, u32 cols) : DiceOf(dice, rows, cols) {
    for (const Die& die : dice)
      for (const std::string& face : die)
        if (face.empty()) throw std::invalid_argument("a face of these dice is empty");
  }

  // Returns `grid`, filled with board number `index` in the seed's series.
  const Grid& roll(u64 seed, u64 index, Grid& grid) {
    grid.clear();
    grid.rows = rows;
    grid.cols = cols;
    grid.heads.resize(cells());
    DiceOf::roll(seed, index, [&grid](u32 cell, const std::string& face) { grid.set_face(cell, face); });
    return grid;
  }
};

}  // namespace boggle
