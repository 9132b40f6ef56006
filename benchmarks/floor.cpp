// The kernel's time for a state, beside that of its node loads alone, replayed with no other work.
// Usage: floor WORDS BOARDS. floor.py builds and runs it.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "../kernel/searcher.hpp"
#include "../kernel/tests/support.hpp"

using namespace boggle;

namespace {

const CpuPath& kFastest = *cpu_paths().front();
std::vector<u32> loaded_nodes;

void sift_and_record(Block& block) {
  for (u32 i = 0; i < block.count; ++i) loaded_nodes.push_back(block.states.position[i] >> kSlotBits);
  kFastest.narrow.sift(block);
}

template <class Work>
double nanoseconds_a_state(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() /
         loaded_nodes.size();
}

}  // namespace

int main(int, char** argv) {
  const Trie trie(file_text(argv[1]));
  const std::vector<std::string> lines = file_lines(argv[2]);
  const std::vector<BoardSource> boards(lines.begin(), lines.end());
  const LineReader reader = plain_reader();
  const Scoring scoring{3, Points(trie.depth() + 1, 1)};

  CpuPath recording = kFastest;
  recording.narrow.sift = sift_and_record;
  Searcher(trie, scoring, all_around(), {100'000'000, 0}, &recording).score(boards, reader, [] {});

  Searcher searcher(trie, scoring, all_around(), {100'000'000, 0}, &kFastest);
  double whole = 1e9, loads = 1e9;
  u32 checksum = 0;
  for (int round = 0; round < 9; ++round) {
    whole = std::min(whole, nanoseconds_a_state([&] { searcher.score(boards, reader, [] {}); }));
    loads = std::min(loads, nanoseconds_a_state([&] {
                       for (const u32 node : loaded_nodes) checksum += trie[node].follows;
                     }));
  }
  std::printf("%zu %.1f %.1f %u\n", loaded_nodes.size() / boards.size(), whole, loads, checksum);
}
