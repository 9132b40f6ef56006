// Paths for words that are known to be on a small board. Spelling each one out is far quicker than a second search.
#pragma once

#include <optional>

#include "adjacency.hpp"
#include "found.hpp"

namespace boggle {

// For each word, the path whose cell numbers come first. That is the one that the depth-first search gives.
// Returns nothing for a board of over 64 cells, or one so repetitive that the search would be quicker after all.
std::optional<Paths> trace_paths(const Found& found, const WordTable& table, const Adjacency& adjacency);

}  // namespace boggle
