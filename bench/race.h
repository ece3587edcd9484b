// A race times nimber and a baseline on the same work, turn about, and prints their ratio.
#pragma once

#include <functional>
#include <string>

namespace nimber::bench {

// Does the work and returns its result, or a digest of it. Both runners must return the same.
using Runner = std::function<std::string()>;

struct Race {
  std::string work;
  std::string baseline_name;
  Runner nimber;
  Runner baseline;
};

// Call from a namespace-scope initialiser, so that a new file of races needs no other change.
bool enter(Race race);

// The standard output of a shell command, which must succeed.
std::string output_of(const std::string& command);

}  // namespace nimber::bench
