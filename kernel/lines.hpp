// Text with a word on each line, and the numbers in such text.
#pragma once

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>
#include <string_view>

#include "symbols.hpp"

namespace boggle {

inline std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

// Takes the next line that is not blank off the front of `text`. Returns an empty one at the end.
inline std::string_view take_line(std::string_view& text) {
  while (text.starts_with('\n')) text.remove_prefix(1);
  const std::string_view line = first_line(text);
  text.remove_prefix(line.size());
  return line;
}

// Takes a number off the front of `text`, with the one byte that parts it from the rest. With no number, it gives 0.
template <class Number = u32>
Number take_number(std::string_view& text) {
  Number number = 0;
  const char* const end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  text.remove_prefix(std::min<std::size_t>(text.size(), end - text.data() + 1));
  return number;
}

// How many leading bytes two words share. At least `readable` bytes may be read from the start of each.
inline std::size_t shared_length(std::string_view word, std::string_view previous, std::size_t readable) {
  const std::size_t most = std::min(word.size(), previous.size());
  if (std::endian::native == std::endian::little && readable >= 16) {
    u64 a[2], b[2];
    std::memcpy(a, word.data(), 16);
    std::memcpy(b, previous.data(), 16);
    const std::size_t low = std::countr_zero(a[0] ^ b[0]) / 8, high = std::countr_zero(a[1] ^ b[1]) / 8;
    if (const std::size_t same = low + (high & -(low / 8)); same < 16) return std::min(same, most);
  }
  return std::mismatch(word.begin(), word.begin() + most, previous.begin()).first - word.begin();
}

}  // namespace boggle
