// The vector steps for 64-bit ARM, where NEON is part of the standard. Eight lanes take two registers.
#include "steps.hpp"

#if (defined(__ARM_NEON) && defined(__AARCH64EL__)) || defined(_M_ARM64)

#include <arm_neon.h>

#include "pack_orders.hpp"

#define VECTOR_CODE

namespace boggle {
namespace {

struct Lanes {
  uint32x4_t low, high;
};

struct Order {
  uint8x16_t low, high;
};

alignas(64) constexpr auto kPackOrders = pack_orders<sizeof(u32)>();

// Counting bits in a register would take a trip through a vector.
constexpr auto kBitCounts = [] {
  std::array<u8, 256> counts{};
  for (u32 bits = 0; bits < 256; ++bits) counts[bits] = u8(std::popcount(bits));
  return counts;
}();

inline Lanes load(const u32* from) { return {vld1q_u32(from), vld1q_u32(from + 4)}; }
inline Lanes all(u32 value) { return {vdupq_n_u32(value), vdupq_n_u32(value)}; }
inline Lanes both(Lanes a, Lanes b) { return {vandq_u32(a.low, b.low), vandq_u32(a.high, b.high)}; }
inline Lanes either(Lanes a, Lanes b) { return {vorrq_u32(a.low, b.low), vorrq_u32(a.high, b.high)}; }
inline Lanes differ(Lanes a, Lanes b) { return {veorq_u32(a.low, b.low), veorq_u32(a.high, b.high)}; }
inline Lanes unless(Lanes a, Lanes b) { return {vbicq_u32(a.low, b.low), vbicq_u32(a.high, b.high)}; }
inline Lanes add(Lanes a, Lanes b) { return {vaddq_u32(a.low, b.low), vaddq_u32(a.high, b.high)}; }
inline Lanes times(Lanes a, Lanes b) { return {vmulq_u32(a.low, b.low), vmulq_u32(a.high, b.high)}; }
inline std::size_t count_bits(u32 bits) { return kBitCounts[bits]; }
inline Order order_for(u32 keep) { return {vld1q_u8(&kPackOrders[keep][0]), vld1q_u8(&kPackOrders[keep][16])}; }

inline void store(u32* to, Lanes lanes) {
  vst1q_u32(to, lanes.low);
  vst1q_u32(to + 4, lanes.high);
}

inline Lanes shift_left(Lanes lanes, Lanes counts) {
  return {vshlq_u32(lanes.low, vreinterpretq_s32_u32(counts.low)),
          vshlq_u32(lanes.high, vreinterpretq_s32_u32(counts.high))};
}

// A negative count shifts to the right.
inline Lanes bit_from_top(Lanes counts) {
  return {vshlq_u32(vdupq_n_u32(kTopBit), vnegq_s32(vreinterpretq_s32_u32(counts.low))),
          vshlq_u32(vdupq_n_u32(kTopBit), vnegq_s32(vreinterpretq_s32_u32(counts.high)))};
}

// The lanes' upper halves fit one register. Each negative one then adds its own bit to the sum.
inline u32 signs(Lanes lanes) {
  static constexpr std::uint16_t kLaneBits[kLanes] = {1, 2, 4, 8, 16, 32, 64, 128};
  const int16x8_t upper_halves = vuzp2q_s16(vreinterpretq_s16_u32(lanes.low), vreinterpretq_s16_u32(lanes.high));
  return vaddvq_u16(vandq_u16(vcltzq_s16(upper_halves), vld1q_u16(kLaneBits)));
}

inline Lanes pack(Lanes lanes, Order order) {
  const uint8x16x2_t bytes{{vreinterpretq_u8_u32(lanes.low), vreinterpretq_u8_u32(lanes.high)}};
  return {vreinterpretq_u32_u8(vqtbl2q_u8(bytes, order.low)), vreinterpretq_u32_u8(vqtbl2q_u8(bytes, order.high))};
}

inline void load_nodes(const Node* nodes, Lanes& follows, Lanes& base) {
  const uint32x4x2_t low = vld2q_u32(reinterpret_cast<const u32*>(nodes));
  const uint32x4x2_t high = vld2q_u32(reinterpret_cast<const u32*>(nodes + 4));
  follows = {low.val[0], high.val[0]};
  base = {low.val[1], high.val[1]};
}

#include "vector_steps.hpp"

}  // namespace

const CpuPath* neon_path() {
  static constexpr CpuPath path{"neon", Layout::kExits, {sift<1>, expand<1>}, {sift<2>, expand<2>}};
  return &path;
}

}  // namespace boggle

#else

const boggle::CpuPath* boggle::neon_path() { return nullptr; }

#endif
