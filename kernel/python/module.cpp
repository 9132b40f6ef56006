// boggle._kernel, which _kernel.pyi describes. Only this folder of the kernel sees Python.
#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "../compiled_list.hpp"
#include "../searcher.hpp"
#include "../shortlist.hpp"
#include "gil.hpp"
#include "objects.hpp"
#include "proof.hpp"
#include "word_strings.hpp"

using namespace boggle;

namespace {

// A compiled list, with a hold on the Python object whose bytes it reads.
struct MappedList {
  explicit MappedList(nb::handle mapping) : buffer(mapping), list(buffer.bytes()) {}

  const Buffer buffer;
  const CompiledList list;
};

std::vector<std::string_view> cpu_path_names() {
  std::vector<std::string_view> names;
  for (const CpuPath* path : cpu_paths()) names.push_back(path->name);
  return names;
}

// Anything but a Grid or a string becomes an empty line, which the reader declines.
BoardSource source_of(nb::handle board) {
  if (PyUnicode_Check(board.ptr())) {
    Py_ssize_t size = 0;
    if (const char* text = PyUnicode_AsUTF8AndSize(board.ptr(), &size)) return std::string_view(text, size);
    PyErr_Clear();  // half of a surrogate pair, which the parser will name
  } else if (nb::isinstance<Grid>(board)) {
    return nb::cast<const Grid*>(board);
  }
  return std::string_view();
}

// A tuple cannot change, so its strings stay alive while the lock is released.
std::vector<BoardSource> sources_of(const nb::tuple& boards) {
  std::vector<BoardSource> sources;
  sources.reserve(boards.size());
  for (const nb::handle board : boards) sources.push_back(source_of(board));
  return sources;
}

nb::tuple score(Searcher& searcher, const nb::tuple& boards, const LineReader& reader, nb::handle check) {
  const std::vector<BoardSource> sources = sources_of(boards);
  const Scores scores =
      without_gil(check, [&](const StopCheck& stop_check) { return searcher.score(sources, reader, stop_check); });
  const std::vector<Total>& totals = scores.totals;
  const nb::object points = list_of(totals.size(), [&](std::size_t i) { return int_of(totals[i].score); });
  const nb::object word_counts = list_of(totals.size(), [&](std::size_t i) { return int_of(totals[i].words); });
  return nb::make_tuple(nb::make_tuple(points, word_counts), scores.declined, scores.too_hard);
}

nb::tuple rank_words(Searcher& searcher, const WordTable& table, const nb::tuple& boards, const LineReader& reader,
                     nb::handle check) {
  const std::vector<BoardSource> sources = sources_of(boards);
  const auto [scores, ranks] = without_gil(
      check, [&](const StopCheck& stop_check) { return searcher.rank_words(table, sources, reader, stop_check); });
  std::vector<u64> points, word_counts;
  for (const Total& total : scores.totals) {
    points.push_back(total.score);
    word_counts.push_back(total.words);
  }
  return nb::make_tuple(bytes_of(ranks), bytes_of(points), bytes_of(word_counts), scores.declined, scores.too_hard);
}

nb::bytes running_totals(nb::handle numbers) {
  const Buffer buffer(numbers);
  std::vector<u64> totals(buffer.bytes().size() / sizeof(u64) + 1);
  std::copy_n(buffer.bytes().data(), (totals.size() - 1) * sizeof(u64), reinterpret_cast<char*>(totals.data() + 1));
  std::partial_sum(totals.begin(), totals.end(), totals.begin());
  return bytes_of(totals);
}

nb::tuple list_words(Searcher& searcher, const WordTable& table, const nb::tuple& boards, const LineReader& reader,
                     nb::handle check) {
  const std::vector<BoardSource> sources = sources_of(boards);
  Listing listing = without_gil(
      check, [&](const StopCheck& stop_check) { return searcher.list_words(table, sources, reader, stop_check); });
  const nb::object found =
      list_of(sources.size(), [&](std::size_t i) { return nb::cast(std::move(listing.found[i])); });
  return nb::make_tuple(nb::make_tuple(found), listing.declined, listing.too_hard);
}

std::optional<Found> find_paths(Searcher& searcher, const WordTable& table, const Grid& grid) {
  return without_gil(nb::none(),
                     [&](const StopCheck& stop_check) { return searcher.find_paths(table, grid, stop_check); });
}

nb::object survey(Searcher& searcher, const Dice& dice, u64 seed, u64 first, u32 count, nb::handle check) {
  const std::optional<Survey> result = without_gil(
      check, [&](const StopCheck& stop_check) { return searcher.survey(dice, seed, first, count, stop_check); });
  if (!result) return nb::none();
  return nb::make_tuple(result->boards_by_score, result->empty_boards, result->best_index,
                        bytes_of(result->boards_by_word));
}

nb::object roll(std::vector<std::vector<nb::str>> faces, u32 rows, u32 cols, u64 seed, u64 first, u32 count) {
  DiceOf<nb::str> dice(std::move(faces), rows, cols);
  std::vector<nb::handle> board(dice.cells());
  return list_of(count, [&](std::size_t i) {
    dice.roll(seed, first + i, [&](u32 cell, nb::handle face) { board[cell] = face; });
    return tuple_of(board.size(), [&](std::size_t cell) { return nb::borrow(board[cell]); });
  });
}

}  // namespace

NB_MODULE(_kernel, module) {
  nb::set_leak_warnings(false);  // a solver that a daemon thread still holds at exit is no leak

  module.def("cpu_paths", &cpu_path_names);
  module.def("lines_with_pairs_of", &lines_with_pairs_of);
  module.def("roll", &roll);
  module.def("running_totals", &running_totals);

  nb::class_<Trie>(module, "Trie")
      .def(nb::init<std::string_view>(), nb::call_guard<GilReleased>())
      .def_prop_ro("depth", &Trie::depth);

  nb::class_<WordTable>(module, "WordTable")
      .def(nb::init<const Trie&, std::string_view, std::string_view, u32>(), nb::call_guard<GilReleased>(),
           nb::keep_alive<1, 3>(), nb::keep_alive<1, 4>());

  nb::class_<MappedList>(module, "CompiledList")
      .def(nb::init<nb::handle>())
      .def("is_of", [](const MappedList& mapped, nb::handle words) { return mapped.list.is_of(Buffer(words).bytes()); })
      .def_prop_ro("trie", [](const MappedList& mapped) { return &mapped.list.trie; })
      .def_prop_ro("table", [](const MappedList& mapped) { return &mapped.list.table; });

  nb::class_<Found>(module, "Found")
      .def_ro("score", &Found::score)
      .def_ro("grid", &Found::grid)
      .def_prop_ro("cols", [](const Found& found) { return found.grid.cols; });

  nb::class_<WordStrings>(module, "WordStrings")
      .def(nb::init<const WordTable&, const Adjacency&>(), nb::keep_alive<1, 2>())
      .def("words", &WordStrings::words)
      .def("points", &WordStrings::points)
      .def("paths", &WordStrings::paths);

  nb::class_<Grid>(module, "Grid")
      .def("__init__",
           [](Grid* self, u32 rows, u32 cols, std::string_view faces) { new (self) Grid(grid_of(rows, cols, faces)); })
      .def_static("of_tiles", &tiled_grid_of)
      .def_prop_ro("size", [](const Grid& grid) { return nb::make_tuple(grid.rows, grid.cols); });

  nb::class_<Adjacency>(module, "Adjacency").def(nb::init<std::vector<Adjacency::Step>, bool>());

  nb::class_<Dice>(module, "Dice").def(nb::init<std::vector<Dice::Die>, u32, u32>());

  nb::class_<LineReader>(module, "LineReader").def(nb::init<std::string_view, std::string, u32, u32>());

  nb::class_<Searcher>(module, "Searcher")
      .def(
          "__init__",
          [](Searcher* self, const Trie& trie, u32 min_length, Points points, u32 escape_digits,
             std::map<std::string, u32> letter_values, const Adjacency& adjacency, u64 base_limit, u64 limit_per_cell,
             std::string_view path) {
            new (self)
                Searcher(trie, {min_length, std::move(points), escape_digits, std::move(letter_values)}, adjacency,
                         {base_limit, limit_per_cell}, path == "general" ? nullptr : cpu_path_named(path));
          },
          nb::keep_alive<1, 2>())
      .def("score", &score)
      .def("list_words", &list_words)
      .def("rank_words", &rank_words)
      .def("find_paths", &find_paths)
      .def("survey", &survey)
      .def_prop_ro("states_visited", &Searcher::states_visited);

  proof::add_prover(module);
}
