// How the caller of a long search gets a turn.
#pragma once

#include <functional>

namespace boggle {

// Called every few hundredths of a second. It may throw to abandon the search.
using StopCheck = std::function<void()>;

}  // namespace boggle
