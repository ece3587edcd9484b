#include "solve/heaps/octal_method.h"

#include <utility>

namespace nimber::detail {
namespace {

constexpr size_t kManyHeaps = 1 << 20;

// How many heaps the dense method finds in the time that it takes to start a sparse run. A run is
// tried once that many have passed without a rare one.
size_t heaps_for_a_start(size_t heap) { return std::min<size_t>((1 << 23) / heap, 512); }

void append_codes(HeapValues& values, const SparsePlan& plan, std::span<const uint8_t> codes) {
  plan.kernels->decode(plan.split, values.size(), codes, values.bytes(0) + values.size());
  if (values.width() > 1) {
    std::transform(codes.begin(), codes.end(), values.bytes(1) + values.size(),
                   [](uint8_t code) { return code >> 7; });
  }
  values.grow(codes.size());
}

}  // namespace

bool OctalMethod::suits(const HeapCode& code) {
  return code.repeating.empty() && code.most_heaps_left() == 2;
}

OctalMethod::OctalMethod(const HeapCode& code, GeneralMethod& general, const Kernels& kernels)
    : code_(code),
      kernels_(kernels),
      general_(general),
      dense_(code, kernels),
      census_(code.amounts(2)),
      dense_until_(kLeastSparseHeap + 2 * code.last_place()) {}

void OctalMethod::extend(HeapValues& values, uint64_t count, uint64_t goal, Budget& budget) {
  while (values.size() < count) {
    if (values.ceiling() > DenseMethod::kHighestCeiling) {
      general_.extend(values, count, budget);
    } else if (run_ && run_->in_doubt()) {
      settle_doubt(values, budget);
    } else if (run_) {
      step_sparsely(values, goal, budget);
    } else if (values.size() < dense_until_) {
      step_densely(values, budget);
    } else if (const auto sparse = plan(values, budget)) {
      run_ = std::make_unique<SparseRun>(*sparse, milestone_after(values, *sparse),
                                         std::exchange(probes_, {}));
    }
  }
}

std::optional<SparsePlan> OctalMethod::plan(const HeapValues& values, Budget& budget) {
  const ClassSplit before = census_.split();
  census_.update(values, values.size(), budget);
  if (census_.split() != before) probes_.clear();
  if (!is_sparse(values, census_)) {
    dense_until_ = values.size() + values.size() / 32;
    return {};
  }
  dense_until_ = census_.last_rare() + code_.last_place() + 1 + heaps_for_a_start(values.size());
  if (values.size() < dense_until_) return {};
  budget.reserve(6 * std::max(census_.last_rare(), std::min(reach_, values.size())));
  SparsePlan plan = plan_sparse_run(code_, values, census_, reach_, kernels_);
  plan.threaded = budget.limits().threads > 1;
  return plan;
}

void OctalMethod::step_densely(HeapValues& values, Budget& budget) {
  // For a few heaps after a long sparse run, it does not pay to lay out the dense method's tables.
  if (values.size() > kManyHeaps && dense_until_ - values.size() < 16) {
    general_.extend(values, dense_until_, budget);
  } else {
    values.push_back(dense_.next_value(values, budget), budget);
  }
}

void OctalMethod::step_sparsely(HeapValues& values, uint64_t goal, Budget& budget) {
  values.make_room(run_->longest_step(), 16 * run_->plan().planes - 1, budget);
  // A run that is interrupted is dropped, since memory may have run out in the middle of a step.
  auto run = std::move(run_);
  const auto sink = [&](uint64_t /*heap*/, std::span<const uint8_t> codes) {
    append_codes(values, run->plan(), codes);
  };
  run->step(budget, sink, values.size() + whole_batches(goal - values.size()));
  run_ = std::move(run);
}

void OctalMethod::settle_doubt(HeapValues& values, Budget& budget) {
  const size_t heap = values.size();
  general_.extend(values, heap + 1, budget);
  if (run_->plan().split.common(heap, values[heap])) widen_reach(2 * run_->plan().reach);
  if (run_->plan().split == census_.split()) probes_ = run_->take_probes();
  run_.reset();
}

}  // namespace nimber::detail
