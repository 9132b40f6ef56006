#include "searcher.hpp"

#include <algorithm>
#include <stdexcept>
#include <unordered_map>
#include <utility>

namespace boggle {

// Scores a series of boards, in batches where it can.
class Searcher::Run {
 public:
  // Gives board number `index`, using `scratch` if it must, or null to decline it. It may be asked twice.
  using GridAt = std::function<const Grid*(u32 index, Grid& scratch)>;

  Run(Searcher& searcher, GridAt grid_at, const Checkpoint& checkpoint, NodeList* word_nodes = nullptr)
      : searcher_(searcher),
        frontier_(searcher.frontier()),
        grid_at_(std::move(grid_at)),
        checkpoint_(checkpoint),
        word_nodes_(word_nodes) {}

  Scores score(u32 count) {
    if (frontier_) frontier_->clear();
    scores_ = {std::vector<Total>(count), {}, {}};
    for (u32 index = 0; index < count && scores_.too_hard.empty(); ++index) take(index);
    run_batch();
    return std::move(scores_);
  }

 private:
  // Twenty times what a batch of the best 6x6 boards needs. Past it, the boards are repetitive.
  static constexpr u64 kBatchBudget = 3'000'000;

  void take(u32 index) {
    const Grid* grid = grid_at_(index, read_);
    if (!grid) {
      scores_.declined.push_back(index);
    } else if (frontier_ && frontier_->suits(*grid)) {
      if (!frontier_->has_room_for(*grid)) run_batch();
      frontier_->add(*grid);
      batch_.push_back(index);
    } else {
      run_depth_first(index, *grid);
    }
  }

  void run_batch() {
    if (batch_.empty()) return;
    const bool finished = frontier_->run(std::min(kBatchBudget, searcher_.limit_.base), word_nodes_ != nullptr);
    for (std::size_t i = 0; i < batch_.size(); ++i) {
      if (!finished) {
        run_depth_first(batch_[i], *grid_at_(batch_[i], reread_));
        continue;
      }
      scores_.totals[batch_[i]] = frontier_->total_of(i);
      const NodeList& words = frontier_->words_of(i);
      if (word_nodes_) word_nodes_->insert(word_nodes_->end(), words.begin(), words.end());
    }
    batch_.clear();
    if (frontier_->states_visited() > next_checkpoint_) {
      next_checkpoint_ = frontier_->states_visited() + 4 * kStatesPerCheckpoint;
      checkpoint_();
    }
  }

  void run_depth_first(u32 index, const Grid& grid) {
    if (!scores_.too_hard.empty() && scores_.too_hard.back() < index) return;
    if (++depth_first_runs_ % 64 == 0) checkpoint_();
    if (const auto total =
            searcher_.depth_first().run(grid, searcher_.limit_.of(grid), checkpoint_, {.nodes = word_nodes_}))
      scores_.totals[index] = *total;
    else
      scores_.too_hard.push_back(index);
  }

  Searcher& searcher_;
  Frontier* const frontier_;
  const GridAt grid_at_;
  const Checkpoint& checkpoint_;
  NodeList* const word_nodes_;
  Scores scores_;
  std::vector<u32> batch_;
  Grid read_, reread_;
  u64 next_checkpoint_ = searcher_.states_visited() + 4 * kStatesPerCheckpoint;
  u32 depth_first_runs_ = 0;
};

Searcher::Searcher(const Trie& trie, Scoring scoring, WorkLimit limit, const CpuPath* cpu)
    : trie_(trie), scoring_(std::move(scoring)), limit_(limit), cpu_(cpu) {
  if (scoring_.points.size() <= trie.depth()) throw std::invalid_argument("the points table is too short");
}

Frontier* Searcher::frontier() {
  if (cpu_ && !frontier_) frontier_ = std::make_unique<Frontier>(trie_, scoring_, *cpu_);
  return frontier_.get();
}

DepthFirst& Searcher::depth_first() {
  if (!depth_first_) depth_first_ = std::make_unique<DepthFirst>(trie_, scoring_);
  return *depth_first_;
}

Scores Searcher::score(std::span<const BoardSource> boards, const LineReader& reader, const Checkpoint& checkpoint) {
  const auto grid_at = [&](u32 index, Grid& scratch) -> const Grid* {
    if (const auto* line = std::get_if<std::string_view>(&boards[index]))
      return reader.read(*line, scratch) ? &scratch : nullptr;
    return std::get<const Grid*>(boards[index]);
  };
  return Run(*this, grid_at, checkpoint).score(boards.size());
}

std::optional<Survey> Searcher::survey(Dice dice, u64 seed, u64 first, u32 count, const Checkpoint& checkpoint) {
  const u32 stride = std::max(1u, 1024 / dice.cells() / 8 * 8);  // keeps the list of words found within the cache
  // Each node's count is split, so that the part that changes is a quarter of the size in the cache.
  const ZeroedArray<u8> low_counts(trie_.size());
  const ZeroedArray<u32> carries(trie_.size());
  std::unordered_map<u64, u64> boards_by_score;
  Survey survey{{}, 0, first, {}};
  NodeList found;
  u64 start = first, best = 0;
  Run run(
      *this, [&](u32 index, Grid& scratch) { return &dice.roll(seed, start + index, scratch); }, checkpoint, &found);
  for (; start < first + count; start += stride) {
    const Scores scores = run.score(std::min<u64>(stride, first + count - start));
    if (!scores.too_hard.empty()) return std::nullopt;
    for (u64 index = start; const Total& total : scores.totals) {
      ++boards_by_score[total.score];
      survey.empty_boards += total.words == 0;
      if (total.score > best) best = total.score, survey.best_index = index;
      ++index;
    }
    for (u8* const low = low_counts.data(); const u32 node : found)
      if (++low[node] == 0) ++carries[node];
    found.clear();
  }
  survey.boards_by_score.insert(boards_by_score.begin(), boards_by_score.end());
  if (word_nodes_.empty()) word_nodes_ = trie_.word_nodes();
  for (const u32 node : word_nodes_) survey.boards_by_word.push_back(carries[node] << 8 | low_counts[node]);
  return survey;
}

std::optional<std::vector<FoundWord>> Searcher::find(const Grid& grid, const Checkpoint& checkpoint) {
  std::vector<FoundWord> found;
  if (!depth_first().run(grid, limit_.of(grid), checkpoint, {.words = &found})) return std::nullopt;
  return found;
}

}  // namespace boggle
