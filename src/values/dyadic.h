// Exact fractions whose denominator is a power of two: the numbers that short games can be worth.
#pragma once

#include <string>

#include "base/integer.h"

namespace nimber::detail {

class Dyadic {
 public:
  Dyadic() = default;
  Dyadic(std::integral auto whole) : numerator_(whole) {}
  // numerator / 2^exponent
  Dyadic(Integer numerator, size_t exponent = 0);

  // In lowest terms.
  const Integer& numerator() const { return numerator_; }
  size_t exponent() const { return exponent_; }

  int sign() const { return numerator_.sign(); }
  bool is_whole() const { return exponent_ == 0; }
  Integer floor() const { return numerator_ >> exponent_; }
  // The longer of numerator and denominator.
  size_t bit_length() const;
  std::string text() const;

  Dyadic operator-() const { return {-numerator_, exponent_}; }
  friend Dyadic operator+(const Dyadic& a, const Dyadic& b);
  friend Dyadic operator-(const Dyadic& a, const Dyadic& b) { return a + -b; }
  friend Dyadic operator*(const Dyadic& a, const Dyadic& b) {
    return {a.numerator_ * b.numerator_, a.exponent_ + b.exponent_};
  }
  Dyadic& operator+=(const Dyadic& other) { return *this = *this + other; }

  friend bool operator==(const Dyadic&, const Dyadic&) = default;
  friend std::strong_ordering operator<=>(const Dyadic& a, const Dyadic& b) {
    return (a - b).sign() <=> 0;
  }
  friend size_t hash_value(const Dyadic& x) { return hash_value(x.numerator_) * 31 + x.exponent_; }

 private:
  Integer numerator_;
  size_t exponent_ = 0;
};

}  // namespace nimber::detail
