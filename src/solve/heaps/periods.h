// Proofs that the values of a take-and-break game repeat for ever.
#pragma once

#include <optional>

#include "solve/heap_code.h"
#include "solve/heaps/values.h"
#include "solve/period.h"

namespace nimber::detail {

// The least period and preperiod, if the first `count` values are enough to prove them.
std::optional<Period> prove_period(const HeapCode& code, const HeapValues& values, uint64_t count,
                                   Budget& budget);

}  // namespace nimber::detail
