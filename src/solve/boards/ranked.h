// Impartial games whose positions can be numbered, so that every move leads to a lower number.
// Their nimbers fill an array in order, with no hashing and no search.
#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "base/budget.h"

namespace nimber::detail {

// Kept apart, so that its loop has the registers to itself.
[[gnu::noinline]] uint16_t least_unreached(auto& walk, const uint16_t* nimbers,
                                           std::span<uint8_t> marks) {
  uint8_t* const seen = marks.data();
  std::memset(seen, 0, marks.size());
  walk.each_option([=](size_t option) { seen[nimbers[option]] = 1; });
  return static_cast<uint16_t>(static_cast<uint8_t*>(std::memchr(seen, 0, marks.size())) - seen);
}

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
  std::vector<uint8_t> marks(walk.most_moves() + 1);
  for (size_t rank = 0; rank < walk.count(); ++rank, walk.advance()) {
    if (rank % kBetweenReports == 0) budget.report("positions valued", rank, walk.count());
    budget.spend(1 + walk.most_moves() / 64);
    if (const size_t twin = walk.twin(); twin < rank) {
      nimbers.push_back(nimbers[twin]);
      continue;
    }
    nimbers.push_back(least_unreached(walk, nimbers.data(), marks));
  }
  return nimbers;
}

}  // namespace nimber::detail
