#include "solve/heaps/general.h"

#include <algorithm>

namespace nimber::detail {
namespace {

void add_pairs(ValueSet& options, const HeapValues& values, uint64_t rest, bool unequal) {
  for (uint64_t small = 1; 2 * small + (unequal ? 1 : 0) <= rest; ++small) {
    options.insert(values[small] ^ values[rest - small]);
  }
}

}  // namespace

GeneralMethod::GeneralMethod(const HeapCode& code)
    : code_(code), tails_(std::max<size_t>(code.repeating.size(), 1)) {
  for (unsigned heaps = 1; heaps <= kMostHeapsLeft; ++heaps) amounts_[heaps] = code.amounts(heaps);
  for (const uint64_t amount : amounts_[1]) {
    if (runs_.empty() || runs_.back().most + 1 != amount) runs_.push_back({amount, amount});
    runs_.back().most = amount;
  }
}

void GeneralMethod::extend(HeapValues& values, uint64_t count, Budget& budget) {
  while (values.size() < count) values.push_back(next_value(values, budget), budget);
}

uint32_t GeneralMethod::next_value(const HeapValues& values, Budget& budget) {
  const uint64_t heap = values.size();
  budget.spend(1 + runs_.size() / 2);
  slide_windows(values);
  for (; !code_.repeating.empty() && tails_grown_ <= heap; ++tails_grown_) {
    grow_tail(values, tails_grown_, budget);
  }
  const Tail& tail = tails_[tails_.size() > 1 ? heap % tails_.size() : 0];
  if (!amounts_[2].empty() || !amounts_[3].empty()) {
    options_.fit(values.ceiling());
    options_.clear();
  }
  for (unsigned heaps = 2; heaps <= kMostHeapsLeft; ++heaps) {
    for (const uint64_t amount : amounts_[heaps]) {
      if (amount < heap) add_splits(options_, values, heap - amount, heaps, budget);
    }
  }
  uint32_t value = std::max({windows_mex_, tail.mex, heap > 0 && code_.allows(heap, 0) ? 1U : 0U});
  while (in_windows_[value] > 0 || tail.options.contains(value) || options_.contains(value)) {
    ++value;
  }
  return value;
}

void GeneralMethod::slide_windows(const HeapValues& values) {
  in_windows_.resize(values.ceiling() + 1);
  if (runs_.empty()) return;
  while (windows_heap_ < values.size()) {
    const uint64_t heap = ++windows_heap_;
    for (const Run& run : runs_) {
      if (run.least >= heap) break;
      ++in_windows_[values[heap - run.least]];
      if (run.most + 1 >= heap) continue;
      const uint32_t gone = values[heap - run.most - 1];
      if (--in_windows_[gone] == 0) windows_mex_ = std::min(windows_mex_, gone);
    }
  }
  while (in_windows_[windows_mex_] > 0) ++windows_mex_;
}

void GeneralMethod::grow_tail(const HeapValues& values, uint64_t heap, Budget& budget) {
  Tail& tail = tails_[heap % tails_.size()];
  tail.options.fit(values.ceiling());
  const uint64_t end = std::min<uint64_t>(code_.digits.size() + tails_.size(), heap + 1);
  for (uint64_t amount = code_.digits.size(); amount < end; ++amount) {
    budget.spend();
    if (code_.allows(amount, amount == heap ? 0 : 1)) tail.options.insert(values[heap - amount]);
    for (unsigned heaps = 2; heaps <= kMostHeapsLeft; ++heaps) {
      if (code_.allows(amount, heaps)) {
        add_splits(tail.options, values, heap - amount, heaps, budget);
      }
    }
  }
  while (tail.options.contains(tail.mex)) ++tail.mex;
}

void GeneralMethod::add_splits(ValueSet& options, const HeapValues& values, uint64_t rest,
                               unsigned heaps, Budget& budget) {
  budget.spend(1 + rest / 8);
  if (heaps == 2) {
    add_pairs(options, values, rest, code_.unequal);
    return;
  }
  budget.spend(rest * options.words() / 8);
  for (uint64_t smallest = 1; 3 * smallest <= rest; ++smallest) {
    options.insert_xored(pairs_of(values, rest - smallest, budget), values[smallest]);
  }
}

const ValueSet& GeneralMethod::pairs_of(const HeapValues& values, uint64_t rest, Budget& budget) {
  while (pairs_.size() <= rest) {
    budget.spend(1 + pairs_.size() / 8);
    ValueSet pairs;
    pairs.fit(values.ceiling());
    add_pairs(pairs, values, pairs_.size(), /*unequal=*/false);
    pairs_.push_back(std::move(pairs));
  }
  return pairs_[rest];
}

}  // namespace nimber::detail
