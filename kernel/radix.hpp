// One pass of a radix sort. Comparing would mispredict so often that a sort would take as long as the search.
#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "compiler.hpp"
#include "symbols.hpp"

namespace boggle {

constexpr u32 kMostBitsAPass = 11;
using PileEnds = std::array<u32, 1 << kMostBitsAPass>;

// The width of each pass, if so many bits are to be sorted in as few equal ones as can be.
constexpr u32 bits_a_pass(u32 bits, u32 most) {
  const u32 passes = (bits + most - 1) / most;
  return passes ? (bits + passes - 1) / passes : 0;
}

// Copies the items in the order of so many of their bits. `ends` is given where those with each value end.
//
// Neighbours often share a pile, so the CPU learns to hold each load back until it knows where all earlier stores go.
// Taking a few items through each stage together makes it wait once for them all.
inline void deal(std::span<const u64> items, u32 shift, u32 bits, PileEnds& ends, u64* dealt) {
  constexpr std::size_t kBatch = 6;
  const u32 mask = (1u << bits) - 1;
  const std::size_t in_batches = items.size() / kBatch * kBatch;
  const auto piles_from = [&](std::size_t first) {
    std::array<std::size_t, kBatch> piles;
    BOGGLE_UNROLL(6)
    for (std::size_t i = 0; i < kBatch; ++i) {
      piles[i] = items[first + i] >> shift & mask;
      BOGGLE_KEEP_SCALAR(piles[i]);
    }
    return piles;
  };
  std::fill_n(ends.begin(), mask + 1, 0);
  for (std::size_t first = 0; first < in_batches; first += kBatch) {
    BOGGLE_UNROLL(6)
    for (const std::size_t pile : piles_from(first)) ++ends[pile];
  }
  for (const u64 item : items.subspan(in_batches)) ++ends[item >> shift & mask];
  std::exclusive_scan(ends.begin(), ends.begin() + mask + 1, ends.begin(), 0u);
  for (std::size_t first = 0; first < in_batches; first += kBatch) {
    auto places = piles_from(first);
    BOGGLE_UNROLL(6)
    for (std::size_t& place : places) place = ends[place]++;
    BOGGLE_UNROLL(6)
    for (std::size_t i = 0; i < kBatch; ++i) dealt[places[i]] = items[first + i];
  }
  for (const u64 item : items.subspan(in_batches)) dealt[ends[item >> shift & mask]++] = item;
}

}  // namespace boggle
