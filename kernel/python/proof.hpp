// boggle._kernel.Prover. Faces cross the border as the bytes of their symbols.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <stdexcept>

#include "../proof/prover.hpp"
#include "gil.hpp"
#include "objects.hpp"

namespace boggle::proof {

inline BoardClass class_of(const std::vector<std::string>& sets) {
  BoardClass boards;
  for (const std::string& set : sets) {
    Faces& faces = boards.emplace_back();
    for (const char byte : set) {
      if (symbol_of(byte) == kNoSymbol) throw std::invalid_argument("a face is not a symbol");
      faces |= bit_of(symbol_of(byte));
    }
  }
  return boards;
}

// From a table whose first item is for the first face.
inline std::vector<u32> by_symbol(std::vector<u32> by_face) {
  by_face.insert(by_face.begin(), 0);
  by_face.resize(kSymbolCount);
  return by_face;
}

inline void add_prover(nb::module_& module) {
  using Numbers = std::vector<u32>;
  using Sets = std::vector<std::string>;
  nb::class_<Prover>(module, "Prover")
      .def(
          "__init__",
          [](Prover* self, const Trie& trie, Numbers neighbours, Numbers points, Numbers letters, Numbers values,
             std::size_t most_terms) {
            new (self) Prover({trie, neighbours, points, by_symbol(letters), by_symbol(values)}, most_terms);
          },
          nb::keep_alive<1, 2>())
      .def("search",
           [](Prover& prover, const Sets& sets, u32 goal, nb::handle stop_check) {
             return without_gil(stop_check,
                                [&](const StopCheck& call) { return prover.search(class_of(sets), goal, call); });
           })
      .def("bound",
           [](Prover& prover, const Sets& sets) {
             return without_gil(nb::none(), [&](const StopCheck& call) { return prover.bound(class_of(sets), call); });
           })
      .def("raise_goal", &Prover::raise_goal)
      .def("take_candidates", &Prover::take_candidates);
}

}  // namespace boggle::proof
