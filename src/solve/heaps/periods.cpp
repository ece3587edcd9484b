#include "solve/heaps/periods.h"

#include <algorithm>

#include "base/text.h"

namespace nimber::detail {
namespace {

// The least heap from which g(n + length) = g(n) holds, as far as `count` values show.
uint64_t start_of_repeat(const HeapValues& values, uint64_t count, uint64_t length) {
  uint64_t start = count - length;
  while (start > 0 && values[start - 1] == values[start - 1 + length]) --start;
  return start;
}

// The least shift that takes the values from `first` on to equal ones, short of heap 0.
std::optional<uint64_t> least_shift(const HeapValues& values, uint64_t first, uint64_t count,
                                    Budget& budget) {
  constexpr uint64_t kBase = 0x9e3779b97f4a7c15;
  uint64_t wanted = 0;
  uint64_t weight = 1;
  for (uint64_t heap = count; heap-- > first; weight *= kBase) {
    wanted = wanted * kBase + values[heap];
  }
  uint64_t hash = wanted;
  for (uint64_t shift = 1; shift < first; ++shift) {
    budget.spend();
    hash = hash * kBase + values[first - shift] - weight * values[count - shift];
    if (hash == wanted && start_of_repeat(values, count, shift) + shift <= first) return shift;
  }
  return {};
}

}  // namespace

// A move from a heap of more than j(e+p-1) + t leaves some heap of at least e+p. Shrinking that by
// p gives an equal option of the heap that is p smaller, and back; e is at least 1.
std::optional<Period> prove_period(const HeapCode& code, const HeapValues& values, uint64_t count,
                                   Budget& budget) {
  const uint64_t taken = code.last_place();
  if (!code.repeating.empty() || code.unequal || count <= taken + 1) return {};
  const uint64_t heaps = code.most_heaps_left();
  const auto length = least_shift(values, (count - taken - 1) / heaps + 1, count, budget);
  if (!length) return {};
  const uint64_t start = start_of_repeat(values, count, *length);
  const uint64_t last = heaps * (std::max<uint64_t>(start, 1) + *length - 1) + taken;
  return Period{*length, start, 0,
                concat("By the Guy-Smith periodicity theorem it is enough that the pattern holds "
                       "up to heap ",
                       last, ", and it does.")};
}

}  // namespace nimber::detail
