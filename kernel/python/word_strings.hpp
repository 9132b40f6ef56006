// A board's words, points and paths as Python objects.
#pragma once

#include <vector>

#include "../compiler.hpp"
#include "../path_tracer.hpp"
#include "objects.hpp"

namespace boggle {

// A word's string is made when it is first found, and shared from then on. Use this only with the interpreter's lock,
// and only for what was found with the same table.
class WordStrings {
 public:
  WordStrings(const WordTable& table, const Adjacency& adjacency)
      : table_(table), near_(adjacency), by_rank_(table.size()) {
    for (u32 cell = 0; cell < cell_numbers_.size(); ++cell) cell_numbers_[cell] = int_of(cell);
  }

  nb::object words(const Found& found) {
    // The strings lie all over the heap. Asking for them all first lets the cache misses overlap.
    for (const u32 rank : found.ranks) BOGGLE_PREFETCH(string_of(rank).ptr());
    return list_of(found.ranks.size(), [&](std::size_t i) { return nb::borrow(string_of(found.ranks[i])); });
  }

  nb::object points(const Found& found, const nb::tuple& points_by_length) {
    if (!found.points.empty()) return by_word(found, [&](std::size_t i) { return int_of(found.points[i]); });
    return by_word(found, [&](std::size_t i) { return nb::object(points_by_length[table_.letters(found.ranks[i])]); });
  }

  // None if it takes a search to find them.
  nb::object paths(const Found& found) {
    if (found.paths) return paths_by_word(found, *found.paths);
    if (!PathTracer::is_small_enough(found.grid)) return nb::none();
    // Each path becomes a tuple as soon as it is traced, so that its length is a surprise to the CPU only once.
    PathTracer tracer(found, table_, near_);
    const nb::object paths = empty_dict(found.ranks.size());
    for (const u32 rank : found.ranks) {
      const std::span<const u32> path = tracer.path_of(rank);
      if (path.empty()) return nb::none();
      set_item(paths, string_of(rank), tuple_of(path.size(), [&](std::size_t i) { return cell_numbers_[path[i]]; }));
    }
    return paths;
  }

 private:
  nb::object paths_by_word(const Found& found, const Paths& paths) {
    return by_word(found, [&](std::size_t i) {
      const std::span<const u32> path = paths[i];
      return tuple_of(path.size(), [&](std::size_t step) { return int_of(path[step]); });
    });
  }

  template <class ValueAt>
  nb::object by_word(const Found& found, ValueAt value_at) {
    return dict_of(found.ranks.size(), [&](std::size_t i) { return string_of(found.ranks[i]); }, value_at);
  }

  nb::handle string_of(u32 rank) {
    if (!by_rank_[rank]) make_string(rank);
    return by_rank_[rank];
  }

  BOGGLE_NOINLINE void make_string(u32 rank) {
    const std::string_view spelling = table_.spelling(rank);
    owned_.push_back(made(PyUnicode_FromStringAndSize(spelling.data(), Py_ssize_t(spelling.size()))));
    by_rank_[rank] = owned_.back().ptr();
  }

  const WordTable& table_;
  NearSets near_;
  std::array<nb::object, NearSets::kMostCells> cell_numbers_;
  ZeroedArray<PyObject*> by_rank_;
  std::vector<nb::object> owned_;
};

}  // namespace boggle
