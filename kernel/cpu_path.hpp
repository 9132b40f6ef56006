// The inner loops of the two fast searches, for each kind of CPU.
#pragma once

#include <stdexcept>
#include <string_view>
#include <vector>

#include "frontier_steps.hpp"
#include "stack_steps.hpp"

namespace boggle {

struct CpuPath {
  std::string_view name;
  StackSteps stack;
  FrontierSteps frontier;
};

// All but the last are null where this CPU cannot run them.
const CpuPath* avx2_path();
const CpuPath* avx512_path();
const CpuPath* neon_path();
const CpuPath* wasm_path();
const CpuPath* portable_path();

// Those that run here, with the one to use first.
inline std::vector<const CpuPath*> cpu_paths() {
  std::vector paths{avx512_path(), avx2_path(), neon_path(), wasm_path(), portable_path()};
  std::erase(paths, nullptr);
  return paths;
}

// Throws std::invalid_argument unless it runs here.
inline const CpuPath* cpu_path_named(std::string_view name) {
  for (const CpuPath* path : cpu_paths())
    if (path->name == name) return path;
  throw std::invalid_argument("this machine has no such search path");
}

}  // namespace boggle
