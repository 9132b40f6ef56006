#include "found.hpp"

#include <bit>

#include "radix.hpp"

namespace boggle {

constexpr u32 kNarrowPass = 6, kWidePass = 9;  // in bits
constexpr std::size_t kManyWords = 200;

Ranker::Ranker(const WordTable& table) : table_(table), rank_bits_(u32(std::bit_width(table.size()))) {}

void Ranker::fill(Found& found, Nodes nodes, const Paths* paths, const Points& points) {
  items_.resize(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) items_[i] = u64{table_.rank_of(nodes[i])} << 32 | i;
  sort_by_rank();
  found.ranks.resize(items_.size());
  for (std::size_t i = 0; i < items_.size(); ++i) found.ranks[i] = u32(items_[i] >> 32);
  for (std::size_t i = 0; i < points.size(); ++i) found.points.push_back(points[u32(items_[i])]);

  if (!paths) return;
  Paths& ordered = found.paths.emplace();
  ordered.cells.reserve(paths->cells.size());
  ordered.ends.reserve(paths->ends.size());
  for (const u64 item : items_) ordered.add((*paths)[u32(item)]);
}

void Ranker::sort_by_rank() {
  // A pass also costs a step for each of its piles, so wider ones pay only when there are more words.
  const u32 width = bits_a_pass(rank_bits_, items_.size() < kManyWords ? kNarrowPass : kWidePass);
  spare_.resize(items_.size());
  for (u32 shift = 0; shift < rank_bits_; shift += width) {
    PileEnds ends;
    deal(items_, 32 + shift, width, ends, spare_.data());
    items_.swap(spare_);
  }
}

}  // namespace boggle
