// The method for octal games in which no values are rare. It looks at every split, but a whole
// vector at a time, and only for values that are still unseen.
#pragma once

#include "solve/heap_code.h"
#include "solve/heaps/values.h"
#include "solve/heaps/vector/kernels.h"

namespace nimber::detail {

constexpr uint32_t kRange = 128;  // values that are sought at once

// Successive splits, in which one part grows and the other shrinks.
struct Splits {
  size_t small;
  size_t large;
  size_t count;
};

// The values, laid out so that both parts of successive splits are read forwards.
struct DensePairs {
  static constexpr size_t kLongestScan = 4096;

  // A value's place in a RangeSet. These respect xor, and their top bits blank a table look-up, so
  // that a sieve for one range passes no other value below 1024.
  static uint8_t column_of(uint32_t value) { return (value & 15) | (value >> 1 & 128); }
  static uint8_t row_of(uint32_t value) { return (value >> 4 & 15) | (value >> 2 & 128); }
  size_t mirror(size_t heap) const { return reversed_rows.size() - 64 - heap; }

  std::vector<uint16_t> values;
  std::vector<uint8_t> columns, rows, reversed_columns, reversed_rows;
};

class DenseMethod {
 public:
  static constexpr uint32_t kHighestCeiling = 1 << 16;

  DenseMethod(const HeapCode& code, const Kernels& kernels);

  // The value of the heap after the last of `values`.
  uint32_t next_value(const HeapValues& values, Budget& budget);

 private:
  void catch_up(const HeapValues& values, Budget& budget);
  // The values of a range that are no options of the heap.
  RangeSet unseen_in(uint32_t range, size_t heap) const;

  const HeapCode& code_;
  const Kernels& kernels_;
  std::vector<uint64_t> takes_;
  std::vector<uint64_t> splits_;
  DensePairs pairs_;
};

}  // namespace nimber::detail
