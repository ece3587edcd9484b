// How much a move is worth: a game's stops, as the tax on each move rises from 0.
#pragma once

#include <array>
#include <vector>

#include "values/forms.h"

namespace nimber::detail {

struct Thermograph {
  struct Corner {
    Dyadic tax;
    Dyadic value;
  };
  // Straight between its corners, and upright after the last.
  using Wall = std::vector<Corner>;

  // Each starts at that player's stop, and ends at the foot of the mast.
  std::array<Wall, 2> walls;

  const Corner& mast() const { return walls[kBlue].back(); }
};

Thermograph thermograph(Forms& forms, Form g);
Dyadic mean(Forms& forms, Form g);
// -1/2^k for a number m/2^k.
Dyadic temperature(Forms& forms, Form g);

}  // namespace nimber::detail
