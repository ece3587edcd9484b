#include "values/store/shifts.h"

#include <algorithm>

namespace nimber::detail {
namespace {

// Bits after the point. The last is the tag, and the room for a nudge.
constexpr size_t kPoint = 17;

// The simplest of low/2^point .. high/2^point, times 2^point. The range is not empty.
Integer simplest_scaled(const Integer& low, const Integer& high, size_t point) {
  if (high < 0) return -simplest_scaled(-high, -low, point);
  if (low <= 0) return 0;
  const Integer below = low - 1;
  const size_t first_difference = (below ^ high).bit_length() - 1;
  const size_t unit = std::min(first_difference, point);
  return ((below >> unit) + 1) << unit;
}

}  // namespace

Shift Shifts::code(const Dyadic& number) {
  if (number.exponent() < kPoint && number.bit_length() <= 32) {
    const int64_t fixed = *number.numerator().word() * (int64_t{1} << (kPoint - number.exponent()));
    if (fixed == static_cast<Shift>(fixed)) return static_cast<Shift>(fixed);
  }
  budget_.spend(4 + number.numerator().bit_length() / 256);
  if (const Shift* known = codes_.find(number)) return *known;
  budget_.spend(number.numerator().bit_length() / 32);
  const auto index = static_cast<Shift>(keep_last(numbers_, number, budget_));
  return codes_.keep(number, 2 * index + 1, budget_);
}

Dyadic Shifts::value(Shift code) {
  if (is_fixed(code)) return {code, kPoint};
  const Dyadic& number = numbers_[code / 2];
  budget_.spend(4 + number.bit_length() / 256);
  return number;
}

Shift Shifts::slow_add(Shift a, Shift b) {
  return a == 0 || b == 0 ? a | b : code(value(a) + value(b));
}

Shift Shifts::slow_subtract(Shift a, Shift b) {
  if (a == b) return 0;
  return b == 0 ? a : code(value(a) - value(b));
}

bool Shifts::slow_less(Cut a, Cut b) {
  return a.number == b.number ? a.nudge < b.nudge : value(a.number) < value(b.number);
}

Shift Shifts::simplest(std::optional<Cut> low, std::optional<Cut> high) {
  constexpr Cut kZero{0, 0};
  if ((!low || !less(kZero, *low)) && (!high || !less(*high, kZero))) return 0;
  size_t point = kPoint;
  for (const auto& end : {low, high}) {
    if (end && !is_fixed(end->number)) point = std::max(point, value(end->number).exponent() + 1);
  }
  const auto scaled = [&](Cut cut) -> Integer {
    if (point == kPoint && is_fixed(cut.number)) return int64_t{cut.number} + cut.nudge;
    const Dyadic number = value(cut.number);
    return (number.numerator() << (point - number.exponent())) + cut.nudge;
  };
  // An open end may as well be one whole unit beyond the other.
  const Integer from = low ? scaled(*low) : scaled(*high) - (Integer(1) << point);
  const Integer to = high ? scaled(*high) : from + (Integer(1) << point);
  return code({simplest_scaled(from, to, point), point});
}

}  // namespace nimber::detail
