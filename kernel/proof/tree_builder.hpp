// Makes the bound tree of a class.
#pragma once

#include "node_store.hpp"
#include "pacer.hpp"

namespace boggle::proof {

// The root of a tree of these sorted terms, at depth 0 of the store. No node of it is loose. Throws TooLarge.
NodeId build_tree(std::span<const Term> terms, const TermFormat& format, NodeStore& nodes, Pacer& pacer);

}  // namespace boggle::proof
