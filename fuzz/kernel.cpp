// A libFuzzer target for the kernel's entry points. The input is a word list, a tab, and board lines,
// which are also tried as the text of tiles.
#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "../kernel/path_tracer.hpp"
#include "../kernel/searcher.hpp"
#include "../kernel/tests/support.hpp"

using namespace boggle;

namespace {

void search_all_ways(std::string_view words, std::string_view lines) {
  const Trie trie(words);
  const WordTable table(trie, words, words, 1);
  std::string letters(128, '.');
  for (char symbol = 'a'; symbol < 127; ++symbol) letters[symbol] = symbol;
  const LineReader reader(letters, "qu", 0, 0);
  std::vector<BoardSource> boards;
  for (std::size_t start = 0, end; start < lines.size(); start = end + 1)
    boards.emplace_back(lines.substr(start, (end = std::min(lines.find('\n', start), lines.size())) - start));

  Scoring scoring{1, Points(trie.depth() + 1, 1), 1};
  if (words.size() % 2) scoring.letter_values = {{"a", 2}, {"q", 10}};
  const Adjacency adjacency = all_around(lines.size() % 2);
  const WorkLimit limit{20'000, 0};
  Searcher general(trie, scoring, adjacency, limit, nullptr);
  const Scores expected = general.score(boards, reader, [] {});
  for (const CpuPath* cpu : cpu_paths()) {
    Searcher searcher(trie, scoring, adjacency, limit, cpu);
    const Scores scores = searcher.score(boards, reader, [] {});
    if (scores.too_hard.empty() && expected.too_hard.empty() && scores.totals != expected.totals) std::abort();
    for (const Found& found : searcher.list_words(table, boards, reader, [] {}).found)
      trace_paths(found, table, adjacency);
    searcher.survey(Dice({{std::string(lines.substr(0, 2)), "a"}}, 3, 3), 1, 0, 3, [] {});
  }
  general.find_paths(table, grid_of(1, 1 + std::count(lines.begin(), lines.end(), ' '), lines), [] {});
}

void search_tiles(std::string_view words, std::string_view text) {
  const Trie trie(words);
  const WordTable table(trie, words, words, 1);
  const Scoring scoring{1, Points(trie.depth() + 1, 1), 1};
  const Grid grid = tiled_grid_of(1, 1 + words.size() % 3, text);
  Searcher(trie, scoring, all_around(), {20'000, 0}, nullptr).find_paths(table, grid, [] {});
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  const std::size_t tab = std::min(input.find('\t'), size);
  for (const auto search : {search_all_ways, search_tiles}) {
    try {
      search(input.substr(0, tab), input.substr(std::min(tab + 1, size)));
    } catch (const std::invalid_argument&) {
    }
  }
  return 0;
}
