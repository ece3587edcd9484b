// An explanation, as plain data.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace nimber::detail {

struct Cell {
  std::string text;
  bool struck_out = false;
};
using Row = std::vector<Cell>;

// A paragraph, and the working that goes with it.
struct Step {
  std::string says;
  std::vector<Row> working;
  bool align_right = false;
};
using Reason = std::vector<Step>;

// For a rule that several parts of a sum may share.
inline void say_once(std::string says, Reason& reason) {
  const auto says_it = [&](const Step& step) { return step.says == says; };
  if (std::none_of(reason.begin(), reason.end(), says_it)) reason.push_back({std::move(says)});
}

}  // namespace nimber::detail
