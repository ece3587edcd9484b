// A number whose binary point is at the back of a stack. An edge underneath only pushes bits, and
// a sum touches only as many as the shorter number has, so a whole tree takes linear time.
#pragma once

#include <string>
#include <vector>

#include "values/dyadic.h"

namespace nimber::detail {

class StackedNumber {
 public:
  StackedNumber() = default;
  explicit StackedNumber(const Dyadic& number) : floor_(*number.floor().word()) {
    const Integer fraction = (number - number.floor()).numerator();
    for (size_t bit = 0; bit < number.exponent(); ++bit) bits_.push_back(fraction.bit(bit) ? 1 : 0);
  }

  void stand_on(bool blue_edge) {
    if (blue_edge == (floor_ >= 0)) {
      floor_ += blue_edge ? 1 : -1;
      return;
    }
    bits_.push_back(blue_edge ? 1 : 0);
    bits_.append(blue_edge ? -floor_ - 1 : floor_, blue_edge ? 0 : 1);
    floor_ = blue_edge ? 0 : -1;
  }

  void absorb(StackedNumber other) {
    if (other.bits_.size() > bits_.size()) bits_.swap(other.bits_);
    char* bit = bits_.data() + (bits_.size() - other.bits_.size());
    int carry = 0;
    for (const char added : other.bits_) {
      carry += *bit + added;
      *bit++ = static_cast<char>(carry & 1);
      carry >>= 1;
    }
    floor_ += other.floor_ + carry;
  }

  Dyadic value() const {
    if (bits_.empty()) return floor_;
    std::vector<uint64_t> words(bits_.size() / 64 + 1);
    for (size_t bit = 0; bit < bits_.size(); ++bit) {
      words[bit / 64] |= static_cast<uint64_t>(bits_[bit]) << bit % 64;
    }
    return Dyadic(Integer::from_words(words), bits_.size()) + floor_;
  }

 private:
  int64_t floor_ = 0;
  std::string bits_;  // of the fraction, the last place first; a string, as short ones are free
};

}  // namespace nimber::detail
