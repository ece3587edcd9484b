// Drawings as one SVG picture.
#include "render/pictures/extent.h"
#include "render/pictures/pictures.h"
#include "render/pictures/svg.h"

namespace nimber::detail {
namespace {

std::string_view paint(char colour) {
  if (colour == 'B') return "#1f5fd0";
  if (colour == 'R') return "#d0312d";
  return colour == 'W' ? "#707070" : "black";
}

}  // namespace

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
    const auto place = [&](Diagram::Point at) {
      return Svg::Point{(left + (width - extent.width() + 1) / 2 + at.x - extent.low.x) * kWide,
                        (floor - (at.y - extent.low.y)) * kTall};
    };
    for (const Diagram::Line& line : diagram.lines) {
      svg.line(place(line.from), place(line.to), paint(line.colour), line.colour != '\0' ? 3 : 1);
    }
    for (const Diagram::Point dot : diagram.dots) svg.dot(place(dot), 4, "black");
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
