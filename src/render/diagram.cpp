#include "render/diagram.h"

#include <algorithm>
#include <cmath>

#include "render/svg.h"

namespace nimber::detail {
namespace {

using Point = Diagram::Point;

double half_width(std::string_view text) { return (static_cast<double>(text.size()) - 1) / 2; }

struct Extent {
  explicit Extent(const Diagram& diagram) {
    for (const Diagram::Line& line : diagram.lines) {
      cover(line.from, 0);
      cover(line.to, 0);
    }
    for (const Diagram::Label& label : diagram.labels) cover(label.at, half_width(label.text));
    if (low.x > high.x) low = high = {0, 0};
  }

  void cover(Point point, double reach) {
    low = {std::min(low.x, std::floor(point.x - reach)), std::min(low.y, std::floor(point.y))};
    high = {std::max(high.x, std::ceil(point.x + reach)), std::max(high.y, std::ceil(point.y))};
  }
  double width() const { return high.x - low.x + 1; }
  double height() const { return high.y - low.y + 1; }

  Point low{HUGE_VAL, HUGE_VAL};
  Point high{-HUGE_VAL, -HUGE_VAL};
};

class Canvas {
 public:
  explicit Canvas(const Extent& extent)
      : low_(extent.low),
        rows_(std::lround(extent.height()), std::vector<Letter>(std::lround(extent.width()))) {}

  void put(Point at, char letter, char colour) {
    rows_[std::lround(at.y - low_.y)][std::lround(at.x - low_.x)] = {letter, colour};
  }

  // A steep line has a stroke in each row, and a shallow one a dot in each column.
  void draw(const Diagram::Line& line) {
    const double across = line.to.x - line.from.x;
    const double up = std::round(line.to.y) - std::round(line.from.y);
    const bool is_steep = up != 0 && std::abs(across) <= 2.5 * std::abs(up);
    char letter = line.from.y == line.to.y ? '-' : '.';
    if (is_steep) letter = across == 0 ? '|' : "\\/"[across * up > 0 ? 1 : 0];
    const auto steps = static_cast<int>(std::max(1.0, std::ceil(std::abs(is_steep ? up : across))));
    for (int step = 0; step <= steps; ++step) {
      put({line.from.x + across * step / steps, std::round(line.from.y) + up * step / steps},
          letter, line.colour);
    }
  }

  Block block(const Page& page) const {
    Block block{rows_[0].size()};
    for (const std::vector<Letter>& row : rows_) {
      std::string& line = block.lines.emplace_back();
      for (const Letter& letter : row) {
        const std::string_view text(&letter.shape, 1);
        const bool is_plain = letter.colour != 'B' && letter.colour != 'R';
        line += is_plain ? std::string(text)
                         : page.inked(letter.colour == 'B' ? Ink::blue : Ink::red, text);
      }
    }
    return block;
  }

 private:
  struct Letter {
    char shape = ' ';
    char colour = '\0';
  };

  Point low_;
  std::vector<std::vector<Letter>> rows_;
};

// Every picture as a diagram, for SVG.
struct AsDiagram {
  static constexpr size_t kMost = 200;

  Diagram operator()(const auto& /*nothing*/) const { return {}; }
  Diagram operator()(const Diagram& diagram) const { return diagram; }

  Diagram operator()(const Toothpicks& heap) const {
    constexpr size_t kInRow = 5;
    Diagram diagram;
    for (size_t i = 0; heap.count <= kMost && i < heap.count; ++i) {
      const size_t row = i / kInRow;
      const Point foot{static_cast<double>(i % kInRow), 2 * static_cast<double>(row)};
      diagram.lines.push_back({foot, {foot.x, foot.y + 1.5}, 'W'});
    }
    return diagram;
  }

  Diagram operator()(const Chips& pile) const {
    Diagram diagram;
    double level = 0;
    for (const char chip : pile.colours.substr(0, kMost)) {
      // Red chips are pointed, so that they differ from blue ones in print.
      const double cut = chip == 'R' ? 0.8 : 0;
      const std::array<Point, 6> rim{
          {{0, 0}, {cut, 0.65}, {6 - cut, 0.65}, {6, 0}, {6 - cut, -0.65}, {cut, -0.65}}};
      for (size_t corner = 0; corner < rim.size(); ++corner) {
        const Point next = rim[(corner + 1) % rim.size()];
        diagram.lines.push_back(
            {{rim[corner].x, level + rim[corner].y}, {next.x, level + next.y}, chip});
      }
      diagram.labels.push_back({{3, level}, {chip}, chip});
      level += 1.6;
    }
    if (pile.colours.size() > kMost) diagram.labels.push_back({{3, level}, "..."});
    return diagram;
  }

  Diagram operator()(const Grid& grid) const {
    const auto at = [](size_t row, size_t column, double down = 0, double across = 0) {
      return Point{4 * (static_cast<double>(column) + across),
                   -2 * (static_cast<double>(row) + down)};
    };
    Diagram diagram;
    for (size_t row = 0; row <= grid.rows(); ++row) {
      diagram.lines.push_back({at(row, 0), at(row, grid.columns)});
      if (row > 0) diagram.labels.push_back({at(row, 0, -0.5, -0.5), concat(row)});
    }
    for (size_t column = 0; column <= grid.columns; ++column) {
      diagram.lines.push_back({at(0, column), at(grid.rows(), column)});
      if (column == grid.columns) break;
      diagram.labels.push_back({at(0, column, -0.5, 0.5), Grid::column_name(column)});
    }
    for (size_t cell = 0; cell < grid.letters.size(); ++cell) {
      if (grid.letters[cell] == '.') continue;
      diagram.labels.push_back({at(cell / grid.columns, cell % grid.columns, 0.5, 0.5),
                                {grid.letters[cell]},
                                grid.colours[cell]});
    }
    return diagram;
  }
};

std::string_view paint(char colour) {
  if (colour == 'B') return "#1f5fd0";
  if (colour == 'R') return "#d0312d";
  return colour == 'W' ? "#707070" : "black";
}

}  // namespace

Block block_of(const Diagram& diagram, const Page& page) {
  constexpr double kMostLines = 60;
  const Extent extent(diagram);
  if (extent.width() > 2 * kPageWidth || extent.height() > kMostLines) return {};
  Canvas canvas(extent);
  for (const Diagram::Line& line : diagram.lines) canvas.draw(line);
  for (const Point dot : diagram.dots) canvas.put(dot, 'o', '\0');
  for (const Diagram::Label& label : diagram.labels) {
    Point at{label.at.x - half_width(label.text) - 1, label.at.y};
    for (const char letter : label.text) canvas.put({++at.x, at.y}, letter, label.colour);
  }
  return canvas.block(page);
}

Diagram as_diagram(const Picture& picture) { return std::visit(AsDiagram{}, picture); }

// Side by side on one floor, each above its caption.
std::string svg_of(std::span<const Drawing> drawings, std::string_view title) {
  constexpr double kWide = Svg::kLetterWidth;
  constexpr double kTall = 2 * kWide;
  std::vector<Diagram> diagrams;
  double floor = 0;
  for (const Drawing& drawing : drawings) {
    diagrams.push_back(as_diagram(drawing.picture));
    floor = std::max(floor, Extent(diagrams.back()).height() - 1);
  }
  Svg svg;
  double left = 0;
  for (size_t index = 0; index < diagrams.size(); ++index) {
    const Diagram& diagram = diagrams[index];
    const Extent extent(diagram);
    const std::string caption = abridged(drawings[index].caption, 40);
    const double width = std::max(extent.width(), static_cast<double>(caption.size()));
    const auto place = [&](Point at) {
      return Svg::Point{(left + (width - extent.width() + 1) / 2 + at.x - extent.low.x) * kWide,
                        (floor - (at.y - extent.low.y)) * kTall};
    };
    for (const Diagram::Line& line : diagram.lines) {
      svg.line(place(line.from), place(line.to), paint(line.colour), line.colour != '\0' ? 3 : 1);
    }
    for (const Point dot : diagram.dots) svg.dot(place(dot), 4, "black");
    for (const Diagram::Label& label : diagram.labels) {
      const Svg::Point at = place(label.at);
      const double reach = (half_width(label.text) + 0.75) * kWide;
      svg.box({at.x - reach, at.y - kTall / 2}, {2 * reach, kTall}, "white", 4);
      svg.text(at, label.text, paint(label.colour));
    }
    svg.text({(left + width / 2) * kWide, (floor + 1.5) * kTall}, caption);
    left += width + 3;
  }
  return svg.document(title);
}

}  // namespace nimber::detail
