// Reads the plainest board text, so that bulk scoring needs no Python work for each board.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "grid.hpp"

namespace boggle {

// Takes `catsdogs...`, `ca/ts` and `th e/n x`, in ASCII. Any other line is declined, not refused:
// Python's parser then reads it or explains it. A property test holds the two to the same reading.
class LineReader {
 public:
  // `letters` has a byte for each ASCII character: its symbol's byte, '.' if no word can
  // pass through it, or 0 to decline the line. A size of 0 by 0 takes any shape.
  LineReader(std::string_view letters, std::string lone_q, u32 rows, u32 cols);

  bool read(std::string_view line, Grid& grid) const;

 private:
  static constexpr std::size_t kMaxLine = 4096;
  static constexpr Symbol kDecline = 0;

  bool read_unspaced_row(std::string_view row, Grid& grid) const;
  bool read_spaced_row(std::string_view row, Grid& grid) const;
  bool settle_shape(u32 rows, Grid& grid) const;

  std::array<Symbol, 256> symbols_{};
  std::string lone_q_;
  u32 rows_, cols_;
};

// Faces that Python has already spelt in symbols, with a space between them.
// Throws std::invalid_argument unless they fill the shape.
Grid grid_of(u32 rows, u32 cols, std::string_view faces);

}  // namespace boggle
