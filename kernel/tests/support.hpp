// What the kernel's test programs and benchmarks share.
#pragma once

#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "../adjacency.hpp"
#include "../line_reader.hpp"

namespace boggle {

// Reads a to z and blocked cells, with q for the Qu face.
inline LineReader plain_reader() {
  std::string letters(128, '\0');
  for (char letter = 'a'; letter <= 'z'; ++letter) letters[letter] = letter;
  letters['.'] = '.';
  return LineReader(letters, "qu", 0, 0);
}

inline Adjacency all_around(bool wraps = false) {
  return {{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}, wraps};
}

inline std::string file_text(const char* path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

inline std::vector<std::string> file_lines(const char* path) {
  std::ifstream file(path);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

}  // namespace boggle
