// Grundy sequences of octal games, against the two methods of the textbooks.
#include <algorithm>
#include <vector>

#include "base/text.h"
#include "race.h"
#include "solve/heaps/sequence.h"

namespace nimber::bench {
namespace {

using detail::ClassSplit;
using detail::HeapCode;

// Heap by heap. With a class split, common options come from the rare heaps, and the other splits
// are read only until each smaller value has been seen.
class TextbookHeaps {
 public:
  TextbookHeaps(const HeapCode& code, std::optional<ClassSplit> split)
      : code_(code), split_(split), takes_(code.amounts(1)), splits_(code.amounts(2)) {}

  uint32_t value_of(size_t last) {
    for (size_t heap = 1; heap <= last; ++heap) {
      seen_.assign(size_t{2} * ceiling_, 0);
      seen_[0] = code_.allows(heap, 0) ? 1 : 0;
      for (const size_t amount : takes_) {
        if (amount < heap) seen_[values_[heap - amount]] = 1;
      }
      if (split_) {
        mark_sparsely(heap, *split_);
      } else {
        mark_all(heap);
      }
      values_.push_back(std::find(seen_.begin(), seen_.end(), 0) - seen_.begin());
      while (values_.back() >= ceiling_) ceiling_ *= 2;
      if (split_ && !split_->common(heap, values_.back())) rare_.push_back(heap);
    }
    return values_.back();
  }

 private:
  bool can_split(size_t heap, size_t amount, size_t part) const {
    return amount + part < heap && (!code_.unequal || amount + 2 * part != heap);
  }

  void mark_all(size_t heap) {
    uint16_t* seen = seen_.data();
    const uint32_t* values = values_.data();
    for (const size_t amount : splits_) {
      for (size_t part = 1; amount + 2 * part + (code_.unequal ? 1 : 0) <= heap; ++part) {
        seen[values[part] ^ values[heap - amount - part]] = 1;
      }
    }
  }

  void mark_sparsely(size_t heap, const ClassSplit& split) {
    for (const size_t amount : splits_) {
      for (const size_t part : rare_) {
        if (can_split(heap, amount, part)) seen_[values_[part] ^ values_[heap - amount - part]] = 1;
      }
    }
    uint32_t guess = 0;
    size_t missing = 0;
    for (; guess < ceiling_ && (seen_[guess] != 0 || !split.common(heap, guess)); ++guess) {
      missing += 1 - seen_[guess];
    }
    for (size_t part = 1; missing > 0 && 2 * part <= heap; ++part) {
      for (const size_t amount : splits_) {
        if (!can_split(heap, amount, part)) continue;
        const uint32_t value = values_[part] ^ values_[heap - amount - part];
        missing -= static_cast<size_t>(value < guess) & (1U - seen_[value]);
        seen_[value] = 1;
      }
    }
  }

  HeapCode code_;
  std::optional<ClassSplit> split_;
  std::vector<uint64_t> takes_;
  std::vector<uint64_t> splits_;
  std::vector<uint32_t> values_{0};
  std::vector<size_t> rare_;
  std::vector<uint16_t> seen_;
  uint32_t ceiling_ = 1;
};

Runner by_sequence(const HeapCode& code, unsigned power, unsigned threads) {
  return [=] {
    detail::Budget budget({.threads = threads});
    const Budget::Running running(budget);
    return detail::HeapSequence(code).value(size_t{1} << power, budget).text();
  };
}

// The baseline is given its mask; nimber has to find one.
bool enter_heaps(const HeapCode& code, unsigned power, std::optional<ClassSplit> split) {
  const std::string work = detail::concat(code.unequal ? "grundy" : code.text(), " to 2^", power);
  const Runner alone = by_sequence(code, power, 1);
  const Runner paired = by_sequence(code, power, 2);
  const Runner textbook = [=] {
    return std::to_string(TextbookHeaps(code, split).value_of(size_t{1} << power));
  };
  enter({"heaps: " + work, split ? "scalar sparse space" : "the definition", alone, textbook});
  return !split || enter({"two threads: " + work, "one thread", paired, alone});
}

const bool kEnteredHeaps = enter_heaps({{0, 6}}, 20, ClassSplit{0x1ee}) &&
                           enter_heaps({{0, 1, 6, 1}}, 21, ClassSplit{0xfe}) &&
                           enter_heaps({{0, 3, 6}}, 21, ClassSplit{0xfe}) &&
                           enter_heaps({{0, 3, 5, 4}}, 22, ClassSplit{0x3f}) &&
                           enter_heaps({{0, 1, 0, 6}}, 24, ClassSplit{0xd, true, true}) &&
                           enter_heaps({{0, 4, 5, 4}}, 23, ClassSplit{0x3d}) &&
                           enter_heaps({.digits = {4}, .unequal = true}, 20, ClassSplit{0xfe}) &&
                           enter_heaps({{0, 0, 0, 7}}, 17, std::nullopt);

}  // namespace
}  // namespace nimber::bench
