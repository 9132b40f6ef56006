// Seeded input for the programs that the sanitizers watch, and their one check.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>

#include "../symbols.hpp"

namespace boggle {

inline std::mt19937 random_bits(1);

inline u32 below(u32 limit) { return random_bits() % limit; }

inline void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "failed: %s\n", what);
  std::exit(1);
}

inline std::string random_text(u32 length, std::string_view letters) {
  std::string text;
  while (text.size() < length) text += letters[below(letters.size())];
  return text;
}

}  // namespace boggle
