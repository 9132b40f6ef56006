#include "bound_tree.hpp"

namespace boggle::proof {
namespace {

constexpr u32 kWithoutCell = 1;  // digit 0, as a set

u32 still_needed(u32 goal, u32 had) { return goal > had ? goal - had : 0; }

NodeId child_by(u32 digit, TreeNode::Fork fork) {
  const u32 bit = 1u << digit;
  return fork.digits & bit ? fork.first + std::popcount(fork.digits & (bit - 1)) : kNothing;
}

}  // namespace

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

// Afterwards the bound is below the goal, or the node is not loose. It must begin as neither.
void BoundTree::refine(TreeNode& node, u32 level, u32 goal) {
  if (node.is_put_off()) {
    carry_out(node, level);
    if (node.bound < goal || !node.loose) return;
  }
  const NodeId without_cell = child_by(0, node.fork);
  const NodeId first_face = node.fork.first + (node.fork.digits & kWithoutCell);
  const NodeId end = node.fork.first + std::popcount(node.fork.digits);

  u32 best_face = 0;
  for (NodeId face = first_face; face < end; ++face) best_face = std::max(best_face, nodes_[face].bound);
  tighten(without_cell, level + 1, still_needed(goal, best_face));
  const u32 common = nodes_[without_cell].bound;
  node.bound = common + best_of(first_face, end, level + 1, still_needed(goal, common));
  node.loose = node.bound < goal;
}

// The highest of these nodes' bounds, once that is below the goal or can go no lower. Only the leader is worked on.
u32 BoundTree::best_of(NodeId first, NodeId end, u32 level, u32 goal) {
  if (first == end) return 0;
  while (true) {
    NodeId leader = first;
    for (NodeId id = first + 1; id < end; ++id) leader = nodes_[id].bound > nodes_[leader].bound ? id : leader;
    TreeNode& node = nodes_[leader];
    if (node.bound < goal || !node.loose) return node.bound;
    refine(node, level, goal);
  }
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
  TreeNode::Fork one = children_of(node.pair.one, level);
  TreeNode::Fork other = children_of(node.pair.other, level);
  const u32 digits = one.digits | other.digits;
  const u8 depth = node.depth;
  const NodeId first = nodes_.make(std::popcount(digits), depth);

  NodeId next = first;
  u32 common = 0, best_face = 0;
  for (u32 rest = digits; rest; rest &= rest - 1) {
    const u32 digit = rest & ~(rest - 1);  // as a set
    const bool in_one = one.digits & digit, in_other = other.digits & digit;
    const TreeNode child = in_one && in_other ? sum_of(one.first, other.first, level + 1, depth)
                                              : same_as(in_one ? one.first : other.first);
    one.first += in_one;
    other.first += in_other;
    nodes_[next++] = child;
    common += digit == kWithoutCell ? child.bound : 0;
    best_face = std::max(best_face, digit == kWithoutCell ? 0 : child.bound);
  }
  node.kind = TreeNode::kFork;
  node.fork = {first, digits};
  node.bound = common + best_face;
}

inline TreeNode BoundTree::sum_of(NodeId one, NodeId other, u32 level, u8 depth) const {
  const TreeNode &a = nodes_[one], &b = nodes_[other];
  TreeNode sum{a.bound + b.bound, TreeNode::kPair, true, depth, {.pair = {one, other}}};
  if (a.kind != TreeNode::kLeaf || b.kind != TreeNode::kLeaf) {
    // Most of the time goes in waiting for the children, if this pair is ever carried out.
    BOGGLE_PREFETCH(&nodes_[a.kind == TreeNode::kFork ? a.fork.first : one]);
    BOGGLE_PREFETCH(&nodes_[b.kind == TreeNode::kFork ? b.fork.first : other]);
    return sum;
  }

  // The bound of two leaves needs no tree.
  const Term digits_a = format_.digits_from(level, a.term), digits_b = format_.digits_from(level, b.term);
  if (digits_a == digits_b) return TreeNode::of_leaf(sum.bound, digits_a);
  const u32 parting = format_.parting(digits_a, digits_b);
  const bool are_rivals = format_.digit(digits_a, parting) && format_.digit(digits_b, parting);
  if (are_rivals) sum.bound = std::max(a.bound, b.bound);
  sum.loose = false;
  return sum;
}

inline TreeNode BoundTree::same_as(NodeId id) const {
  const TreeNode& node = nodes_[id];
  if (node.kind != TreeNode::kPair) return node;
  return {node.bound, TreeNode::kLink, node.loose, 0, {.pair = {id, kNothing}}};
}

}  // namespace boggle::proof
