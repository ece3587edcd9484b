// The method that suits every code: gather the values of a heap's options, and take the mex.
#pragma once

#include <array>
#include <span>

#include "solve/heap_code.h"
#include "solve/heaps/value_set.h"
#include "solve/heaps/values.h"

namespace nimber::detail {

class GeneralMethod {
 public:
  explicit GeneralMethod(const HeapCode& code);

  // Appends values until there are `count`.
  void extend(HeapValues& values, uint64_t count, Budget& budget);
  std::span<const uint64_t> amounts(unsigned heaps) const { return amounts_[heaps]; }

 private:
  // Amounts in a row that leave one heap: they see a window of values that slides with the heap.
  struct Run {
    uint64_t least;
    uint64_t most;
  };
  // What the repeating digits offer a heap, they offer every larger heap of its residue.
  struct Tail {
    ValueSet options;
    uint32_t mex = 0;
  };

  uint32_t next_value(const HeapValues& values, Budget& budget);
  void slide_windows(const HeapValues& values);
  void grow_tail(const HeapValues& values, uint64_t heap, Budget& budget);
  void add_splits(ValueSet& options, const HeapValues& values, uint64_t rest, unsigned heaps,
                  Budget& budget);
  const ValueSet& pairs_of(const HeapValues& values, uint64_t rest, Budget& budget);

  const HeapCode& code_;
  std::array<std::vector<uint64_t>, kMostHeapsLeft + 1> amounts_;
  std::vector<Run> runs_;
  uint64_t windows_heap_ = 0;         // the heap for which the next two hold
  std::vector<uint32_t> in_windows_;  // how often each value is there
  uint32_t windows_mex_ = 0;
  std::vector<Tail> tails_;
  uint64_t tails_grown_ = 0;
  std::vector<ValueSet> pairs_;  // the values of all splits in two of each size
  ValueSet options_;
};

}  // namespace nimber::detail
