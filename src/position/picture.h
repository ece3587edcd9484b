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

// A board, row by row from the top. It keeps its shape throughout a game.
struct Grid {
  size_t columns = 0;
  std::string letters;  // as they are typed
  std::string colours;  // B, R or W for a piece, `.` for an empty cell and `#` for a blocked one

  size_t rows() const { return letters.size() / columns; }
  // a to z, then aa, ab and so on.
  static std::string column_name(size_t column) {
    return (column < 26 ? "" : column_name(column / 26 - 1)) + static_cast<char>('a' + column % 26);
  }
  // As a move's action names it: a1 is the top left.
  std::string cell_name(size_t cell) const {
    return column_name(cell % columns) + std::to_string(cell / columns + 1);
  }
};

using Picture = std::variant<std::monostate, Toothpicks, Chips, Diagram, Grid>;

}  // namespace nimber::detail
