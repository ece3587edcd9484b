// The nimbers of 2h bits are those of h bits with one more, F = 2^h, for which F F = F + 2^(h-1).
// So each is high F + low, and multiplies as a polynomial does, by Karatsuba's three products.
#include <algorithm>
#include <bit>

#include "values/operations.h"

namespace nimber::detail {
namespace {

constexpr size_t kWordBits = 64;

template <class Bits>
struct Halves {
  Halves(const Bits& whole, size_t half) : high(whole >> half), low(whole ^ high << half) {}
  Bits high;
  Bits low;
};

uint64_t as_word(const Integer& bits) {
  const Halves halves(bits, kWordBits / 2);
  return halves.high.clamped() << kWordBits / 2 | halves.low.clamped();
}

// a times 2^(width - 1).
template <class Bits>
Bits times_top_bit(const Bits& a, size_t width, Budget& budget) {
  if (width == 1 || !a) return a;
  if constexpr (std::is_same_v<Bits, Integer>) {
    budget.spend(50);
    if (width <= kWordBits) return times_top_bit(as_word(a), width, budget);
  }
  const size_t half = width / 2;
  const auto times = [&](const Bits& bits) { return times_top_bit(bits, half, budget); };
  const Halves x(a, half);
  return times(x.high ^ x.low) << half ^ times(times(x.high));
}

template <class Bits>
Bits times(const Bits& a, const Bits& b, size_t width, Budget& budget) {
  if (a < 2 || b < 2) return a * b;
  if constexpr (std::is_same_v<Bits, Integer>) {
    budget.spend(400);
    if (width <= kWordBits) return times(as_word(a), as_word(b), width, budget);
  }
  const size_t half = width / 2;
  const Halves x(a, half);
  const Halves y(b, half);
  const Bits lows = times(x.low, y.low, half, budget);
  const Bits highs = times(x.high, y.high, half, budget);
  const Bits sums = times<Bits>(x.high ^ x.low, y.high ^ y.low, half, budget);
  return (sums ^ lows) << half ^ lows ^ times_top_bit(highs, half, budget);
}

}  // namespace

Integer nim_product(const Integer& a, const Integer& b, Budget& budget) {
  return times(a, b, std::bit_ceil(std::max(a, b).bit_length()), budget);
}

// A nimber times its conjugate, a + high, has half as many bits.
Integer nim_inverse(const Integer& a, Budget& budget) {
  if (a < 2) return a;
  const Integer conjugate = a ^ a >> std::bit_ceil(a.bit_length()) / 2;
  return nim_product(conjugate, nim_inverse(nim_product(a, conjugate, budget), budget), budget);
}

}  // namespace nimber::detail
