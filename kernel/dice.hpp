// Rolls exactly the boards that DiceSet.roll does in Python. A test holds the two together.
#pragma once

#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

#include "grid.hpp"

namespace boggle {

class Dice {
 public:
  using Die = std::vector<std::string>;  // faces, spelt in symbols

  Dice(std::vector<Die> dice, u32 rows, u32 cols)
      : dice_(std::move(dice)), bag_(dice_.size()), rows_(rows), cols_(cols) {
    bool sound = !dice_.empty() && rows && cols && u64{rows} * cols <= kMaxCells;
    for (const Die& die : dice_) {
      sound &= !die.empty();
      for (const std::string& face : die) sound &= !face.empty();
    }
    if (!sound) throw std::invalid_argument("these dice cannot be rolled");
  }

  u32 cells() const { return rows_ * cols_; }

  const Grid& roll(u64 seed, u64 index, Grid& grid) {
    grid.clear();
    grid.rows = rows_;
    grid.cols = cols_;
    grid.heads.resize(cells());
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
      grid.set_face(cell, die[(draw & 0xFFFF'FFFF) * die.size() >> 32]);
    }
    return grid;
  }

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
  u32 rows_, cols_;
};

}  // namespace boggle
