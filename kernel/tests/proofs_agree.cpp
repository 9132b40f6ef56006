// Drives the prover with seeded random problems, for the sanitizers to watch. However little memory it has, it must
// settle every board, and keep each one that reaches the goal.
#include <iostream>
#include <set>

#include "../proof/prover.hpp"
#include "random_input.hpp"

using namespace boggle;
using namespace boggle::proof;

namespace {

constexpr std::string_view kAllSymbols = "abcdefghijklmnopqrstuvwxyz{|}~";

Problem random_problem(const Trie& trie, u32 cells) {
  Problem problem{trie, std::vector<Cells>(cells), {}, {}, {}};
  for (u32 cell = 0; cell < cells; ++cell) {
    for (u32 other = 0; other < cell; ++other) {
      if (below(cells) > 3) continue;
      problem.neighbours[cell] |= 1u << other;
      problem.neighbours[other] |= 1u << cell;
    }
  }
  const u32 most_points = below(4) ? 12 : kMaxPoints;
  for (u32 length = 0; length <= 2 * cells; ++length) problem.points.push_back(below(most_points));
  for (int symbol = 0; symbol < kSymbolCount; ++symbol) {
    problem.letters.push_back(1 + below(2));
    problem.values.push_back(below(3));
  }
  return problem;
}

// One with a few thousand boards at most, and their number.
std::pair<BoardClass, u64> random_class(u32 cells, std::string_view letters) {
  BoardClass boards(cells);
  u64 count = 1;
  for (Faces& faces : boards) {
    for (const char letter : random_text(count < 200 ? 1 + below(2 * letters.size()) : 1, letters))
      faces |= bit_of(symbol_of(letter));
    count *= std::popcount(faces);
  }
  std::ranges::shuffle(boards, random_bits);
  return {boards, count};
}

std::string random_board_of(const BoardClass& boards) {
  std::string board;
  for (const Faces faces : boards) {
    std::string choices;
    for_each_face(faces, [&](Symbol symbol) { choices += byte_of(symbol); });
    board += random_text(1, choices);
  }
  return board;
}

// Its bound is the board's score.
BoardClass class_of_one(std::string_view board) {
  BoardClass boards;
  for (const char byte : board) boards.push_back(bit_of(symbol_of(byte)));
  return boards;
}

std::set<std::string> candidates(Prover& prover, const BoardClass& boards, u64 count, u32 goal) {
  require(prover.search(boards, goal, [] {}) == count, "every board is settled once");
  const std::vector<std::string> taken = prover.take_candidates();
  return {taken.begin(), taken.end()};
}

void compare_sizes_of_memory() {
  const u32 cells = 1 + below(kMaxCells);
  const std::string_view letters = kAllSymbols.substr(below(4) ? 26 + below(4) : 0);
  std::string words;
  for (u32 count = below(60); count--;) words += random_text(1 + below(6), letters) + "\n";
  const Trie trie(words);
  const Problem problem = random_problem(trie, cells);
  const auto [boards, count] = random_class(cells, letters);

  Prover roomy(problem, 100'000), cramped(problem, 128 + below(600));
  const std::string board = random_board_of(boards);
  const u32 score = roomy.bound(class_of_one(board), [] {}).value_or(0);
  for (Prover* prover : {&roomy, &cramped})
    require(candidates(*prover, boards, count, score).contains(board), "a board is kept at its own score");
}

}  // namespace

int main() {
  for (int trial = 0; trial < 300; ++trial) compare_sizes_of_memory();
  std::cout << "every size of memory agrees\n";
}
