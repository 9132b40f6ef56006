// Word lists that are not sorted are mostly nearly so: they were sorted by a locale's rules, or have words added.
#pragma once

#include <algorithm>
#include <vector>

namespace boggle {

// Merges the runs that are already in order, so it takes one pass for each doubling of their number.
template <class Item, class Less>
void sort_by_merging_runs(std::vector<Item>& items, Less less) {
  std::vector<typename std::vector<Item>::iterator> bounds{items.begin()};
  while (bounds.back() != items.end()) bounds.push_back(std::is_sorted_until(bounds.back(), items.end(), less));
  const std::size_t runs = bounds.size() - 1;
  for (std::size_t width = 1; width < runs; width *= 2)
    for (std::size_t run = 0; run + width < runs; run += 2 * width) {
      const auto first = bounds[run], middle = bounds[run + width], last = bounds[std::min(run + 2 * width, runs)];
      // Only the parts of the two that overlap need to move.
      const auto from = std::upper_bound(first, middle, *middle, less);
      const auto to = std::lower_bound(middle, last, *(middle - 1), less);
      std::inplace_merge(from, middle, to, less);
    }
}

}  // namespace boggle
