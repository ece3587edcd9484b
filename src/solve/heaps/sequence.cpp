#include "solve/heaps/sequence.h"

#include <algorithm>

#include "base/text.h"
#include "solve/heaps/periods.h"

namespace nimber::detail {
namespace {

// With no time limit, a heap that is minutes away gets a few seconds' search for a period.
constexpr double kStepsInReach = 3e10;
constexpr uint64_t kStepsOfPatience = 300'000'000;

}  // namespace

void HeapSequence::advance(uint64_t count, Budget& budget) {
  general_.extend(values_, std::min(count, next_proof_), budget);
  if (values_.size() < next_proof_) return;
  period_ = prove_period(code_, values_, values_.size(), budget);
  next_proof_ += next_proof_ / 4;
}

void HeapSequence::reach(const Integer& heap, Budget& budget) {
  const uint64_t count = heap.clamped() + 1;
  const uint64_t started = budget.spent();
  while (!period_ && values_.size() < count) {
    const uint64_t spent = budget.spent();
    const uint64_t had = values_.size();
    advance(count, budget);
    const double steps_left = static_cast<double>(budget.spent() - spent) /
                              static_cast<double>(values_.size() - had + 1) *
                              static_cast<double>(count - values_.size());
    if (!period_ && !budget.limits().seconds && steps_left > kStepsInReach &&
        budget.spent() - started > kStepsOfPatience) {
      throw LimitError(concat("A heap of ", abridged(heap.text()),
                              " is out of reach: no period is proved within ", values_.size() - 1,
                              ". Give a --timeout to go on for that long."));
    }
  }
}

uint64_t HeapSequence::known(uint64_t heap) const {
  if (heap < values_.size() || !period_) return values_[heap];
  const uint64_t past = heap - period_->preperiod;
  return values_[period_->preperiod + past % period_->length] +
         past / period_->length * period_->saltus;
}

Integer HeapSequence::value(const Integer& heap, Budget& budget) {
  if (heap >= values_.size()) reach(heap, budget);
  if (heap < values_.size() || !period_) return values_[heap.clamped()];
  const Integer past = heap - period_->preperiod;
  return known(period_->preperiod + (past % period_->length).clamped()) +
         past / period_->length * period_->saltus;
}

const std::optional<Period>& HeapSequence::seek_period(uint64_t largest, Budget& budget) {
  const uint64_t count = std::min<uint64_t>(largest, INT64_MAX) + 1;
  while (!period_ && values_.size() < count) advance(count, budget);
  if (!period_) period_ = prove_period(code_, values_, values_.size(), budget);
  return period_;
}

}  // namespace nimber::detail
