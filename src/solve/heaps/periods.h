// Proofs that the values of a take-and-break game repeat for ever.
#pragma once

#include <optional>

#include "solve/heap_code.h"
#include "solve/heaps/values.h"
#include "solve/period.h"

namespace nimber::detail {

// The least period and preperiod, if the first `count` values are enough to prove them.
std::optional<Period> prove_period(const HeapCode& code, const HeapValues& values, size_t count,
                                   Budget& budget);

// A period, perhaps with a saltus, that fills the later half of the first `count` values at least
// twice. That proves nothing.
std::optional<Period> observe_period(const HeapValues& values, size_t count, Budget& budget);

}  // namespace nimber::detail
