// The Grundy sequence of one code, computed as far as it is asked for or until it has a period.
#pragma once

#include <optional>

#include "base/integer.h"
#include "solve/heaps/general.h"
#include "solve/period.h"

namespace nimber::detail {

class HeapSequence {
 public:
  explicit HeapSequence(const HeapCode& code) : code_(code.normal()), general_(code_) {}

  const HeapCode& code() const { return code_; }
  std::span<const uint64_t> amounts(unsigned heaps) const { return general_.amounts(heaps); }
  const std::optional<Period>& period() const { return period_; }

  // Makes the values up to `heap` known. Throws a LimitError if they are far out of reach.
  void reach(const Integer& heap, Budget& budget);
  Integer value(const Integer& heap, Budget& budget);
  // The value of a heap that has been reached.
  uint64_t known(uint64_t heap) const;
  // Looks for a proof among the heaps up to `largest`.
  const std::optional<Period>& seek_period(uint64_t largest, Budget& budget);

 private:
  void advance(uint64_t count, Budget& budget);

  HeapCode code_;
  HeapValues values_;
  GeneralMethod general_;
  std::optional<Period> period_;
  uint64_t next_proof_ = 64;  // how many values the next try at a proof waits for
};

}  // namespace nimber::detail
