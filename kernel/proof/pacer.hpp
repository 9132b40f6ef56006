// Gives the caller of a long search a turn now and then.
#pragma once

#include <functional>

#include "../symbols.hpp"

namespace boggle::proof {

// It may throw to abandon the search.
using Pause = std::function<void()>;

class Pacer {
 public:
  void use(const Pause& pause) { pause_ = &pause; }

  // A step is about as long as a miss in the cache, so the pauses come every few hundredths of a second.
  void count(u64 steps) {
    steps_ += steps;
    if (steps_ < next_pause_) return;
    next_pause_ = steps_ + kStepsAPause;
    (*pause_)();
  }

  u64 steps() const { return steps_; }

 private:
  static constexpr u64 kStepsAPause = 1 << 18;

  const Pause* pause_ = nullptr;
  u64 steps_ = 0, next_pause_ = kStepsAPause;
};

}  // namespace boggle::proof
