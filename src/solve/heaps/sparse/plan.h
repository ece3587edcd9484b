// All that a sparse run needs to know about the heaps before its window.
#pragma once

#include "solve/heap_code.h"
#include "solve/heaps/sparse/classes.h"
#include "solve/heaps/vector/kernels.h"

namespace nimber::detail {

// A move that leaves the heap `back` smaller, beside a small heap with this code, or alone.
struct Lag {
  size_t back;
  uint8_t code;
};

struct SparsePlan {
  const Kernels* kernels;
  ClassSplit split;
  bool unequal;
  std::vector<uint64_t> splits;  // the amounts that may leave two heaps
  // The amounts that leave one heap, by the class that they reach from a common one.
  std::vector<uint64_t> common_takes, rare_takes;
  std::vector<Lag> rare;                 // the rare heaps, by the least of `splits`
  unsigned planes;                       // every code is below eight times this
  size_t reach;                          // the largest small part that a witness may have
  std::vector<uint8_t> reversed_prefix;  // the codes of the heaps to there and beyond, ending at 0
  size_t history;                        // the codes behind a heap that decide it
  bool threaded = false;                 // whether one thread checks while another guesses

  // Makes room for larger codes. False if they would not fit a byte.
  bool add_planes();
  // About how many vectors are read for each heap.
  size_t effort() const { return 8 + rare.size() * planes / 20; }
};

// Whether the sparse method suits `values`, which the census has counted.
bool is_sparse(const HeapValues& values, const Census& census);

// A plan to go on from there. No move that leaves one heap may reach a rare one any more.
SparsePlan plan_sparse_run(const HeapCode& code, const HeapValues& values, const Census& census,
                           size_t reach, const Kernels& kernels);

}  // namespace nimber::detail
