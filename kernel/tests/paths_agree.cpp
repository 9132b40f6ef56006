// Drives every entry point of the kernel with seeded random input, for the sanitizers to watch.
// The search paths must agree word for word, and text that is nonsense must be declined or refused.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <set>
#include <stdexcept>

#include "../compiled_list.hpp"
#include "../path_tracer.hpp"
#include "../searcher.hpp"
#include "random_input.hpp"
#include "support.hpp"

using namespace boggle;

namespace {

std::string random_board(std::string_view letters) {
  const u32 side = below(2) ? 9 : 4;  // up to four small boards are searched as one
  const u32 rows = 1 + below(side), cols = 1 + below(below(8) ? side : 64 / rows);
  const bool spaced = below(3) == 0;
  std::string line;
  for (u32 cell = 0; cell < rows * cols; ++cell) {
    if (cell) line += cell % cols == 0 ? "/" : spaced ? " " : "";
    line += below(20) ? random_text(spaced && below(6) == 0 ? 2 + below(2) : 1, letters) : ".";
  }
  return line;
}

void compare_words(const Found& found, const Found& depth_first, const WordTable& table, const Adjacency& adjacency) {
  require(found.ranks == depth_first.ranks && found.score == depth_first.score, "the words agree");
  if (found.ranks.empty()) return;
  if (const auto traced = trace_paths(found, table, adjacency))
    require(traced->cells == depth_first.paths->cells && traced->ends == depth_first.paths->ends, "the cells agree");
}

// A tile for each letter. A special one can still be that letter, and scores no less as it.
std::string tile_text(std::string_view faces, const Scoring& scoring, bool are_special) {
  const auto option = [&](char letter, const char* ends) {
    const auto entry = scoring.letter_values.find({letter});
    return letter + (" 1 " + std::to_string(entry == scoring.letter_values.end() ? 0 : entry->second)) + ends;
  };
  std::string text;
  for (const char letter : faces) {
    const std::string plain = option(letter, " 0 0 ");
    const std::string kinds[] = {"1 1 " + plain, "3 1 " + plain, "1 2 ? 1 0 0 0 " + plain,
                                 "2 2 " + option(faces[0], " 1 0 ") + plain,
                                 "1 2 " + option(faces[0], " 0 1 ") + plain};
    text += kinds[are_special && below(3) == 0 ? below(std::size(kinds)) : 0];
  }
  return text;
}

void compare_tiles(Searcher& searcher, const WordTable& table, const Scoring& scoring, std::string_view letters) {
  const u32 rows = 1 + below(3), cols = 1 + below(3);
  const std::string faces = random_text(rows * cols, letters);
  std::string spaced;
  for (const char letter : faces) spaced += {letter, ' '};
  spaced.pop_back();
  const auto search = [&](const Grid& grid) { return *searcher.find_paths(table, grid, [] {}); };
  const Found plain = search(grid_of(rows, cols, spaced));
  const Found tiled = search(tiled_grid_of(rows, cols, tile_text(faces, scoring, false)));
  require(tiled.ranks == plain.ranks && tiled.score == plain.score, "plain tiles agree with plain faces");

  const Found special = search(tiled_grid_of(rows, cols, tile_text(faces, scoring, true)));
  const auto& ranks = special.ranks;
  require(std::includes(ranks.begin(), ranks.end(), plain.ranks.begin(), plain.ranks.end()), "no word is lost");
  require(special.score >= plain.score, "no points are lost");
  require(std::accumulate(special.points.begin(), special.points.end(), u64{0}) == special.score, "the points add up");
}

void compare_paths(std::string_view letters, u32 word_count, u32 longest, u32 board_count) {
  std::set<std::string> words;
  std::string list;
  const bool may_end_in_qu = below(2);
  for (u32 i = 0; i < word_count; ++i) {
    const std::string word = random_text(1 + below(longest), letters);
    if (may_end_in_qu || !word.ends_with("qu")) list += *words.insert(word).first + "\n";
  }
  const Trie trie(list);
  require(may_end_in_qu || trie.has_shortcuts(), "an ordinary list has shortcuts");
  require(trie.word_count() == words.size(), "the trie counts each word once");
  const WordTable table(trie, list, list, 0);
  for (u32 rank = 0; const auto& word : words) {
    require(table.spelling(rank) == word && table.in_symbols(rank) == word, "the table has the words in order");
    ++rank;
  }

  std::vector<std::string> lines;
  for (u32 i = 0; i < board_count; ++i) {
    lines.push_back(random_board(letters));
    lines.push_back(random_text(below(12), "aq/ .Q\xff\n"));
  }
  const std::vector<BoardSource> boards(lines.begin(), lines.end());
  Scoring scoring{1 + below(3), Points(longest + 1)};
  for (u64& points : scoring.points) points = below(8) ? below(100) : ~u32{0};  // a total needs 64 bits
  if (below(2))
    for (const char letter : letters) scoring.letter_values[{letter}] = below(10);
  const Adjacency adjacency =
      below(4) ? all_around(below(3) == 0) : Adjacency({{-1, 0}, {0, -1}, {0, 1}, {1, 0}}, false);
  const LineReader reader = plain_reader();
  const auto scores_on = [&](const CpuPath* cpu) {
    return Searcher(trie, scoring, adjacency, {1'000'000'000, 0}, cpu).score(boards, reader, [] {});
  };
  const Scores expected = scores_on(nullptr);
  require(expected.too_hard.empty(), "no board is too hard");
  for (const CpuPath* cpu : cpu_paths()) require(scores_on(cpu).totals == expected.totals, "the paths agree");

  Searcher searcher(trie, scoring, adjacency, {1'000'000'000, 0}, nullptr);
  const Dice dice({{"a", "qu", "."}, {random_text(1, letters), random_text(2, letters)}}, 1 + below(9), 1 + below(9));
  const auto slow = searcher.survey(dice, 1, 5, 20, [] {});
  const auto fast =
      Searcher(trie, scoring, adjacency, {1'000'000'000, 0}, portable_path()).survey(dice, 1, 5, 20, [] {});
  require(slow->boards_by_word == fast->boards_by_word && slow->boards_by_score == fast->boards_by_score,
          "surveys agree");

  for (u32 i = 0; i < board_count / 3; ++i) compare_tiles(searcher, table, scoring, letters);

  const Listing listed = searcher.list_words(table, boards, reader, [] {});
  const std::string bytes = compile_list(list);
  const CompiledList compiled(bytes);
  require(compiled.is_of(list) && !compiled.is_of(list + "a"), "a compiled list knows its words");
  for (const CpuPath* cpu : cpu_paths()) {
    const Listing other = Searcher(compiled.trie, scoring, adjacency, {1'000'000'000, 0}, cpu)
                              .list_words(compiled.table, boards, reader, [] {});
    for (std::size_t i = 0; i < boards.size(); ++i) compare_words(other.found[i], listed.found[i], table, adjacency);
  }
  for (std::size_t i = 0; i < boards.size(); ++i)
    require(listed.found[i].ranks.size() == expected.totals[i].words, "listing agrees with scoring");
}

// A board of one row, whose only word takes all of its symbols.
void find_the_longest_word(const std::string& faces) {
  std::string word = faces;
  std::erase(word, ' ');
  const Trie trie(word);
  Scoring scoring{u32(word.size()), Points(word.size() + 1)};
  scoring.points.back() = 7;
  const Grid grid = grid_of(1, 1 + u32(faces.size() - word.size()), faces);
  const std::vector<BoardSource> boards(9, &grid);
  for (const CpuPath* cpu : cpu_paths()) {
    const Scores scores = Searcher(trie, scoring, all_around(), {100'000, 0}, cpu).score(boards, plain_reader(), [] {});
    require(scores.totals == std::vector(9, Total{7, 1}), "a word may fill the board");
  }
}

template <class Call>
void require_refusal(Call call) {
  try {
    call();
  } catch (const std::invalid_argument&) {
    return;
  }
  require(false, "bad input is refused");
}

}  // namespace

int main() {
  for (u32 round = 0; round < 10; ++round) {
    compare_paths("abcdefghijklmnopqrstuvwxyz", 1 + below(20'000), 5, 300);  // stamps wrap
    compare_paths("aqu", 1 + below(200), 7, 20);                             // levels overflow
  }
  compare_paths("a", 30, 9, 6);  // batches are abandoned
  compare_paths("a", 0, 1, 6);
  for (const char* face : {"b", "qu", "th"})
    for (std::string faces = face; faces.size() < 2 * 66;) find_the_longest_word(faces += {' ', char('c' + below(9))});
  require_refusal([] { Trie("cat's"); });
  require_refusal([] { CompiledList(compile_list("cat").substr(0, 50)); });
  require_refusal([] { grid_of(2, 2, "a b c"); });
  require_refusal([] { grid_of(1, 2, "a "); });
  for (const char* text : {"", "1 1 ", "1 1 a 1 0 0 ", "1 1 a 2 0 0 0 ", "1 0 1 1 ", "1 0 0 0 "})
    require_refusal([&] { tiled_grid_of(1, 1, text); });
  require_refusal([] { Searcher(Trie("cat"), {}, all_around(), {1, 1}, nullptr); });
  require_refusal([] {
    const std::vector<BoardSource> boards{"a"};
    Searcher(Trie("a"), {1, {0, u64{1} << 32}}, all_around(), {1, 1}, portable_path())
        .score(boards, plain_reader(), [] {});
  });
  require_refusal([] { Adjacency({{2, 1}}, false); });
  require_refusal([] { WordTable(Trie("cat"), "cats", "cats", 0); });
  require_refusal([] { WordTable(Trie("cat\ndog"), "cat", "cat", 0); });
  std::cout << "general";
  for (const CpuPath* cpu : cpu_paths()) std::cout << ", " << cpu->name;
  std::cout << " agree\n";
}
