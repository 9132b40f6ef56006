#include "scoring.hpp"

#include <array>
#include <bit>

namespace boggle {
namespace {

// A letter's symbols, as the digits of one number.
constexpr u64 extended(u64 code, Symbol symbol) { return code * kNoSymbol + symbol; }

class Values {
 public:
  explicit Values(const std::map<std::string, u32>& by_symbols) {
    for (const auto& [symbols, value] : by_symbols) {
      u64 code = 0;
      for (const char byte : symbols) code = extended(code, symbol_of(byte));
      (code < common_.size() ? common_[code] : rare_[code]) = value;
    }
  }

  u32 of(u64 code) const {
    if (code < common_.size()) return common_[code];
    const auto entry = rare_.find(code);
    return entry == rare_.end() ? 0 : entry->second;
  }

 private:
  std::array<u32, kNoSymbol> common_{};
  std::map<u64, u32> rare_;
};

struct Place {
  u32 node = 0, length = 0;
  u64 value = 0;
  u64 code = 0;         // of the letter that is under way, if any
  u32 digits_left = 0;  // in that letter
};

}  // namespace

void Scoring::value_words(const Trie& trie) {
  if (letter_values.empty() || !points_by_node.empty()) return;
  const Values values(letter_values);
  points_by_node.resize(trie.size());
  for (std::vector<Place> pending(1); !pending.empty();) {
    const Place place = pending.back();
    pending.pop_back();
    const Node node = trie[place.node];
    if (node.follows & kWordEnds) points_by_node[place.node] = of_path(place.value, 1, place.length);
    for (u32 rest = node.follows & ~kWordEnds; rest; rest &= rest - 1) {
      const Symbol symbol = Symbol(31 - std::countr_zero(rest));
      const u64 code = extended(place.code, symbol);
      const u32 digits_left = place.digits_left ? place.digits_left - 1 : symbol == kEscape ? escape_digits : 0;
      if (digits_left)
        pending.push_back({node.base + symbol, place.length, place.value, code, digits_left});
      else
        pending.push_back({node.base + symbol, place.length + 1, place.value + values.of(code)});
    }
  }
}

}  // namespace boggle
