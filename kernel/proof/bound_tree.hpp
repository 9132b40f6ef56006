// Upper bounds for a class of boards, and for its parts as one cell after another is given a face.
//
// A fork's bound is that of its terms that leave the cell alone, plus that of the best face's terms. Giving the cell
// a face merges those two children. The merged tree has one choice for each later cell where the two had one each,
// so its bound is lower. A merge is put off: it starts as a pair whose bound is the plain sum, and is carried out
// only as far as it takes to bring the bound below the goal, or until it seems that it will not go there.
#pragma once

#include "node_store.hpp"
#include "pacer.hpp"

namespace boggle::proof {

class BoundTree {
 public:
  // The format must outlive the tree.
  BoundTree(const TermFormat& format, NodeStore& nodes, Pacer& pacer) : format_(format), nodes_(nodes), pacer_(pacer) {}

  // Whether the node's bound is still at least the goal, after a limited number of merges. Throws TooLarge.
  bool may_reach(NodeId id, u32 level, u32 goal);

  // The node, one level down, for the boards that have that digit at this level. Throws TooLarge.
  // It lasts until the next call at this level or above.
  NodeId with_face(NodeId id, u32 level, u32 digit);

 private:
  void tighten(NodeId id, u32 level, u32 goal) {
    TreeNode& node = nodes_[id];
    if (is_worth_refining(node, goal)) refine(node, level, goal);
  }

  bool has_time() const { return pacer_.steps() < last_step_; }
  bool is_worth_refining(const TreeNode& node, u32 goal) const {
    return node.loose && node.bound >= goal && has_time();
  }

  void refine(TreeNode& node, u32 level, u32 goal);
  NodeId leader_of(NodeId first, NodeId end) const;
  TreeNode::Fork children_of(NodeId id, u32 level);
  void carry_out(TreeNode& node, u32 level);
  void prefetch_children(const TreeNode& node) const;
  TreeNode sum_of(NodeId one, NodeId other, u32 level, u8 depth) const;
  void copy(NodeId id, TreeNode& to) const;

  const TermFormat& format_;
  NodeStore& nodes_;
  Pacer& pacer_;
  u64 last_step_ = 0;  // at which `may_reach` gives up
};

}  // namespace boggle::proof
