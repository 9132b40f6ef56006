#include "stack_search.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace boggle {
namespace {

// Fifty times what the best 5x5 board needs. Past it, a board is repetitive.
constexpr u32 kMaxStates = 1 << 19;
constexpr u32 kHitsSize = kMaxStates + Group::kOverrun;

constexpr u32 move_by(u32 offset, u32 letters = 1) { return (offset << kTagBits) + letters; }

void make_empty(Group& group) {
  group.boards = group.places_taken = group.states = group.hit_count = 0;
  group.top = Group::kWidestStep;
  std::fill_n(group.showing, kSymbolCount, 0);
}

std::array<u32, Group::kPlaces> points_by_tag(const Scoring& scoring) {
  std::array<u32, Group::kPlaces> points{};
  for (u32 tag = 0; tag < points.size() && tag + 1 < scoring.points.size(); ++tag) {
    if (!std::in_range<u32>(scoring.points[tag + 1])) throw std::invalid_argument("a length has too many points");
    points[tag] = u32(scoring.points[tag + 1]);
  }
  return points;
}

template <bool Lists>
BOGGLE_NOINLINE Total take_new(std::span<u32> hits, u8* stamps, u8 stamp, const u32* points) {
  u64 score = 0;
  std::size_t count = 0;
  BOGGLE_UNROLL(4)
  for (const std::size_t hit : hits) {
    const std::size_t node = hit >> kTagBits;
    if (Lists) hits[count] = u32(node);
    // All ones or none. Clang would make a branch of a comparison, and that goes wrong one time in three.
    const std::int64_t is_new = (std::int64_t{std::exchange(stamps[node], stamp)} - stamp) >> 8;
    count -= is_new;
    score += points[hit % Group::kPlaces] & is_new;
  }
  return {score, u32(count)};
}

}  // namespace

Total take_new_singly(std::span<u32> hits, const Tally& tally) {
  return (tally.lists_words ? take_new<true> : take_new<false>)(hits, tally.stamps, tally.stamp, tally.points);
}

StackSearch::StackSearch(const Trie& trie, const Scoring& scoring, const Adjacency& adjacency, const StackSteps& steps)
    : trie_(trie),
      scoring_(scoring),
      near_(adjacency),
      steps_(steps),
      storage_(steps.groups),
      stamps_(trie.size()),
      points_(points_by_tag(scoring)),
      words_(new u32[kHitsSize]),
      scratch_(new u8[kHitsSize]) {
  for (u32 i = 0; Group& group : storage_) {
    groups_[i++] = &group;
    group.hits.reset(new u32[kHitsSize]);
    std::fill_n(group.families, Group::kWidestStep, Group::kIdleFamily);
  }
}

void StackSearch::begin(Job job) {
  job_ = std::move(job);
  running_ = 0;
  make_empty(filling());
}

void StackSearch::add(u32 index, const Grid& grid) {
  const u32 places = places_for(grid);
  if (filling().boards == Group::kMaxBoards || filling().places_taken + places > Group::kPlaces) launch();
  Group& group = filling();
  place_cells(group, grid);
  place_tails(group, grid);
  group.places_taken += places;
  group.indexes[group.boards++] = index;
}

void StackSearch::finish() {
  if (filling().boards > 0) launch();
  while (running_ > 0) run_until_one_ends();
}

// With its shortcut Qu takes one place, so that two 4x4 boards always fit in a group.
bool StackSearch::has_shortcut(const Grid& grid, const Tail& tail) const {
  const std::span<const Symbol> rest = grid.symbols_of(tail);
  return trie_.has_shortcuts() && grid.heads[tail.cell] == kQ && rest.size() == 1 && rest[0] == kU;
}

u32 StackSearch::places_for(const Grid& grid) const {
  u32 places = u32(grid.slots());
  for (const Tail& tail : grid.tails) places -= has_shortcut(grid, tail);
  return places;
}

// Gives the cells the group's next places, and pushes a path for each that can begin a word.
void StackSearch::place_cells(Group& group, const Grid& grid) {
  const std::size_t cells = grid.cells(), first = group.places_taken;
  const u64* const near = near_.of(grid.rows, grid.cols);
  for (std::size_t cell = 0; cell < cells; ++cell) group.near[first + cell] = u32(near[cell]) << first;

  const Node root = trie_[0];
  const Symbol* const heads = grid.heads.data();
  std::size_t top = group.top;
  std::fill_n(group.families + top, Group::kPlaces, (root.base << kTagBits) + group.boards * Group::kNextBoard - 1);
  std::fill_n(group.useds + top, Group::kPlaces, 0);
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const Symbol head = heads[cell];
    const u32 place = 1u << (first + cell);
    group.moves[first + cell] = move_by(head);
    group.showing[head] |= place;
    group.opens[top] = place;
    top += (root.follows & bit_of(head)) != 0;
  }
  group.top = u32(top);
}

// A longer face is a chain: it is entered at its first place, and only its last can end a word or be left.
void StackSearch::place_tails(Group& group, const Grid& grid) const {
  u32 next = group.places_taken + grid.cells();
  for (const Tail& tail : grid.tails) {
    u32 last = group.places_taken + tail.cell;
    if (has_shortcut(grid, tail)) {
      group.moves[last] = move_by(kShortcut, 2);
      continue;
    }
    group.moves[last] += Group::kMidFace;
    for (const Symbol symbol : grid.symbols_of(tail)) {
      group.moves[next] = move_by(symbol);
      group.showing[symbol] |= 1u << next;
      group.near[next] = std::exchange(group.near[last], 1u << next);
      last = next++;
    }
    group.moves[last] -= Group::kMidFace;
  }
}

// Starts the group that was being filled, and sees that another is free.
void StackSearch::launch() {
  filling().budget = u32(std::min<u64>(job_.budget, kMaxStates));
  steps_.prepare(filling());
  if (++running_ == steps_.groups) run_until_one_ends();
  make_empty(filling());
}

void StackSearch::run_until_one_ends() {
  const std::span running(groups_.data(), running_);
  while (true) {
    for (Group*& group : running) {
      if (group->goes_on()) continue;
      std::swap(group, groups_[--running_]);
      return report(filling());
    }
    steps_.advance(running, job_.nodes);
  }
}

void StackSearch::report(Group& group) {
  states_visited_ += group.states;
  for (u32 board = 0; board < group.boards; ++board) {
    if (group.height() > 0 || group.states > group.budget) {
      job_.on_board(group.indexes[board], std::nullopt, {});
    } else {
      const Total total = take_words(group, board);
      job_.on_board(group.indexes[board], total, {words_.get(), job_.lists_words ? total.words : 0});
    }
  }
}

// Leaves the nodes of the board's words in `words_`, if the job lists them.
Total StackSearch::take_words(const Group& group, u32 board) {
  const u32 first_tag = board * Group::kNextBoard;
  const u32 too_short = std::max(scoring_.min_length, 1u) - 1;
  if (too_short >= Group::kPlaces) return {};
  const std::span all_hits(group.hits.get(), group.hit_count);
  const u32 count = steps_.select(all_hits, first_tag + too_short, first_tag + Group::kMidFace, words_.get());

  const Points& by_node = scoring_.points_by_node;
  const Tally tally{stamps_.by_node(), stamps_.take(1), points_.data(), scratch_.get(),
                    job_.lists_words || !by_node.empty()};
  Total total = steps_.take_new({words_.get(), count}, tally);
  if (!by_node.empty()) {
    total.score = 0;
    for (const u32 node : std::span(words_.get(), total.words)) total.score += by_node[node];
  }
  return total;
}

}  // namespace boggle
