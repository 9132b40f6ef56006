#include "searcher.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace boggle {

// One call of score().
class Searcher::Run {
 public:
  Run(Searcher& searcher, std::span<const BoardSource> boards, const LineReader& reader, const Checkpoint& checkpoint)
      : searcher_(searcher),
        frontier_(searcher.frontier()),
        boards_(boards),
        reader_(reader),
        checkpoint_(checkpoint) {}

  Scores finish() && {
    if (frontier_) frontier_->clear();
    scores_.totals.resize(boards_.size());
    for (u32 index = 0; index < boards_.size() && scores_.too_hard.empty(); ++index) take(index);
    run_batch();
    return std::move(scores_);
  }

 private:
  // Twenty times what a batch of the best 6x6 boards needs. Past it, the boards are repetitive.
  static constexpr u64 kBatchBudget = 3'000'000;

  const Grid* grid_at(u32 index, Grid& scratch) const {
    if (const auto* line = std::get_if<std::string_view>(&boards_[index]))
      return reader_.read(*line, scratch) ? &scratch : nullptr;
    return std::get<const Grid*>(boards_[index]);
  }

  void take(u32 index) {
    const Grid* grid = grid_at(index, read_);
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
    const auto* totals = frontier_->run(std::min(kBatchBudget, searcher_.limit_.base));
    for (std::size_t i = 0; i < batch_.size(); ++i)
      if (totals)
        scores_.totals[batch_[i]] = (*totals)[i];
      else
        run_depth_first(batch_[i], *grid_at(batch_[i], reread_));
    batch_.clear();
    if (frontier_->states_visited() > next_checkpoint_) {
      next_checkpoint_ = frontier_->states_visited() + 4 * kStatesPerCheckpoint;
      checkpoint_();
    }
  }

  void run_depth_first(u32 index, const Grid& grid) {
    if (!scores_.too_hard.empty() && scores_.too_hard.back() < index) return;
    if (++depth_first_runs_ % 64 == 0) checkpoint_();
    if (const auto total = searcher_.depth_first().run(grid, searcher_.limit_.of(grid), checkpoint_, nullptr))
      scores_.totals[index] = *total;
    else
      scores_.too_hard.push_back(index);
  }

  Searcher& searcher_;
  Frontier* const frontier_;
  const std::span<const BoardSource> boards_;
  const LineReader& reader_;
  const Checkpoint& checkpoint_;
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
  return Run(*this, boards, reader, checkpoint).finish();
}

std::optional<std::vector<FoundWord>> Searcher::find(const Grid& grid, const Checkpoint& checkpoint) {
  std::vector<FoundWord> found;
  if (!depth_first().run(grid, limit_.of(grid), checkpoint, &found)) return std::nullopt;
  return found;
}

}  // namespace boggle
