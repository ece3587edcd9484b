// A search for the period of one code, which can last for days: it keeps the first values, hunts
// beyond them if the game is sparse, and can be saved and resumed.
#pragma once

#include "solve/heaps/long_run/checkpoint.h"
#include "solve/heaps/sequence.h"

namespace nimber::detail {

class PeriodSearch {
 public:
  static constexpr size_t kValuesKept = 1 << 24;

  // Keeps at least `kept` values, and more when it must.
  explicit PeriodSearch(const HeapCode& code, Checkpoint start = {}, size_t kept = kValuesKept);

  const HeapValues& kept() const { return sequence_.values(); }
  // How many heaps are known, kept or not.
  uint64_t searched() const;
  uint32_t largest_value_not_kept() const { return hunt_ ? hunt_->largest_value() : 0; }

  // Works for a moment towards `count` heaps. Returns the least period if that proves it.
  std::optional<Period> step(uint64_t count, Budget& budget);
  void save(const std::string& path);

 private:
  void start_hunt(Budget& budget);
  void keep_more(Budget& budget);

  HeapSequence sequence_;
  uint64_t to_keep_;
  Trail trail_;  // of a hunt that is yet to be resumed
  std::optional<Hunt> hunt_;
};

}  // namespace nimber::detail
