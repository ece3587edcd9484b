// The rules of a take-and-break game, as the digits of its octal or hexadecimal code.
#pragma once

#include <cstdint>
#include <vector>

namespace nimber::detail {

struct HeapCode {
  // Bit j of digit k: a move may take k counters and leave exactly j non-empty heaps.
  std::vector<uint8_t> digits;     // from k = 0, the digit before the point
  std::vector<uint8_t> repeating;  // these follow `digits`, again and again
  bool unequal = false;            // two heaps that are left must differ, as in Grundy's game
};

}  // namespace nimber::detail
