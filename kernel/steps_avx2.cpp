// The AVX2 loops. Only these functions are compiled for AVX2, so the module loads on any x86-64.
#include "steps.hpp"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#include <algorithm>
#include <bit>

#define AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt")]]

namespace boggle {
namespace {

using Lanes = __m256i;

AVX2 inline Lanes load(const void* from) { return _mm256_loadu_si256(static_cast<const Lanes*>(from)); }
AVX2 inline void store(u32* to, Lanes lanes) { _mm256_storeu_si256(reinterpret_cast<Lanes*>(to), lanes); }
AVX2 inline Lanes all(u32 value) { return _mm256_set1_epi32(int(value)); }
AVX2 inline u32 signs(Lanes lanes) { return _mm256_movemask_ps(_mm256_castsi256_ps(lanes)); }
AVX2 inline Lanes pack(Lanes lanes, u32 keep) {
  return _mm256_permutevar8x32_epi32(
      lanes, _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(&kPackOrder[keep]))));
}

// A shift by 32 or more gives 0, so a slot outside the word drops out with no test.
template <int Words>
AVX2 inline Lanes place_in_word(Lanes positions, int word) {
  return (positions & all(32 * Words - 1)) ^ all(32 * word);
}

// Independent loads, so their cache misses overlap. On Zen 3 this beats a gather.
AVX2 void fetch(const Node* nodes, const SlotTable& table, const u32* positions, u32 count, Node* out) {
  const u32 slot_bits = table.slot_bits, slot_mask = (1u << slot_bits) - 1;
  constexpr u64 kWholeBase = std::bit_cast<u64>(Node{0, ~0u});
#pragma GCC unroll 8
  for (u32 i = 0; i < count; ++i) {
    const u64 node = std::bit_cast<u64>(nodes[positions[i] >> slot_bits]);
    out[i] = std::bit_cast<Node>(node & (table.wanted[positions[i] & slot_mask] | kWholeBase));
  }
  std::fill_n(out + count, kLanes, Node{});
}

// One field of eight nodes, in order.
template <int Field>
AVX2 inline Lanes field_of(const Node* nodes) {
  const __m256 low = _mm256_castsi256_ps(load(nodes)), high = _mm256_castsi256_ps(load(nodes + 4));
  return _mm256_permute4x64_epi64(_mm256_castps_si256(_mm256_shuffle_ps(low, high, Field ? 0xDD : 0x88)), 0xD8);
}

// Eight states at a time.
template <int Words>
AVX2 void sift(const Node* nodes, const SlotTable& table, States states, u32 waiting, Sifted& out) {
  const u32 slot_bits = table.slot_bits, slot_mask = (1u << slot_bits) - 1, count = std::min(waiting, kBlock);
  fetch(nodes, table, states.position, count, out.fetched);

  std::size_t live = 0, hits = 0;
  for (u32 i = 0; i < count; i += kLanes) {
    const Lanes position = load(states.position + i);
    const Lanes follows = field_of<0>(out.fetched + i), base = field_of<1>(out.fetched + i);
    const u32 ends = signs(follows);
    store(out.hits + hits, pack(position, ends));
    hits += std::popcount(ends);

    const u32 keep = signs(_mm256_cmpgt_epi32(follows & all(~kWordEnds), _mm256_setzero_si256()));
    store(out.follows + live, pack(follows, keep));
    store(out.family + live, pack(_mm256_sllv_epi32(base, all(slot_bits)) | (position & all(slot_mask)), keep));
    for (int word = 0; word < Words; ++word) {
      const Lanes last = _mm256_srlv_epi32(all(kTopBit), place_in_word<Words>(position, word));
      store(out.used[word] + live, pack(load(states.used[word] + i) | last, keep));
    }
    live += std::popcount(keep);
  }
  out.live_count = live;
  out.hit_count = hits;
}

template <int Words>
AVX2 u32 stamp(const SlotTable& table, const Sifted& block, Stamps stamps, NewWords& out) {
  return stamp_hits<Words>(table, block, stamps, out);
}

// One state at a time, with a lane for each of its eight moves.
template <int Words>
AVX2 u32 expand(const SlotTable& table, const Sifted& live, States children) {
  const u32 slot_bits = table.slot_bits, slot_mask = (1u << slot_bits) - 1, count = live.live_count;
  std::size_t out = 0;
#pragma GCC unroll 4
  for (u32 i = 0; i < count; ++i) {
    const Lanes moves = load(table.moves[live.family[i] & slot_mask]);
    Lanes open = _mm256_sllv_epi32(all(live.follows[i]), _mm256_srlv_epi32(moves, all(slot_bits)));
    for (int word = 0; word < Words; ++word) {
      const Lanes used = all(live.used[word][i]);
      open = _mm256_andnot_si256(_mm256_sllv_epi32(used, place_in_word<Words>(moves, word)), open);
      store(children.used[word] + out, used);
    }
    const u32 keep = signs(open);
    store(children.position + out, _mm256_add_epi32(pack(moves, keep), all(live.family[i]) & all(~slot_mask)));
    out += std::popcount(keep);
  }
  return out;
}

}  // namespace

const CpuPath* avx2_path() {
  static constexpr CpuPath path{{sift<1>, stamp<1>, expand<1>}, {sift<2>, stamp<2>, expand<2>}, false};
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? &path : nullptr;
}

}  // namespace boggle

#else

const boggle::CpuPath* boggle::avx2_path() { return nullptr; }

#endif
