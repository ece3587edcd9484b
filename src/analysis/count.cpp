// Counting positions. Independent heaps lose when their values xor to 0, and the Walsh-Hadamard
// transform turns that xor into a product, so no position is ever listed.
#include <algorithm>
#include <bit>
#include <set>

#include "analysis/tabulate.h"
#include "base/text.h"
#include "position/heap_game.h"
#include "position/sum.h"

namespace nimber::detail {
namespace {

constexpr uint64_t kMostPositionsListed = 100'000'000;
constexpr uint64_t kMostValues = 1 << 24;

// How many heaps of a range have each Grundy value.
using Histogram = std::vector<Integer>;

// Heaps that are interchangeable when order is ignored.
struct Group {
  Histogram histogram;
  size_t heaps = 1;
};

Histogram histogram_of(HeapGame& game, const Range& sizes, Budget& budget) {
  Histogram histogram(2);
  const auto add = [&](const Integer& heap, const Integer& count) {
    budget.spend(5);
    const uint64_t value = game.grundy(heap, budget).clamped(kMostValues);
    if (value == kMostValues)
      throw LimitError(concat("Counting needs values below ", kMostValues, '.'));
    if (value >= histogram.size()) {
      budget.reserve(4 * value * sizeof(Integer));
      histogram.resize(std::bit_ceil(value + 1));
    }
    histogram[value] += count;
  };
  constexpr uint64_t kShortRange = 10'000;
  std::optional<Period> period;
  if (sizes.last - sizes.first > kShortRange) {
    period = game.proved_period(sizes.last.clamped(kMostPositionsListed), budget);
  }
  if (period && period->saltus > 0) period.reset();
  if (!period && sizes.last - sizes.first > kMostPositionsListed) {
    throw LimitError("No period was proved, and the range is too long to count without one.");
  }
  const Integer cycle_start =
      period ? std::max<Integer>(period->preperiod, sizes.first) : sizes.last + 1;
  for (Integer heap = sizes.first; heap <= sizes.last; ++heap) {
    if (heap < cycle_start) {
      add(heap, 1);
    } else if (heap < cycle_start + period->length) {
      add(heap, (sizes.last - heap) / period->length + 1);
    } else {
      break;
    }
  }
  return histogram;
}

void walsh_hadamard(Histogram& counts, Budget& budget) {
  for (size_t half = 1; half < counts.size(); half *= 2) {
    budget.spend(counts.size());
    for (size_t low = 0; low < counts.size(); ++low) {
      if ((low & half) != 0) continue;
      Integer difference = counts[low] - counts[low + half];
      counts[low] += counts[low + half];
      counts[low + half] = std::move(difference);
    }
  }
}

// The sum, over all multisets of `size` from `total` signs that add up to `signed_total`, of their
// products: Newton's identity, in which the even power sums are just the total.
Integer multisets(size_t size, const Integer& signed_total, const Integer& total) {
  std::array<Integer, 2> sums_by_parity{1, 0};
  Integer count = 1;
  for (size_t k = 1; k <= size; ++k) {
    count = (signed_total * sums_by_parity[(k - 1) % 2] + total * sums_by_parity[k % 2]) / k;
    sums_by_parity[k % 2] += count;
  }
  return count;
}

// The positions whose values are all below `width`, a power of two, and xor to `target`, 0 or 1.
Integer count_with_nim_sum(std::vector<Group> groups, size_t width, size_t target, Budget& budget) {
  Histogram products(width, 1);
  for (Group& group : groups) {
    group.histogram.resize(width);
    walsh_hadamard(group.histogram, budget);
    for (size_t mask = 0; mask < width; ++mask) {
      budget.spend(10 * group.heaps);
      products[mask] *= multisets(group.heaps, group.histogram[mask], group.histogram[0]);
    }
  }
  Integer total;
  for (size_t mask = 0; mask < width; ++mask) {
    total += (mask & target) == 0 ? products[mask] : -products[mask];
  }
  return total / width;
}

// None if the heaps are not independent in the way that the count needs.
std::optional<Integer> count_heaps(const Family& family, Outcome outcome, bool unordered,
                                   Budget& budget) {
  const Position position = family.first();
  const auto sizes = family.heap_sizes();
  if (!sizes || (position.misere && !follows_bouton(position.parts))) return {};
  std::vector<Group> groups;
  std::optional<size_t> shared;  // the group of the ranges, when order is ignored
  std::string shared_text;
  size_t width = 2;
  for (size_t index = 0; index < sizes->size(); ++index) {
    const Range& range = (*sizes)[index];
    HeapGame& game = *as_heap(*position.parts[index])->game;
    if (unordered && range.first != range.last) {
      const std::string text = game.text_with(std::array{range.first, range.last});
      if (shared && text != shared_text) return {};
      if (shared) {
        ++groups[*shared].heaps;
        continue;
      }
      shared = groups.size();
      shared_text = text;
    }
    groups.push_back({histogram_of(game, range, budget)});
    width = std::max(width, groups.back().histogram.size());
  }
  Integer all = 1;
  for (const Group& group : groups) {
    Integer heaps;
    for (const Integer& count : group.histogram) heaps += count;
    all *= multisets(group.heaps, heaps, heaps);
  }
  Integer losing = count_with_nim_sum(groups, width, 0, budget);
  if (position.misere) {
    losing += count_with_nim_sum(groups, 2, 1, budget) - count_with_nim_sum(groups, 2, 0, budget);
  }
  return outcome == Outcome::second ? losing : all - losing;
}

}  // namespace

Integer count_positions(const Family& family, Outcome outcome, bool unordered, Context& context) {
  if (auto count = count_heaps(family, outcome, unordered, context.budget)) return *count;
  if (family.size() > kMostPositionsListed) {
    throw LimitError(concat("These must be tried one by one, and there are more than ",
                            kMostPositionsListed, '.'));
  }
  uint64_t count = 0;
  std::set<std::string> seen;
  family.each_position(context.budget, [&](const Position& position, std::span<const Range> place) {
    if (outcome_of(position, context) != outcome) return;
    std::vector<Integer> sizes;
    for (const Range& range : place) sizes.push_back(range.current);
    std::sort(sizes.begin(), sizes.end());
    if (!unordered || seen.insert(join(sizes, ",")).second) ++count;
  });
  return count;
}

}  // namespace nimber::detail
