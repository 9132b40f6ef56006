// Counts a proof's work, and calls the stop check now and then.
#pragma once

#include "../stop_check.hpp"
#include "../symbols.hpp"

namespace boggle::proof {

class Pacer {
 public:
  void use(const StopCheck& stop_check) { stop_check_ = &stop_check; }

  // A step is about as long as a miss in the cache, so the checks come every few hundredths of a second.
  void count(u64 steps) {
    steps_ += steps;
    if (steps_ < next_check_) return;
    next_check_ = steps_ + kStepsPerStopCheck;
    (*stop_check_)();
  }

  u64 steps() const { return steps_; }

 private:
  static constexpr u64 kStepsPerStopCheck = 1 << 18;

  const StopCheck* stop_check_ = nullptr;
  u64 steps_ = 0, next_check_ = kStepsPerStopCheck;
};

}  // namespace boggle::proof
