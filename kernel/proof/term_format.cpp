#include "term_format.hpp"

namespace boggle::proof {

TermFormat::TermFormat(const BoardClass& boards, std::span<const u32> order, u32 most_points)
    : levels_(u32(order.size())) {
  const u32 point_bits = std::bit_width(most_points | 1);
  point_mask_ = (Term{1} << point_bits) - 1;
  level_of_bit_.fill(u8(levels_));
  for (u32 level = 0; level < levels_; ++level) {
    cells_[level] = order[level];
    for_each_face(boards[order[level]], [&](Symbol symbol) { faces_[level][++face_counts_[level]] = symbol; });
    const u32 width = std::bit_width(face_counts_[level]);
    digit_bits_ += width;
    if (digit_bits_ + point_bits > 64) throw TooLarge();
    shifts_[level] = 64 - digit_bits_;
    masks_[level] = (1u << width) - 1;
    std::fill_n(level_of_bit_.begin() + (digit_bits_ - width), width, u8(level));
  }
  for (u32 level = levels_; level-- > 0;)
    digits_from_[level] = digits_from_[level + 1] | with_digit(level, masks_[level]);
}

}  // namespace boggle::proof
