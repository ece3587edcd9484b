#include "values/dyadic.h"

#include <algorithm>

#include "base/text.h"

namespace nimber::detail {

Dyadic::Dyadic(Integer numerator, size_t exponent) : numerator_(std::move(numerator)) {
  if (exponent == 0 || !numerator_) return;
  const size_t shared_twos = std::min(exponent, numerator_.trailing_zeros());
  if (shared_twos > 0) numerator_ = numerator_ >> shared_twos;
  exponent_ = exponent - shared_twos;
}

size_t Dyadic::bit_length() const { return std::max(numerator_.bit_length(), exponent_); }

std::string Dyadic::text() const {
  return is_whole() ? numerator_.text() : concat(numerator_, '/', Integer(1) << exponent_);
}

Dyadic operator+(const Dyadic& a, const Dyadic& b) {
  if (a.sign() == 0) return b;
  if (b.sign() == 0) return a;
  if (a.exponent_ < b.exponent_) return b + a;
  return {a.numerator_ + (b.numerator_ << (a.exponent_ - b.exponent_)), a.exponent_};
}

}  // namespace nimber::detail
