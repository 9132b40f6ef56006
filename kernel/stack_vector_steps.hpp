// The stack search's steps in vectors. This is part of vector_steps.hpp.
//
// A step takes 32 states. These CPUs can look bytes up in a small table, but not words. So the states' words are split
// into four *planes* of 32 bytes for a look-up, and a table has a plane for each byte of its values.

constexpr u32 kWidth = 4 * kLanes;
constexpr u32 kGroups = 4;
constexpr u32 kUnderWay = 3;  // five steps in six groups are up to 6% slower on Zen 3
static_assert(kGroups <= kMaxGroups);

// The planes of 32 words, in their order.
VECTOR_CODE inline Quad planes_of(const u32* words) {
  return to_planes({load_halves(words, words + 16), load_halves(words + 4, words + 20),
                    load_halves(words + 8, words + 24), load_halves(words + 12, words + 28)});
}

VECTOR_CODE void prepare(Group& group) {
  auto& planes = group.tables.planes;
  alignas(32) u32 unions[8 * 16];  // for each four bits of a set of symbols, from the lowest
  for (int nibble = 0; nibble < 8; ++nibble) fill_unions<4>(group.showing + 28 - 4 * nibble, unions + 16 * nibble);
  for (int nibble = 0; nibble < 8; nibble += 2) {
    const Quad showing = planes_of(unions + 16 * nibble);
    for (int plane = 0; plane < 4; ++plane) store(planes.showing[plane][nibble], showing[plane]);
  }
  const Quad near = planes_of(group.near), moves = planes_of(group.moves);
  for (int plane = 0; plane < 4; ++plane) store(planes.near[plane], near[plane]);
  for (int plane = 0; plane < 2; ++plane) store(planes.moves[plane], moves[plane]);
}

struct alignas(64) Step {
  u32 positions[kWidth], useds[kWidth];
  u64 nodes[kWidth];
  u8 places[kWidth];  // as a plane
  Group* group;
};

// A loop would do, but GCC makes a slow copy through memory of it.
VECTOR_CODE inline Quad load_quad(const u32* from) {
  return {load(from), load(from + kLanes), load(from + 2 * kLanes), load(from + 3 * kLanes)};
}

// Pushes the paths that have an open place, and gives the new top.
VECTOR_CODE inline std::size_t push(Group& group, std::size_t top, Lanes family, Lanes used, Lanes open) {
  const u32 keep = not_zero(open);
  const Order order = order_for(keep);
  store(group.opens + top, pack(open, order));
  store(group.useds + top, pack(used, order));
  store(group.families + top, pack(family, order));
  return top + count_bits(keep);
}

// Takes each of the top paths to its lowest open place. A short stack is made up with the idle entries below it.
BOGGLE_NOINLINE VECTOR_CODE void follow(Group& group, Step& step) {
  const std::size_t first = group.top - kWidth;
  const Quad families = load_quad(group.families + first);
  const Quad useds = load_quad(group.useds + first), opens = load_quad(group.opens + first);
  group.pop(kWidth);
  step.group = &group;
  std::size_t top = group.top;
  Quad exponents;
  BOGGLE_UNROLL(4)
  for (int i = 0; i < 4; ++i) {
    const Lanes rest = both(opens[i], add(opens[i], all(~0u))), lowest = differ(opens[i], rest);
    store(step.useds + i * kLanes, either(useds[i], lowest));
    exponents[i] = shift_right<23>(as_floats(lowest));
    top = push(group, top, families[i], useds[i], rest);
  }
  group.top = u32(top);

  // As a float, bit n has the exponent 127 + n.
  const Lanes places = both(add(to_planes(exponents)[0], all(0x01'01'01'01)), all(0x1F'1F'1F'1F));
  store(step.places, places);
  const auto& table = group.tables.planes.moves;
  const Quad moves = from_planes({look_up_32(table[0], places), look_up_32(table[1], places), all(0), all(0)});
  BOGGLE_UNROLL(4)
  for (int i = 0; i < 4; ++i) store(step.positions + i * kLanes, add(families[i], moves[i]));
}

// The work for two later steps that the scalar units do while one is sifted. It is spread out, a few lanes at a
// time.
struct Ahead {
  const Node* nodes;
  Step& next;
  const Step& newest;

  template <int Count>
  void load_lanes(int first) const {
    fetch_nodes<Count>(nodes, next.positions + first, next.nodes + first);
    prefetch_nodes<Count>(nodes, newest.positions + first);
  }
};

// Finds the new paths' open places, and their hits.
BOGGLE_NOINLINE VECTOR_CODE void sift(const Step& step, const Ahead& given) {
  Group& group = *step.group;
  const Ahead ahead = given;  // in registers, since a vector's store might change anything else
  const auto& planes = group.tables.planes;
  Quad follows;
  Lanes base;
  BOGGLE_UNROLL(4)
  for (int i = 0; i < 4; ++i) load_nodes(step.nodes + i * kLanes, follows[i], base);
  const Quad symbols = to_planes(follows);
  Quad showing{all(0), all(0), all(0), all(0)};
  BOGGLE_UNROLL(8)
  for (int nibble = 0; nibble < 8; ++nibble) {
    const Lanes bytes = symbols[nibble / 2];
    const Lanes some = both(nibble % 2 ? shift_right<4>(bytes) : bytes, all(0x0F'0F'0F'0F));
    BOGGLE_UNROLL(4)
    for (int plane = 0; plane < 4; ++plane)
      showing[plane] = either(showing[plane], look_up_16(planes.showing[plane][nibble], some));
    ahead.load_lanes<2>(2 * nibble);
  }
  const Lanes places = load(step.places);
  BOGGLE_UNROLL(4)
  for (int plane = 0; plane < 4; ++plane) showing[plane] = both(showing[plane], look_up_32(planes.near[plane], places));
  const Quad reached = from_planes(showing);

  std::size_t top = group.top, hit_count = group.hit_count;
  u32* const hits = group.hits.get();
  BOGGLE_UNROLL(4)
  for (int i = 0; i < 4; ++i) {
    load_nodes(step.nodes + i * kLanes, follows[i], base);  // again, as there are too few registers to keep them
    const Lanes position = load(step.positions + i * kLanes), used = load(step.useds + i * kLanes);
    const Lanes family = either(shift_left<kTagBits>(base), both(position, all(kTagMask)));
    top = push(group, top, family, used, unless(reached[i], used));
    ahead.load_lanes<4>(kWidth / 2 + 4 * i);
    const u32 word_ends = signs(follows[i]);
    store(hits + hit_count, pack(position, order_for(word_ends)));
    hit_count += count_bits(word_ends);
  }
  group.top = u32(top);
  group.hit_count = u32(hit_count);
}

struct Stepper {
  explicit Stepper(const Node* nodes) : nodes(nodes) {}

  VECTOR_CODE void follow(Group& group, Step& step) const { stack::follow(group, step); }
  void prefetch(const Step& step) const { prefetch_nodes<kWidth>(nodes, step.positions); }
  void start(Step& step) const { fetch_nodes<kWidth>(nodes, step.positions, step.nodes); }
  VECTOR_CODE void sift(const Step& step, Step& next, const Step& newest) const {
    stack::sift(step, {nodes, next, newest});
  }

  const Node* const nodes;
};

#include "stack_pipeline.hpp"

VECTOR_CODE u32 select(std::span<u32> hits, u32 first_tag, u32 end_tag, u32* selected) {
  store(hits.data() + hits.size(), all(Group::kMidFace));
  std::size_t count = 0;
  for (std::size_t i = 0; i < hits.size(); i += kLanes) {
    const Lanes hit = load(hits.data() + i), tag = both(hit, all(kTagMask));
    const u32 keep = signs(unless(add(tag, all(0 - end_tag)), add(tag, all(0 - first_tag))));
    store(selected + count, pack(hit, order_for(keep)));
    count += count_bits(keep);
  }
  return u32(count);
}
