// The Grundy values of the heaps from 0 up.
#pragma once

#include <cstdint>
#include <vector>

#include "base/budget.h"

namespace nimber::detail {

class HeapValues {
 public:
  uint64_t size() const { return values_.size(); }
  uint32_t operator[](uint64_t heap) const { return values_[heap]; }
  // A power of two above every value, and so above every xor of values.
  uint32_t ceiling() const { return ceiling_; }

  void push_back(uint32_t value, Budget& budget) {
    if (values_.size() == values_.capacity()) budget.reserve(8 * values_.size());
    values_.push_back(value);
    while (value >= ceiling_) ceiling_ *= 2;
  }

 private:
  std::vector<uint32_t> values_;
  uint32_t ceiling_ = 1;
};

}  // namespace nimber::detail
