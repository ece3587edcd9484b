// Impartial games whose positions can be numbered, so that every move leads to a lower number.
// Their nimbers fill an array in order, with no hashing and no search.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "base/budget.h"

namespace nimber::detail {

// Small nimbers are gathered in a register, which is much quicker than marking them in memory.
class OptionMex {
 public:
  explicit OptionMex(size_t most) : marks_(most + 1) {
    for (size_t n = 0; n < kSmall; ++n) bits_[n][n / 64] = uint64_t{1} << n % 64;
  }

  [[gnu::noinline]] uint16_t of_options(auto& walk, const uint16_t* nimbers) {
    Pair reached{};
    walk.each_option(
        [&](size_t rank) { reached |= bits_[std::min<size_t>(nimbers[rank], kSmall)]; });
    if (~reached[0] != 0) return std::countr_one(reached[0]);
    if (~reached[1] != 0) return 64 + std::countr_one(reached[1]);
    std::fill(marks_.begin(), marks_.end(), 0);
    walk.each_option([&](size_t rank) { marks_[nimbers[rank]] = 1; });
    return std::find(marks_.begin(), marks_.end(), 0) - marks_.begin();
  }

 private:
  using Pair [[gnu::vector_size(16)]] = uint64_t;
  static constexpr size_t kSmall = 128;

  Pair bits_[kSmall + 1]{};
  std::vector<uint8_t> marks_;
};

// `walk` starts at rank 0, and has
//   count()       how many positions there are
//   most_moves()  from any of them, which must be fewer than 2^16
//   twin()        the rank of some position that is worth the same as this one
//   each_option() the ranks that this one's moves lead to
//   advance()
template <class Walk>
std::vector<uint16_t> nimbers_by_rank(Walk walk, Budget& budget) {
  constexpr size_t kBetweenReports = 1 << 10;
  budget.reserve(walk.count() * sizeof(uint16_t));
  std::vector<uint16_t> nimbers;
  nimbers.reserve(walk.count());
  OptionMex mex(walk.most_moves());
  for (size_t rank = 0; rank < walk.count(); ++rank, walk.advance()) {
    if (rank % kBetweenReports == 0) budget.report("positions valued", rank, walk.count());
    budget.spend(1 + walk.most_moves() / 64);
    if (const size_t twin = walk.twin(); twin < rank) {
      nimbers.push_back(nimbers[twin]);
      continue;
    }
    nimbers.push_back(mex.of_options(walk, nimbers.data()));
  }
  return nimbers;
}

}  // namespace nimber::detail
