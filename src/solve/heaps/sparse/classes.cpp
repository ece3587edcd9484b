#include "solve/heaps/sparse/classes.h"

#include <algorithm>

#include "solve/walsh_hadamard.h"

namespace nimber::detail {

Census::Census(const std::vector<uint64_t>& split_amounts)
    : may_alternate_(
          std::all_of(split_amounts.begin(), split_amounts.end(),
                      [&](uint64_t amount) { return amount % 2 == split_amounts[0] % 2; })),
      split_{.odd_splits = split_amounts[0] % 2 != 0} {}

void Census::update(const HeapValues& values, size_t count, Budget& budget) {
  budget.spend(values.ceiling() + (count - counted_) / 4);
  counts_.resize(size_t{2} * std::max(values.ceiling(), 2U));
  for (; counted_ < count; ++counted_) {
    ++counts_[size_t{2} * values[counted_] + (counted_ + (split_.odd_splits ? 1 : 0)) % 2];
  }
  if (const ClassSplit best = best_split(); best != split_) {
    split_ = best;
    rare_.clear();
    sorted_ = 1;
  }
  for (; sorted_ < count; ++sorted_) {
    if (!split_.common(sorted_, values[sorted_])) rare_.push_back(sorted_);
  }
}

// The Walsh-Hadamard transform of the counts gives, for every mask, rare less common heaps.
ClassSplit Census::best_split() const {
  std::vector<int64_t> excess = counts_;
  walsh_hadamard(excess, [] {});
  size_t best = 2;
  for (size_t index = 2; index < excess.size(); index += may_alternate_ ? 1 : 2) {
    if (excess[index] < excess[best]) best = index;
  }
  return {static_cast<uint32_t>(best / 2), best % 2 != 0, split_.odd_splits};
}

uint32_t Census::largest_value() const {
  size_t index = counts_.size() - 1;
  while (index > 0 && counts_[index] == 0) --index;
  return static_cast<uint32_t>(index / 2);
}

}  // namespace nimber::detail
