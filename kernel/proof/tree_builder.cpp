#include "tree_builder.hpp"

#include <limits>
#include <utility>

namespace boggle::proof {
namespace {

// Every bound of the search is at most the root's, so only these need the check.
u32 checked_bound(u64 bound) {
  if (bound > std::numeric_limits<u32>::max()) throw TooLarge();
  return u32(bound);
}

// The fork at one level that may get more children. They go straight to where they will stay.
class OpenFork {
 public:
  void add(u32 digit, TreeNode child, const NodeStore& nodes) {
    nodes[next_++] = child;
    digits_ |= 1u << digit;
    // Digit 0 comes first, if at all. GCC would make a branch of a comparison with it, which cannot be foreseen.
    bound_ = std::max(bound_, u64{without_cell_} + child.bound);
    without_cell_ += child.bound & (0 - (1u << digit & 1));
  }

  // The finished fork. This one is then empty again.
  TreeNode close(NodeStore& nodes, u32 most_children) {
    const TreeNode fork = TreeNode::of_fork(checked_bound(bound_), {first_, digits_}, next_ - first_);
    open(nodes, most_children);
    return fork;
  }

  void open(NodeStore& nodes, u32 most_children) {
    if (next_ + most_children > end_) {
      next_ = nodes.make(NodeStore::kBlock, 0);
      end_ = next_ + NodeStore::kBlock;
    }
    first_ = next_;
    bound_ = digits_ = without_cell_ = 0;
  }

 private:
  NodeId first_ = 0, next_ = 0, end_ = 0;
  u32 digits_ = 0, without_cell_ = 0;
  u64 bound_ = 0;
};

}  // namespace

// One pass, with an open fork for each level on the way to the current leaf. A leaf hangs just below the deepest level
// at which it parts from a neighbour in the order, so a long word that is alone costs one node.
NodeId build_tree(std::span<const Term> terms, const TermFormat& format, NodeStore& nodes, Pacer& pacer) {
  constexpr int kAboveRoot = -1;
  std::array<OpenFork, kMaxCells> forks;
  for (u32 level = 0; level < format.levels(); ++level) forks[level].open(nodes, format.face_count(level) + 1);
  TreeNode node = nodes[kNothing];
  int from_last = kAboveRoot;
  const auto parting_after = [&](std::size_t i) {
    return i + 1 < terms.size() ? int(format.parting(terms[i], terms[i + 1])) : kAboveRoot;
  };
  // The branches on a parting cannot be foreseen. Working it out a term ahead lets a wrong guess be put right sooner.
  int coming = parting_after(0);
  u64 points = 0;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const int from_next = std::exchange(coming, parting_after(i + 1));
    points += format.points(terms[i]);
    if (from_next == int(format.levels())) continue;
    const Term digits = format.digits_from(0, terms[i]);
    node = TreeNode::of_leaf(checked_bound(std::exchange(points, 0)), digits);
    for (int level = from_last; level > from_next; --level) {
      forks[level].add(format.digit(digits, level), node, nodes);
      node = forks[level].close(nodes, format.face_count(level) + 1);
    }
    if (from_next != kAboveRoot) forks[from_next].add(format.digit(digits, from_next), node, nodes);
    from_last = from_next;
    pacer.count(1);
  }
  const NodeId root = nodes.make(1, 0);
  nodes[root] = node;
  return root;
}

}  // namespace boggle::proof
