#include "bound_tree.hpp"

namespace boggle::proof {
namespace {

constexpr u32 kWithoutCell = 1;  // digit 0, as a set
// A bound that can be brought below the goal mostly gets there within a few hundred merges. To be sure that one cannot
// takes tens of thousands, and branching is cheaper.
constexpr u64 kMostMergesForABound = 1500;

u32 still_needed(u32 goal, u32 had) { return goal > had ? goal - had : 0; }

NodeId child_by(u32 digit, TreeNode::Fork fork) {
  const u32 bit = 1u << digit;
  return fork.digits & bit ? fork.first + std::popcount(fork.digits & (bit - 1)) : kNothing;
}

}  // namespace

// The bound comes down an eighth at a time, so that the merges are spread over the tree, where the cheap ones are.
bool BoundTree::may_reach(NodeId id, u32 level, u32 goal) {
  TreeNode& node = nodes_[id];
  last_step_ = pacer_.steps() + kMostMergesForABound;
  while (is_worth_refining(node, goal)) refine(node, level, std::max(goal, node.bound - node.bound / 8));
  return node.bound >= goal;
}

NodeId BoundTree::with_face(NodeId id, u32 level, u32 digit) {
  const u8 depth = u8(level + 1);
  nodes_.release(depth);
  const TreeNode::Fork fork = children_of(id, level);
  const NodeId without_cell = child_by(0, fork);
  const NodeId face = child_by(digit, fork);
  if (face == kNothing) return without_cell;
  if (without_cell == kNothing) return face;
  const NodeId merged = nodes_.make(1, depth);
  nodes_[merged] = sum_of(without_cell, face, level + 1, depth);
  return merged;
}

// Goes on until the node is no longer worth refining, which it must be at first.
void BoundTree::refine(TreeNode& node, u32 level, u32 goal) {
  if (node.is_put_off()) {
    carry_out(node, level);
    if (node.bound < goal || !node.loose) return;
  }
  const NodeId first = node.fork.first, end = first + node.count;
  const bool has_common = node.fork.digits & kWithoutCell;
  const NodeId without_cell = has_common ? first : kNothing, first_face = first + has_common;
  const u32& common = nodes_[without_cell].bound;

  NodeId leader = leader_of(first_face, end);
  if (const u32 sum = common + nodes_[leader].bound; sum >= goal) {
    // The first merges lower a bound most cheaply, so each side is asked for its share before either is asked for all.
    const u32 share = u32(u64{sum - goal + 1} * common / (u64{sum} + 1));
    tighten(without_cell, level + 1, common + 1 - share);
    for (const u32 needed = still_needed(goal, common); is_worth_refining(nodes_[leader], needed);) {
      refine(nodes_[leader], level + 1, needed);
      leader = leader_of(first_face, end);
    }
    tighten(without_cell, level + 1, still_needed(goal, nodes_[leader].bound));
  }
  node.bound = common + nodes_[leader].bound;
  node.loose = node.bound < goal || !has_time();
}

// The one with the highest bound, or kNothing if there are none.
inline NodeId BoundTree::leader_of(NodeId first, NodeId end) const {
  u64 best = kNothing;
  for (NodeId id = first; id < end; ++id) best = std::max(best, u64{nodes_[id].bound} << 32 | id);
  return NodeId(best);
}

// A leaf is its own only child.
inline TreeNode::Fork BoundTree::children_of(NodeId id, u32 level) {
  TreeNode& node = nodes_[id];
  if (node.is_put_off()) carry_out(node, level);
  if (node.kind == TreeNode::kFork) return node.fork;
  return {id, 1u << format_.digit(node.term, level)};
}

// Makes a pair or a link into a fork. Its children's merges are put off in their turn.
void BoundTree::carry_out(TreeNode& node, u32 level) {
  if (node.kind == TreeNode::kLink) {
    TreeNode& original = nodes_[node.pair.one];
    if (original.is_put_off()) carry_out(original, level);
    node = original;
    return;
  }
  pacer_.count(1);
  prefetch_children(nodes_[node.pair.one]);
  prefetch_children(nodes_[node.pair.other]);
  TreeNode::Fork one = children_of(node.pair.one, level);
  TreeNode::Fork other = children_of(node.pair.other, level);
  const u32 digits = one.digits | other.digits;
  const u8 depth = node.depth;
  const NodeId first = nodes_.make(kSymbolCount, depth);

  // Whether a digit is in one node or in both cannot be foreseen, so no branch asks. Those in both are summed below.
  struct Shared {
    std::size_t child, one, other;
  } shared[kSymbolCount];
  std::size_t shared_count = 0;
  NodeId next = first;
  for (u32 rest = digits; rest; rest &= rest - 1) {
    const u32 digit = lowest_bit(rest);
    const u32 in_one = one.digits >> digit & 1, in_other = other.digits >> digit & 1;
    shared[shared_count] = {next, one.first, other.first};
    shared_count += in_one & in_other;
    copy(other.first + ((one.first - other.first) & (0 - in_one)), nodes_[next++]);
    one.first += in_one;
    other.first += in_other;
  }
  nodes_.unmake(first + kSymbolCount - next, depth);
  for (const Shared& each : std::span(shared, shared_count))
    nodes_[each.child] = sum_of(each.one, each.other, level + 1, depth);

  const u32 has_common = digits & kWithoutCell;
  node.kind = TreeNode::kFork;
  node.fork = {first, digits};
  node.count = u8(next - first);
  node.bound = nodes_[first].bound * has_common + nodes_[leader_of(first + has_common, next)].bound;
}

// Most of the time goes in waiting for them, if their parent's pair is ever carried out. For a node that is put off,
// this fetches the first that it refers to.
inline void BoundTree::prefetch_children(const TreeNode& node) const {
  const NodeId first = node.fork.first & (0 - u32{node.kind != TreeNode::kLeaf});
  BOGGLE_PREFETCH(&nodes_[first]);
  BOGGLE_PREFETCH(&nodes_[first + node.count]);
}

inline TreeNode BoundTree::sum_of(NodeId one, NodeId other, u32 level, u8 depth) const {
  const TreeNode &a = nodes_[one], &b = nodes_[other];
  TreeNode sum{a.bound + b.bound, TreeNode::kPair, true, depth, 0, {.pair = {one, other}}};
  static_assert(TreeNode::kLeaf == 0);  // so one branch asks whether both are leaves
  if ((a.kind | b.kind) != TreeNode::kLeaf) {
    prefetch_children(a);
    prefetch_children(b);
    return sum;
  }

  // The bound of two leaves needs no tree.
  const Term digits_a = format_.digits_from(level, a.term), digits_b = format_.digits_from(level, b.term);
  if (digits_a == digits_b) return TreeNode::of_leaf(sum.bound, digits_a);
  const u32 parting = format_.parting(digits_a, digits_b);
  // They exclude each other if both use the cell there. If either does not, it is the lower.
  const u32 are_rivals = format_.digit(std::min(digits_a, digits_b), parting) != 0;
  sum.bound -= std::min(a.bound, b.bound) & (0 - are_rivals);
  sum.loose = false;
  return sum;
}

// A pair becomes a link to it. No branch asks which it is.
inline void BoundTree::copy(NodeId id, TreeNode& to) const {
  const TreeNode& node = nodes_[id];
  to = node;
  const u32 is_pair = node.kind == TreeNode::kPair;
  static_assert(TreeNode::kLink == TreeNode::kPair + 1);
  to.kind = TreeNode::Kind(node.kind + is_pair);
  to.pair.one = node.pair.one ^ ((node.pair.one ^ id) & (0 - is_pair));
}

}  // namespace boggle::proof
