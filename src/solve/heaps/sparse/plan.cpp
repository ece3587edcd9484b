#include "solve/heaps/sparse/plan.h"

#include <algorithm>

#include "solve/heaps/sparse/checker.h"
#include "solve/heaps/sparse/guesser.h"

namespace nimber::detail {

namespace {

unsigned planes_for(const Census& census) {
  const ClassSplit& split = census.split();
  return split.code_of(census.largest_value() | (2 * split.pivot() - 1)) / 8 + 1;
}

}  // namespace

bool SparsePlan::add_planes() {
  const unsigned more = planes + std::max(split.pivot() / 8, 1U);
  if (8 * more > kNoCode) return false;
  planes = more;
  return true;
}

bool is_sparse(const HeapValues& values, const Census& census) {
  const auto& rare = census.rare_heaps();
  const unsigned planes = planes_for(census);
  const auto fits_a_set = [&](size_t heap) {
    return heap >= kGroup || census.split().code_of(values[heap]) < 32;
  };
  return 8 * planes < kNoCode && rare.size() * planes < 4 * values.size() &&
         std::all_of(rare.begin(), rare.end(), fits_a_set);
}

SparsePlan plan_sparse_run(const HeapCode& code, const HeapValues& values, const Census& census,
                           size_t reach, const Kernels& kernels) {
  const ClassSplit& split = census.split();
  SparsePlan plan{&kernels, split, code.unequal, code.amounts(2)};
  plan.planes = planes_for(census);
  for (const uint64_t amount : code.amounts(1)) {
    (split.alternating && amount % 2 != 0 ? plan.rare_takes : plan.common_takes).push_back(amount);
  }
  for (const size_t heap : census.rare_heaps()) {
    plan.rare.push_back({heap + static_cast<size_t>(plan.splits[0]),
                         static_cast<uint8_t>(split.code_of(values[heap]))});
  }
  plan.reach = std::min(reach, values.size() - 1);
  plan.reversed_prefix.assign(plan.reach + 64, kNoCode);
  for (size_t heap = 1; heap <= plan.reach; ++heap) {
    *(plan.reversed_prefix.rbegin() + static_cast<ptrdiff_t>(heap)) =
        split.code_or_none(heap, values[heap]);
  }
  const size_t longest =
      std::max({plan.reach, census.last_rare(), kLongestProbe}) + code.last_place();
  plan.history = (longest / kBatch + 2) * kBatch;
  return plan;
}

}  // namespace nimber::detail
