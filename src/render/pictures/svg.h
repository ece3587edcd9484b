// Writes one SVG picture. Coordinates are pixels from the top left, and text stays text.
#pragma once

#include <string>
#include <string_view>

namespace nimber::detail {

class Svg {
 public:
  struct Point {
    double x;
    double y;
  };

  void line(Point from, Point to, std::string_view colour, double width = 1);
  void box(Point corner, Point size, std::string_view fill, double rounding = 0);
  void dot(Point centre, double radius, std::string_view fill);
  // `at` is the middle of the letters, each of which is kLetterWidth wide.
  void text(Point at, std::string_view words, std::string_view colour = "black");

  // The whole file, on a white page just large enough. `title` is for screen readers.
  std::string document(std::string_view title) const;

  static constexpr double kLetterWidth = 9;

 private:
  void cover(Point point);

  std::string body_;
  Point size_{0, 0};
};

}  // namespace nimber::detail
