#include "line_reader.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace boggle {
namespace {

constexpr bool is_q(char letter) { return (letter | 0x20) == 'q'; }
constexpr bool is_letter(char character) { return u8((character | 0x20) - 'a') < 26; }

// Calls `take` on each piece, empty ones too, while it returns true.
template <class Take>
bool all_pieces(std::string_view text, char separator, Take take) {
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    if (!take(text.substr(start, end - start))) return false;
    start = end + 1;
  }
  return true;
}

}  // namespace

LineReader::LineReader(std::string_view letters, std::string lone_q, u32 rows, u32 cols)
    : lone_q_(std::move(lone_q)), rows_(rows), cols_(cols) {
  if (letters.size() != 128 || lone_q_.empty()) throw std::invalid_argument("a reader needs 128 letters and a q");
  for (std::size_t i = 0; i < letters.size(); ++i) symbols_[i] = letters[i] ? symbol_of(letters[i]) : kDecline;
}

bool LineReader::read(std::string_view line, Grid& grid) const {
  while (!line.empty() && (line.back() == '\n' || line.back() == '\r')) line.remove_suffix(1);
  if (line.size() > kMaxLine) return false;
  // One run of letters is the commonest form, and this reads it in one pass.
  grid.clear();
  if (read_unspaced_row(line, grid)) return settle_shape(1, grid);

  if (line.find("Qu") != line.npos) return false;
  grid.clear();
  const bool spaced = line.find(' ') != line.npos;
  u32 rows = 0;
  const bool even = all_pieces(line, '/', [&](std::string_view row) {
    if (!(spaced ? read_spaced_row(row, grid) : read_unspaced_row(row, grid))) return false;
    if (++rows == 1) grid.cols = grid.heads.size();
    return grid.heads.size() == rows * grid.cols;
  });
  return even && !(spaced && rows == 1) && settle_shape(rows, grid);
}

bool LineReader::read_unspaced_row(std::string_view row, Grid& grid) const {
  const u32 first = grid.heads.size();
  grid.heads.resize(first + row.size());
  Symbol* const heads = grid.heads.data() + first;
  for (u32 i = 0; i < row.size(); ++i) {
    heads[i] = symbols_[u8(row[i])];
    if (heads[i] == kDecline) return false;
    if (!is_q(row[i])) continue;
    if (row.substr(i, 2) == "Qu") return false;
    grid.set_face(first + i, lone_q_);
  }
  return !row.empty();
}

bool LineReader::read_spaced_row(std::string_view row, Grid& grid) const {
  return row.find(' ') != row.npos && all_pieces(row, ' ', [&](std::string_view face) {
           if (face.size() <= 1) return read_unspaced_row(face, grid);
           std::string bytes;
           for (const char letter : face) {
             if (!is_letter(letter) || symbols_[u8(letter)] == kDecline) return false;
             bytes += byte_of(symbols_[u8(letter)]);
           }
           grid.add_face(bytes);
           return true;
         });
}

bool LineReader::settle_shape(u32 rows, Grid& grid) const {
  const u32 cells = grid.heads.size();
  grid.rows = rows;
  if (rows == 1) {
    grid.rows = rows_ ? rows_ : u32(std::sqrt(float(cells)));
    grid.cols = rows_ ? cols_ : grid.rows;
  }
  return u64{grid.rows} * grid.cols == cells && (!rows_ || (grid.rows == rows_ && grid.cols == cols_));
}

Grid grid_of(u32 rows, u32 cols, std::string_view faces) {
  Grid grid;
  grid.rows = rows;
  grid.cols = cols;
  const u64 cells = u64{rows} * cols;
  const bool sound = cells <= kMaxCells && all_pieces(faces, ' ', [&](std::string_view face) {
                       if (!face.empty()) grid.add_face(face);
                       return !face.empty();
                     });
  if (!sound || grid.heads.size() != cells) throw std::invalid_argument("the faces do not fill the board");
  return grid;
}

}  // namespace boggle
