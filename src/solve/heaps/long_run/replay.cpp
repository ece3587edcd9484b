#include "solve/heaps/long_run/replay.h"

#include <algorithm>

namespace nimber::detail {
namespace {

// The last milestone whose history starts no later than `heap`, or the first for a kept heap.
const Milestone& milestone_for(std::span<const Milestone> milestones, uint64_t heap) {
  size_t index = 0;
  while (heap >= milestones[0].heap && index + 1 < milestones.size() &&
         milestones[index + 1].heap <= heap + milestones[index + 1].codes.size()) {
    ++index;
  }
  return milestones[index];
}

}  // namespace

Replay::Replay(const SparsePlan& plan, const HeapValues& kept,
               std::span<const Milestone> milestones, uint64_t heap, Budget& budget)
    : kept_(kept),
      budget_(budget),
      next_kept_(std::min<uint64_t>(heap, kept.size())),
      run_(plan, milestone_for(milestones, heap)) {
  if (heap >= kept.size()) codes_ = run_.milestone().codes;
  skip(codes_.empty() ? 0 : heap + codes_.size() - run_.heap());
}

void Replay::skip(uint64_t count) {
  while (count >= ahead().size()) {
    count -= ahead().size();
    refill();
  }
  used_ += count;
}

void Replay::refill() {
  codes_.clear();
  used_ = 0;
  const ClassSplit& split = run_.plan().split;
  for (; next_kept_ < kept_.size() && codes_.size() < run_.longest_step(); ++next_kept_) {
    const uint32_t value = kept_[next_kept_];
    codes_.push_back(split.common(next_kept_, value) ? split.code_of(value) : kNoCode);
  }
  budget_.spend(codes_.size() / 4);
  if (!codes_.empty()) return;
  if (run_.in_doubt()) throw LimitError("The milestones of this search contradict each other.");
  run_.step(budget_, [&](uint64_t /*heap*/, std::span<const uint8_t> codes) {
    codes_.assign(codes.begin(), codes.end());
  });
}

}  // namespace nimber::detail
