// The moves of a take-and-break game, from heaps of any size.
#pragma once

#include <span>

#include "solve/heaps/sequence.h"

namespace nimber::detail {

using HeapsVisitor = FunctionRef<bool(std::span<const Integer> left)>;

// Visits the heaps that each move leaves: fewer heaps first, then by their sizes. With a `target`,
// only the moves that leave that value. False if the visitor stopped it.
bool each_heap_move(HeapSequence& sequence, const Integer& heap,
                    const std::optional<Integer>& target, Budget& budget, HeapsVisitor visit);

}  // namespace nimber::detail
