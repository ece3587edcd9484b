#include "solve/heaps/long_run/search.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace nimber::detail {

PeriodSearch::PeriodSearch(const HeapCode& code, Checkpoint start, size_t kept)
    : sequence_(code, best_kernels(), std::move(start.values)),
      to_keep_(std::max(start.trail.milestones.empty() ? kept : 0, OctalMethod::kLeastSparseHeap)),
      trail_(std::move(start.trail)) {}

uint64_t PeriodSearch::searched() const { return hunt_ ? hunt_->run().heap() : kept().size(); }

std::optional<Period> PeriodSearch::step(uint64_t count, Budget& budget) {
  if (hunt_ && hunt_->run().in_doubt()) {
    keep_more(budget);
  } else if (hunt_) {
    return hunt_->step(count, budget);
  } else if (kept().size() < to_keep_) {
    sequence_.advance(std::min(count, to_keep_), budget);
  } else {
    start_hunt(budget);
  }
  return sequence_.period();
}

void PeriodSearch::start_hunt(Budget& budget) {
  OctalMethod* method = sequence_.octal_method();
  if (method != nullptr) method->widen_reach(std::min<uint64_t>(trail_.reach, kept().size()));
  auto plan = method != nullptr ? method->plan(kept(), budget) : std::nullopt;
  if (plan) {
    hunt_.emplace(std::move(*plan), kept(), std::exchange(trail_, {}));
  } else {
    to_keep_ = kept().size() + kept().size() / 16 + 1;
    trail_ = {};
  }
}

// Only all the values before it can show that a heap is rare. Short of that, a witness may yet be
// found among more of those that are kept.
void PeriodSearch::keep_more(Budget& budget) {
  const uint64_t heap = hunt_->run().heap();
  const size_t reach = hunt_->run().plan().reach;
  // A rare heap is itself a lag, so a run then holds the sequence several times.
  constexpr uint64_t kBytesPerHeap = 8;
  if (heap * kBytesPerHeap < budget.bytes_left()) {
    to_keep_ = heap + 1;
  } else if (reach + 1 < kept().size()) {
    sequence_.octal_method()->widen_reach(16 * reach);
  } else {
    throw OutOfMemory(concat("Heap ", heap, " may be rare, and to settle that takes ",
                             (heap * kBytesPerHeap >> 20) + 1,
                             " MB of memory. --max-memory raises the limit."));
  }
  hunt_.reset();
}

void PeriodSearch::save(const std::string& path) {
  write_checkpoint(path, sequence_.code(), kept(), hunt_ ? hunt_->trail() : trail_);
}

}  // namespace nimber::detail
