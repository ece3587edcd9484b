// The shapes that a part can be drawn as. Renderers know these, and no game.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "base/integer.h"

namespace nimber::detail {

struct Toothpicks {
  Integer count;
};

struct Chips {
  std::string colours;  // B, R and W, bottom first
};

// A line drawing. Its unit is one letter, and y grows upwards. A colour is B, R, W or none.
struct Diagram {
  struct Point {
    double x;
    double y;
  };
  struct Line {
    Point from;
    Point to;
    char colour = '\0';
  };
  struct Label {
    Point at;  // its middle
    std::string text;
    char colour = '\0';
  };
  std::vector<Line> lines;
  std::vector<Point> dots;
  std::vector<Label> labels;
};

using Picture = std::variant<std::monostate, Toothpicks, Chips, Diagram>;

}  // namespace nimber::detail
