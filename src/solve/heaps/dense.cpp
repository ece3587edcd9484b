#include "solve/heaps/dense.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

namespace nimber::detail {

DenseMethod::DenseMethod(const HeapCode& code, const Kernels& kernels)
    : code_(code), kernels_(kernels), takes_(code.amounts(1)), splits_(code.amounts(2)) {}

void DenseMethod::catch_up(const HeapValues& values, Budget& budget) {
  if (values.size() + 128 > pairs_.rows.size()) {
    const size_t room = values.size() + values.size() / 2 + 128;
    budget.reserve(6 * room);
    const std::vector<uint8_t> blank(room);
    pairs_ = {{}, blank, blank, blank, blank};
  }
  for (size_t heap = pairs_.values.size(); heap < values.size(); ++heap) {
    const uint32_t value = values[heap];
    pairs_.columns[heap] = pairs_.reversed_columns[pairs_.mirror(heap)] =
        DensePairs::column_of(value);
    pairs_.rows[heap] = pairs_.reversed_rows[pairs_.mirror(heap)] = DensePairs::row_of(value);
    pairs_.values.push_back(static_cast<uint16_t>(value));
  }
}

RangeSet DenseMethod::unseen_in(uint32_t range, size_t heap) const {
  RangeSet unseen;
  unseen.fill(0xff);
  const auto strike = [&](uint32_t value) {
    if ((value ^ range) < kRange) unseen[value % 16] &= ~(1 << value % kRange / 16);
  };
  if (heap > 0 && code_.allows(heap, 0)) strike(0);
  for (const uint64_t amount : takes_) {
    if (amount < heap) strike(pairs_.values[heap - amount]);
  }
  // Scans start short, since the sieve passes most splits until the frequent values are struck.
  size_t length = 256;
  for (size_t small = 1; 2 * small <= heap && unseen != RangeSet{};) {
    for (const size_t amount : splits_) {
      const size_t unsplit = amount + (code_.unequal ? 1 : 0);
      if (unsplit + 2 * small > heap) break;
      const size_t count = std::min(length, (heap - unsplit) / 2 - small + 1);
      kernels_.strike_pairs(pairs_, {small, heap - amount - small, count}, range, unseen);
    }
    small += length;
    length = std::clamp(small / 128 * 64, length, DensePairs::kLongestScan);
  }
  return unseen;
}

uint32_t DenseMethod::next_value(const HeapValues& values, Budget& budget) {
  budget.spend(16 + takes_.size() / 4 + values.size() * splits_.size() / 100);
  catch_up(values, budget);
  for (uint32_t range = 0;; range += kRange) {
    const RangeSet unseen = unseen_in(range, values.size());
    const unsigned rows = std::accumulate(unseen.begin(), unseen.end(), 0U, std::bit_or<>());
    if (rows == 0) continue;
    const int row = std::countr_zero(rows);
    uint32_t column = 0;
    while ((unseen[column] >> row & 1) == 0) ++column;
    return range + 16 * row + column;
  }
}

}  // namespace nimber::detail
