// A set of Grundy values, one bit each.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace nimber::detail {

class ValueSet {
 public:
  // Makes room for the values below `ceiling`, a power of two.
  void fit(uint32_t ceiling) {
    if (words_.size() * 64 < ceiling) words_.resize((ceiling + 63) / 64);
  }
  void insert(uint32_t value) { words_[value / 64] |= uint64_t{1} << value % 64; }
  bool contains(uint64_t value) const {
    return value / 64 < words_.size() && (words_[value / 64] >> value % 64 & 1) != 0;
  }
  void clear() { words_.assign(words_.size(), 0); }
  size_t words() const { return words_.size(); }

  // Inserts each of `other`, xored with `value`. Xor with 2^i swaps neighbouring runs of 2^i bits.
  void insert_xored(const ValueSet& other, uint32_t value) {
    constexpr std::array<uint64_t, 6> kLowerRuns = {0x5555555555555555, 0x3333333333333333,
                                                    0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
                                                    0x0000ffff0000ffff, 0x00000000ffffffff};
    for (size_t index = 0; index < other.words_.size(); ++index) {
      uint64_t word = other.words_[index];
      for (uint32_t swaps = value % 64; swaps != 0 && word != 0; swaps &= swaps - 1) {
        const int bit = std::countr_zero(swaps);
        word = (word & kLowerRuns[bit]) << (1 << bit) | (word >> (1 << bit) & kLowerRuns[bit]);
      }
      words_[index ^ value / 64] |= word;
    }
  }

 private:
  std::vector<uint64_t> words_;
};

}  // namespace nimber::detail
