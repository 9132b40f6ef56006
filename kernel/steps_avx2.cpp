// The vector steps for x86-64. Only these functions use AVX2, so the module loads on any such CPU.
#include "steps.hpp"

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))

#ifdef _MSC_VER
#include <intrin.h>
#endif
#include <immintrin.h>

#include "pack_orders.hpp"

// MSVC takes any intrinsic anywhere. The others must be told, function by function.
#if defined(__GNUC__) || defined(__clang__)
#define VECTOR_CODE __attribute__((target("avx2,popcnt,xsave")))
#else
#define VECTOR_CODE
#endif

namespace boggle {
namespace {

using Lanes = __m256i;
using Order = __m256i;

alignas(64) constexpr auto kPackOrders = pack_orders<1>();

VECTOR_CODE inline Lanes load(const void* from) { return _mm256_loadu_si256(static_cast<const Lanes*>(from)); }
VECTOR_CODE inline void store(void* to, Lanes lanes) { _mm256_storeu_si256(static_cast<Lanes*>(to), lanes); }
VECTOR_CODE inline Lanes all(u32 value) { return _mm256_set1_epi32(int(value)); }
VECTOR_CODE inline Lanes both(Lanes a, Lanes b) { return _mm256_and_si256(a, b); }
VECTOR_CODE inline Lanes either(Lanes a, Lanes b) { return _mm256_or_si256(a, b); }
VECTOR_CODE inline Lanes differ(Lanes a, Lanes b) { return _mm256_xor_si256(a, b); }
VECTOR_CODE inline Lanes unless(Lanes a, Lanes b) { return _mm256_andnot_si256(b, a); }
VECTOR_CODE inline Lanes add(Lanes a, Lanes b) { return _mm256_add_epi32(a, b); }
VECTOR_CODE inline Lanes times(Lanes a, Lanes b) { return _mm256_madd_epi16(a, b); }
VECTOR_CODE inline Lanes shift_left(Lanes lanes, Lanes counts) { return _mm256_sllv_epi32(lanes, counts); }
VECTOR_CODE inline Lanes bit_from_top(Lanes counts) { return _mm256_srlv_epi32(all(kTopBit), counts); }
VECTOR_CODE inline u32 signs(Lanes lanes) { return _mm256_movemask_ps(_mm256_castsi256_ps(lanes)); }
VECTOR_CODE inline std::size_t count_bits(u32 bits) { return _mm_popcnt_u64(bits); }
VECTOR_CODE inline Lanes pack(Lanes lanes, Order order) { return _mm256_permutevar8x32_epi32(lanes, order); }

VECTOR_CODE inline Order order_for(u32 keep) {
  return _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(&kPackOrders[keep])));
}

// A shuffle stays within each half of a vector, so the middle quarters then change places.
VECTOR_CODE inline void load_nodes(const Node* nodes, Lanes& follows, Lanes& base) {
  constexpr int kEvenLanes = 0x88, kOddLanes = 0xDD, kSwapMiddle = 0xD8;
  const __m256 low = _mm256_castsi256_ps(load(nodes));
  const __m256 high = _mm256_castsi256_ps(load(nodes + 4));
  follows = _mm256_permute4x64_epi64(_mm256_castps_si256(_mm256_shuffle_ps(low, high, kEvenLanes)), kSwapMiddle);
  base = _mm256_permute4x64_epi64(_mm256_castps_si256(_mm256_shuffle_ps(low, high, kOddLanes)), kSwapMiddle);
}

#include "vector_steps.hpp"

#ifdef _MSC_VER

VECTOR_CODE bool system_saves_vectors() {
  constexpr u64 kSseAndAvxState = 0b110;
  return (_xgetbv(0) & kSseAndAvxState) == kSseAndAvxState;
}

bool has_avx2() {
  constexpr int kEax = 0, kEbx = 1, kEcx = 2;
  constexpr int kPopcntOsxsaveAvx = 1 << 23 | 1 << 27 | 1 << 28, kAvx2 = 1 << 5;
  int highest[4], features[4], extended[4];
  __cpuidex(highest, 0, 0);
  if (highest[kEax] < 7) return false;
  __cpuidex(features, 1, 0);
  __cpuidex(extended, 7, 0);
  return (features[kEcx] & kPopcntOsxsaveAvx) == kPopcntOsxsaveAvx && extended[kEbx] & kAvx2 && system_saves_vectors();
}

#else

bool has_avx2() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt"); }

#endif

}  // namespace

const CpuPath* avx2_path() {
  static constexpr CpuPath path{"avx2", Layout::kExits, {sift<1>, expand<1>}, {sift<2>, expand<2>}};
  static const bool runs_here = has_avx2();  // asked once, because a virtual machine answers slowly
  return runs_here ? &path : nullptr;
}

}  // namespace boggle

#else

const boggle::CpuPath* boggle::avx2_path() { return nullptr; }

#endif
