// An explanation, as plain data.
#pragma once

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

}  // namespace nimber::detail
