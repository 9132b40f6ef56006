// boggle._kernel: the one file of the kernel that sees Python. _kernel.pyi describes it.
#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <stdexcept>

#include "searcher.hpp"

namespace nb = nanobind;
using namespace boggle;

namespace {

const CpuPath* cpu_path_named(std::string_view name) {
  for (const CpuPath* path : cpu_paths())
    if (path->name == name) return path;
  if (name == "general") return nullptr;
  throw std::invalid_argument("this machine has no such search path");
}

// Lets Ctrl-C, and the caller's own check, stop a search that runs without the GIL.
Checkpoint checkpoint_calling(nb::handle check) {
  return [check] {
    const nb::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    if (!check.is_none()) check();
  };
}

// Anything but a Grid or an ASCII string becomes an empty line, which the reader declines.
BoardSource source_of(nb::handle board) {
  if (PyUnicode_Check(board.ptr()) && PyUnicode_IS_ASCII(board.ptr()))
    return std::string_view(static_cast<const char*>(PyUnicode_DATA(board.ptr())), PyUnicode_GET_LENGTH(board.ptr()));
  if (nb::isinstance<Grid>(board)) return nb::cast<const Grid*>(board);
  return std::string_view();
}

template <class Field>
nb::object column_of(const std::vector<Total>& totals, Field field) {
  auto column = nb::steal(PyList_New(Py_ssize_t(totals.size())));
  if (!column.is_valid()) throw nb::python_error();
  for (std::size_t i = 0; i < totals.size(); ++i) {
    PyObject* const number = PyLong_FromUnsignedLongLong(totals[i].*field);
    if (!number) throw nb::python_error();
    PyList_SET_ITEM(column.ptr(), i, number);
  }
  return column;
}

// A tuple cannot change, so its strings stay alive while the GIL is released.
nb::tuple score(Searcher& searcher, const nb::tuple& boards, const LineReader& reader, nb::handle check) {
  std::vector<BoardSource> sources;
  sources.reserve(boards.size());
  for (const nb::handle board : boards) sources.push_back(source_of(board));
  Scores scores;
  {
    const nb::gil_scoped_release released;
    scores = searcher.score(sources, reader, checkpoint_calling(check));
  }
  return nb::make_tuple(column_of(scores.totals, &Total::score), column_of(scores.totals, &Total::words),
                        scores.declined, scores.too_hard);
}

nb::object survey(Searcher& searcher, const Dice& dice, u64 seed, u64 first, u32 count, nb::handle check) {
  std::optional<Survey> result;
  {
    const nb::gil_scoped_release released;
    result = searcher.survey(dice, seed, first, count, checkpoint_calling(check));
  }
  if (!result) return nb::none();
  const nb::bytes by_word(result->boards_by_word.data(), result->boards_by_word.size() * sizeof(u32));
  return nb::make_tuple(result->boards_by_score, result->empty_boards, result->best_index, by_word);
}

nb::object find(Searcher& searcher, const Grid& grid) {
  std::optional<std::vector<FoundWord>> found;
  {
    const nb::gil_scoped_release released;
    found = searcher.find(grid, checkpoint_calling(nb::handle(Py_None)));
  }
  if (!found) return nb::none();
  nb::dict paths;
  for (const FoundWord& word : *found) paths[nb::cast(word.bytes)] = nb::tuple(nb::cast(word.path));
  return paths;
}

}  // namespace

NB_MODULE(_kernel, module) {
  nb::set_leak_warnings(false);  // a solver that a daemon thread still holds at exit is no leak

  module.def("cpu_paths", [] {
    std::vector<std::string_view> names;
    for (const CpuPath* path : cpu_paths()) names.push_back(path->name);
    return names;
  });

  nb::class_<Trie>(module, "Trie")
      .def(nb::init<std::string_view>(), nb::call_guard<nb::gil_scoped_release>())
      .def_prop_ro("depth", &Trie::depth);

  nb::class_<Grid>(module, "Grid").def("__init__", [](Grid* self, u32 rows, u32 cols, std::string_view faces) {
    new (self) Grid(grid_of(rows, cols, faces));
  });

  nb::class_<Dice>(module, "Dice").def(nb::init<std::vector<Dice::Die>, u32, u32>());

  nb::class_<LineReader>(module, "LineReader").def(nb::init<std::string_view, std::string, u32, u32>());

  nb::class_<Searcher>(module, "Searcher")
      .def(
          "__init__",
          [](Searcher* self, const Trie& trie, u32 min_length, std::vector<u32> points, u32 escape_digits,
             u64 base_limit, u64 limit_per_cell, std::string_view path) {
            new (self) Searcher(trie, {min_length, std::move(points), escape_digits}, {base_limit, limit_per_cell},
                                cpu_path_named(path));
          },
          nb::keep_alive<1, 2>())
      .def("score", &score, nb::arg("boards"), nb::arg("reader"), nb::arg("check").none())
      .def("survey", &survey)
      .def("find", &find)
      .def_prop_ro("states_visited", &Searcher::states_visited);
}
