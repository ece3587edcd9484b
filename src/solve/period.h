#pragma once

#include <cstdint>
#include <string>

namespace nimber::detail {

// g(n + length) = g(n) + saltus for every n >= preperiod.
struct Period {
  uint64_t length = 1;
  uint64_t preperiod = 0;
  uint64_t saltus = 0;
  std::string proof;  // a sentence that names the theorem, and the bound that was checked
};

}  // namespace nimber::detail
