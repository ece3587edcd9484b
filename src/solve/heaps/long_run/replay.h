// The codes of a hunt from any heap on, worked out again from the nearest milestone.
#pragma once

#include "solve/heaps/sparse/run.h"

namespace nimber::detail {

class Replay {
 public:
  // The first milestone is at the end of the kept values.
  Replay(const SparsePlan& plan, const HeapValues& kept, std::span<const Milestone> milestones,
         uint64_t heap, Budget& budget);

  // The next few codes, at least one.
  std::span<const uint8_t> ahead() const { return std::span(codes_).subspan(used_); }
  void skip(uint64_t count);

 private:
  void refill();

  const HeapValues& kept_;
  Budget& budget_;
  size_t next_kept_;
  SparseRun run_;
  std::vector<uint8_t> codes_;
  size_t used_ = 0;
};

}  // namespace nimber::detail
