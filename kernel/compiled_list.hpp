// A trie and its word table as one block of bytes, which can be mapped and used with no work.
// The build makes one of the bundled list. It is no stored format: only the same build reads it.
#pragma once

#include <string>
#include <string_view>

#include "word_table.hpp"

namespace boggle {

// `words` are in a to z, one a line. Throws std::invalid_argument otherwise.
std::string compile_list(std::string_view words);

class CompiledList {
 public:
  // `bytes` must outlive it. Throws std::invalid_argument unless they are laid out as this build would.
  explicit CompiledList(std::string_view bytes) : CompiledList(split(bytes)) {}

  // Whether it was made from exactly this text. It holds the whole text, so it cannot pass for a list that has changed.
  bool is_of(std::string_view words) const { return words == table.parts().spellings.text; }

  const Trie trie;
  const WordTable table;

 private:
  struct Parts {
    Trie::Parts trie;
    WordTable::Parts table;
  };

  static Parts split(std::string_view bytes);
  explicit CompiledList(Parts parts) : trie(parts.trie), table(parts.table) {}
};

}  // namespace boggle
