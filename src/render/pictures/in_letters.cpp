// A diagram drawn with letters and strokes.
#include "render/pictures/extent.h"
#include "render/pictures/pictures.h"

namespace nimber::detail {
namespace {

class Canvas {
 public:
  explicit Canvas(const Extent& extent)
      : low_(extent.low),
        rows_(std::lround(extent.height()), std::vector<Letter>(std::lround(extent.width()))) {}

  void put(Diagram::Point at, char letter, char colour) {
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

  TextBlock block(const Page& page) const {
    TextBlock block{rows_[0].size()};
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

  Diagram::Point low_;
  std::vector<std::vector<Letter>> rows_;
};

}  // namespace

TextBlock block_of(const Diagram& diagram, const Page& page) {
  constexpr double kMostLines = 60;
  const Extent extent(diagram);
  if (extent.width() > 2 * kPageWidth || extent.height() > kMostLines) return {};
  Canvas canvas(extent);
  for (const Diagram::Line& line : diagram.lines) canvas.draw(line);
  for (const Diagram::Point dot : diagram.dots) canvas.put(dot, 'o', '\0');
  for (const Diagram::Label& label : diagram.labels) {
    Diagram::Point at{label.at.x - half_width(label.text) - 1, label.at.y};
    for (const char letter : label.text) canvas.put({++at.x, at.y}, letter, label.colour);
  }
  return canvas.block(page);
}

}  // namespace nimber::detail
