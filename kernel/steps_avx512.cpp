// The stack search's steps in the 16 lanes of AVX-512, where a whole table of 32 words fits in two registers. Larger
// boards are left to AVX2. With BOGGLE_EMULATE_AVX512, the library SIMDe stands in for the CPU, for the tests.
//
// It needs the extensions VBMI and GFNI, which came with Ice Lake and Zen 4. That leaves out the first CPUs with
// AVX-512, which slow their clocks to run it.
#include <array>

#include "cpu_path.hpp"

#if defined(BOGGLE_EMULATE_AVX512) || (defined(__x86_64__) && defined(__GNUC__))

#ifdef BOGGLE_EMULATE_AVX512
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#include <simde/x86/gfni.h>
#define VECTOR_CODE
#else
#ifndef __clang__  // GCC 12 warns of its own header
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <immintrin.h>
#define VECTOR_CODE __attribute__((target("avx512f,avx512cd,avx512bw,avx512vbmi,gfni,popcnt")))
#endif

namespace boggle {
namespace {

using Lanes = __m512i;
using Mask = std::uint16_t;

constexpr u32 kWidth = 16;
constexpr u32 kGroups = 10;
constexpr u32 kUnderWay = 8;
static_assert(kGroups <= kMaxGroups);

VECTOR_CODE inline Lanes load(const void* from) { return _mm512_loadu_si512(from); }
VECTOR_CODE inline void store(void* to, Lanes lanes) { _mm512_storeu_si512(to, lanes); }
VECTOR_CODE inline Lanes all(u32 value) { return _mm512_set1_epi32(int(value)); }

// The vector whose byte number i is `byte_at(i)`.
template <class ByteAt>
VECTOR_CODE inline Lanes bytes(ByteAt) {
  static constexpr auto kBytes = [] {
    std::array<u8, sizeof(Lanes)> bytes{};
    for (u32 i = 0; i < bytes.size(); ++i) bytes[i] = u8(ByteAt()(i));
    return bytes;
  }();
  return load(kBytes.data());
}

VECTOR_CODE inline Lanes plus(Lanes bytes, int number) {
  return _mm512_add_epi8(bytes, _mm512_set1_epi8(char(number)));
}

VECTOR_CODE inline Lanes leading_zeros(Lanes lanes) {
#ifdef BOGGLE_EMULATE_AVX512  // SIMDe 0.7 lacks this one
  auto words = std::bit_cast<std::array<u32, kWidth>>(lanes);
  for (u32& word : words) word = std::countl_zero(word);
  return load(words.data());
#else
  return _mm512_lzcnt_epi32(lanes);
#endif
}

// Hides a constant's value, or the compiler makes it afresh at each use.
VECTOR_CODE inline Lanes kept(Lanes lanes) {
#ifndef BOGGLE_EMULATE_AVX512
  asm("" : "+v"(lanes));
#endif
  return lanes;
}

// The bits of `chosen` that `which` has, and the others of `rest`.
VECTOR_CODE inline Lanes mix(Lanes rest, Lanes which, Lanes chosen) {
  return _mm512_ternarylogic_epi64(rest, which, chosen, 0xB8);
}

// Only the lowest five bits of an index count.
VECTOR_CODE inline Lanes look_up(const u32* table, Lanes indexes) {
  return _mm512_permutex2var_epi32(load(table), indexes, load(table + kWidth));
}

VECTOR_CODE inline std::size_t count_of(u64 mask) {
  BOGGLE_KEEP_SCALAR(mask);  // or GCC counts in 16 bits, and must then widen
  return std::popcount(mask);
}

// Writes the lanes that `keep` names, and then any. On Zen, to compress straight to memory is slow, and to fill with
// zeros waits for the register's last value.
VECTOR_CODE inline void store_some(u32* to, Mask keep, Lanes lanes) {
  store(to, _mm512_mask_compress_epi32(lanes, keep, lanes));
}

// No place shows two symbols, so the places that show any of a set are the set times a matrix of 32 by 32 bits.
// GFNI multiplies each eight bytes by a block of 8 by 8. There is a vector of blocks for each byte of the set, and its
// four quarters give the four bytes of the product.
VECTOR_CODE void prepare(Group& group) {
  const Lanes blocks = bytes([](u32 i) { return i % 8 * 4 + i / 16; });
  const Lanes transpose = bytes([](u32 i) { return 0x80 >> i % 8; });
  const Lanes low = load(group.showing), high = load(group.showing + kWidth);
  for (int byte = 0; byte < 4; ++byte) {
    const Lanes by_symbol = _mm512_permutex2var_epi8(low, plus(blocks, 32 * (3 - byte)), high);
    store(group.tables.showing_matrices[byte], _mm512_gf2p8affine_epi64_epi8(transpose, by_symbol, 0));
  }
}

struct alignas(64) Step {
  u32 positions[kWidth], indexes[kWidth], useds[kWidth];
  u32 frees[kWidth];  // the unused places beside each
  Group* group;
};

// The parts of a step, with the constants that they keep in registers.
class Stepper {
 public:
  VECTOR_CODE explicit Stepper(const Node* nodes) : nodes_(nodes) {
    top_bit_ = kept(all(kTopBit));
    tag_ = kept(all(kTagMask));
    follows_ = kept(bytes([](u32 i) { return i / 4 * 8 + i % 4; }));
    shifted_bases_ = kept(bytes([](u32 i) { return i / 4 * 8 + i % 4 + 3; }));
    from_quarters_ = kept(bytes([](u32 i) { return i % 4 * kWidth + i / 4; }));
    BOGGLE_UNROLL(4)
    for (int byte = 0; byte < 4; ++byte)
      to_quarters_[byte] = kept(plus(bytes([](u32 i) { return i % kWidth * 4; }), byte));
    BOGGLE_UNROLL(8)
    for (int node = 0; node < 8; ++node) only_node_[node] = kept(_mm512_maskz_set1_epi64(1 << node, -1));
  }

  // Takes each of the top paths to its highest open place. A short stack is made up with the idle entries below it.
  VECTOR_CODE void follow(Group& group, Step& step) const {
    const std::size_t first = std::size_t{group.top} - kWidth;
    const Lanes family = load(group.families + first), used = load(group.useds + first);
    const Lanes open = load(group.opens + first);
    group.pop(kWidth);
    const std::size_t top = group.top;
    const Lanes above = leading_zeros(open);
    const Lanes place = _mm512_xor_si512(above, tag_), highest = _mm512_srlv_epi32(top_bit_, above);
    const Lanes position = _mm512_add_epi32(family, look_up(group.moves, place));
    store(step.positions, position);
    store(step.indexes, _mm512_srli_epi32(position, kTagBits));
    store(step.useds, _mm512_or_si512(used, highest));
    store(step.frees, _mm512_andnot_si512(used, look_up(group.near, place)));
    step.group = &group;
    push(group, top, family, used, _mm512_xor_si512(open, highest));
  }

  void prefetch(const Step& step) const {
    BOGGLE_UNROLL(16)
    for (const u32 index : step.indexes) BOGGLE_PREFETCH(nodes_ + index);
  }

  void start(const Step&) const {}

  // Finds the new paths' open places, and their hits.
  VECTOR_CODE void sift(const Step& step, const Step&, const Step& newest) const {
    Group& group = *step.group;
    const Lanes low = fetch(step.indexes), high = fetch(step.indexes + kWidth / 2);
    prefetch(newest);  // while those loads finish
    const Lanes follows = _mm512_permutex2var_epi8(low, follows_, high), position = load(step.positions);
    Lanes showing = all(0);
    BOGGLE_UNROLL(4)
    for (int byte = 0; byte < 4; ++byte) {
      const Lanes symbols = _mm512_permutexvar_epi8(to_quarters_[byte], follows);
      const Lanes matrices = load(group.tables.showing_matrices[byte]);
      showing = _mm512_or_si512(showing, _mm512_gf2p8affine_epi64_epi8(symbols, matrices, 0));
    }
    const Lanes open = _mm512_and_si512(_mm512_permutexvar_epi8(from_quarters_, showing), load(step.frees));
    const Lanes family = mix(_mm512_permutex2var_epi8(low, shifted_bases_, high), tag_, position);
    const Mask word_ends = _mm512_test_epi32_mask(follows, top_bit_);
    const std::size_t hit_count = group.hit_count;
    store_some(group.hits.get() + hit_count, word_ends, position);
    group.hit_count = u32(hit_count + count_of(word_ends));
    push(group, group.top, family, load(step.useds), open);
  }

 private:
  // Pushes the paths that have an open place.
  VECTOR_CODE static void push(Group& group, std::size_t top, Lanes family, Lanes used, Lanes open) {
    const Mask keep = _mm512_test_epi32_mask(open, open);
    store_some(group.families + top, keep, family);
    store_some(group.useds + top, keep, used);
    store_some(group.opens + top, keep, open);
    group.top = u32(top + count_of(keep));
  }

  // Eight nodes, in one instruction each. A gather takes twice as long.
  VECTOR_CODE Lanes fetch(const u32* indexes) const {
    Lanes fetched = everywhere(indexes[0]);
    BOGGLE_UNROLL(8)
    for (int node = 1; node < 8; ++node) fetched = mix(fetched, only_node_[node], everywhere(indexes[node]));
    return fetched;
  }

  VECTOR_CODE Lanes everywhere(u32 index) const {
    return _mm512_set1_epi64(std::bit_cast<std::int64_t>(nodes_[index]));
  }

  const Node* const nodes_;
  Lanes top_bit_, tag_, only_node_[8];
  Lanes follows_, shifted_bases_;         // choose bytes from sixteen nodes
  Lanes to_quarters_[4], from_quarters_;  // put one byte of each lane in every quarter, and join four quarters
};

#include "stack_pipeline.hpp"

VECTOR_CODE u32 select(std::span<u32> hits, u32 first_tag, u32 end_tag, u32* selected) {
  store(hits.data() + hits.size(), all(Group::kMidFace));
  std::size_t count = 0;
  for (std::size_t i = 0; i < hits.size(); i += kWidth) {
    const Lanes hit = load(hits.data() + i), tag = _mm512_and_si512(hit, all(kTagMask));
    const Mask keep = _mm512_mask_cmpgt_epi32_mask(_mm512_cmpge_epi32_mask(tag, all(first_tag)), all(end_tag), tag);
    store_some(selected + count, keep, hit);
    count += count_of(keep);
  }
  return u32(count);
}

// Only the stamping is done a hit at a time.
VECTOR_CODE Total take_new(std::span<u32> hits, const Tally& given) {
  if (hits.empty()) return {};
  const Tally tally = given;  // in registers, since a stamp's store might change anything else
  u32* const first = hits.data();
  store(first + hits.size(), all(hits[0]));  // a repeat is never new
  for (std::size_t i = 0; i < hits.size(); i += kWidth) {
    BOGGLE_UNROLL(16)
    for (std::size_t lane = 0; lane < kWidth; ++lane) {
      std::size_t node = first[i + lane] >> kTagBits;
      tally.scratch[i + lane] = tally.stamps[node];
      BOGGLE_KEEP_SCALAR(node);  // or GCC spends an instruction on the address
      tally.stamps[node] = tally.stamp;
    }
  }

  const __m128i stamp = _mm_set1_epi8(char(tally.stamp));
  Lanes scores = all(0);  // of 64 bits each
  std::size_t count = 0;
  for (std::size_t i = 0; i < hits.size(); i += kWidth) {
    const __m128i old_stamps = _mm_loadu_si128(reinterpret_cast<const __m128i*>(tally.scratch + i));
    const Mask are_new = Mask(~_mm_movemask_epi8(_mm_cmpeq_epi8(old_stamps, stamp)));
    const Lanes hit = load(first + i), points = _mm512_maskz_mov_epi32(are_new, look_up(tally.points, hit));
    scores = _mm512_add_epi64(scores, _mm512_srli_epi64(points, 32));
    scores = _mm512_add_epi64(scores, _mm512_and_si512(points, _mm512_set1_epi64(0xFFFF'FFFF)));
    if (tally.lists_words) store_some(first + count, are_new, _mm512_srli_epi32(hit, kTagBits));
    count += count_of(are_new);
  }
  u64 score = 0;
  for (const u64 part : std::bit_cast<std::array<u64, kWidth / 2>>(scores)) score += part;
  return {score, u32(count)};
}

// The path for the boards that these steps do not take, or null if this CPU cannot run them.
const CpuPath* path_for_the_rest() {
#ifdef BOGGLE_EMULATE_AVX512
  return portable_path();
#else
  const bool runs_here = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512cd") &&
                         __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi") &&
                         __builtin_cpu_supports("gfni");
  return runs_here ? avx2_path() : nullptr;
#endif
}

}  // namespace

const CpuPath* avx512_path() {
  const CpuPath* const rest = path_for_the_rest();
  if (!rest) return nullptr;
  static const CpuPath path{"avx512", {kGroups, prepare, advance, select, take_new}, rest->frontier};
  return &path;
}

}  // namespace boggle

#else

const boggle::CpuPath* boggle::avx512_path() { return nullptr; }

#endif
