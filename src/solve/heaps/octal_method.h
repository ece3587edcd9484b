// Finite codes that split a heap in at most two: chooses between the dense and the sparse method.
#pragma once

#include <algorithm>

#include "solve/heaps/dense.h"
#include "solve/heaps/general.h"
#include "solve/heaps/sparse/run.h"

namespace nimber::detail {

class OctalMethod {
 public:
  static constexpr size_t kLeastSparseHeap = 1024;

  static bool suits(const HeapCode& code);

  OctalMethod(const HeapCode& code, GeneralMethod& general, const Kernels& kernels);

  // Appends values until there are at least `count`, on the way to a `goal` that is no less.
  void extend(HeapValues& values, uint64_t count, uint64_t goal, Budget& budget);
  // A plan to go on from `values` by the sparse method, if that is likely to pay.
  std::optional<SparsePlan> plan(const HeapValues& values, Budget& budget);
  // Lets later plans look at least this far for witnesses.
  void widen_reach(size_t reach) { reach_ = std::max(reach_, reach); }

 private:
  void step_densely(HeapValues& values, Budget& budget);
  void step_sparsely(HeapValues& values, uint64_t goal, Budget& budget);
  void settle_doubt(HeapValues& values, Budget& budget);

  const HeapCode& code_;
  const Kernels& kernels_;
  GeneralMethod& general_;
  DenseMethod dense_;
  Census census_;
  size_t dense_until_;
  size_t reach_ = kLongestProbe;
  std::vector<Probes> probes_;  // kept from run to run
  std::unique_ptr<SparseRun> run_;
};

}  // namespace nimber::detail
