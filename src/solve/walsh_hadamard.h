// The transform that turns an xor of values into a product of their counts.
#pragma once

#include <utility>
#include <vector>

namespace nimber::detail {

// Entry m becomes the sum of all entries, negating those whose index shares an odd number of bits
// with m. The size is a power of two. `before_pass` lets a long transform consult its budget.
template <class Count>
void walsh_hadamard(std::vector<Count>& counts, const auto& before_pass) {
  for (size_t bit = 1; bit < counts.size(); bit *= 2) {
    before_pass();
    for (size_t low = 0; low < counts.size(); low = (low + bit + 1) & ~bit) {
      Count difference = counts[low] - counts[low + bit];
      counts[low] += counts[low + bit];
      counts[low + bit] = std::move(difference);
    }
  }
}

}  // namespace nimber::detail
